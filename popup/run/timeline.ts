// A run's log as the user reads it: what was said, what was done, and how it ended.

import type { Message } from "../../src/base/message.ts";
import { remarkOf, remarkOn } from "../../src/run/remarks.ts";
import type { Target } from "../../src/schema/actions.ts";
import { isInput } from "../../src/schema/is-input.ts";
import type { Ending, Entry, EntryOf, Step } from "../../src/schema/log.ts";
import type { Answer, Need, Proposal } from "../../src/schema/pending.ts";
import type { Check, Finding, Observation, Shot } from "../../src/schema/turn.ts";
import { stepsOf } from "../../src/state/fold.ts";
import {
  abandonWrites,
  addWrite,
  answerWrites,
  endWrites,
  type LoggedWrite,
  noWrites,
  updateWrite,
} from "../../src/state/writes.ts";

export interface StepLine {
  kind: "step";
  step: Step;
  target?: Target;
  outcome: "begun" | "done" | "refused" | "unknown";
  note?: Message;
  /** A tool took this step by itself, this many times in a row. No screenshot shows where. */
  times?: number;
}

export type TimelineLine =
  | StepLine
  | { kind: "note"; text: Message }
  | { kind: "check"; check: Check }
  | { kind: "write"; write: LoggedWrite }
  | { kind: "decision"; approved: boolean; site?: string; allow?: Answer["allow"] };

/** The steps of one call, and the screenshot that followed them. */
export interface StepGroup {
  kind: "work";
  /** The index in the log of the turn that asked for it. */
  turn?: number;
  lines: TimelineLine[];
  shot?: Shot;
}

export type TimelineItem =
  | StepGroup
  | { kind: "said"; text: string }
  | { kind: "words"; text: string }
  | { kind: "findings"; findings: Finding[] }
  | { kind: "restart" }
  | { kind: "ending"; ending: Ending };

export function timelineOf(entries: readonly Entry[]): TimelineItem[] {
  const timeline = new Timeline();
  entries.forEach((entry, index) => void timeline.add(entry, index));
  return timeline.items;
}

class Timeline {
  readonly items: TimelineItem[] = [];
  #turn?: number;
  /** A client's turns answer no request of ours. */
  #hasRequests = true;
  /** For each open call, its steps that aren't over. */
  #open: { steps: Step[]; inner?: true }[] = [];
  #work?: StepGroup;
  #begun?: StepLine;
  #need?: Need;
  /** The proposal that the user was last asked about. It names the target of a step that never began. */
  #asked?: Proposal;
  /** The findings of a final turn, which are shown after the answer. */
  #findings?: Finding[];
  /** A write's line holds its record here, so that the line shows what later entries make of it. */
  readonly #writes = noWrites();

  add(entry: Entry, index: number): unknown {
    switch (entry.type) {
      case "started":
        this.#hasRequests = !entry.config.client?.drives;
        return this.items.push({ kind: "said", text: entry.task });
      case "said":
        return this.items.push({ kind: "said", text: entry.text });
      case "observed":
        return this.#observe(entry.observation);
      case "turn":
        return this.#beginTurn(entry, index);
      case "expanded":
        return this.#open.unshift({ steps: stepsOf(entry.call), inner: true });
      case "waiting":
        return this.#ask(entry.need);
      case "answered":
        return this.#decide(entry.answer);
      case "write":
        addWrite(this.#writes, entry, 0);
        return this.#lines().push({ kind: "write", write: this.#writes.all.at(-1) as LoggedWrite });
      case "write-update":
        return updateWrite(this.#writes, entry);
      case "acting":
        this.#begun = { kind: "step", step: entry.step, target: entry.target, outcome: "begun" };
        return this.#lines().push(this.#begun);
      case "acted":
        return this.#finishStep(entry);
      case "result":
        return this.#closeCall(entry.observation);
      case "abandoned":
        this.#takeNeed();
        abandonWrites(this.#writes);
        return this.#lines().push({ kind: "note", text: entry.note });
      case "restarted":
        this.#takeNeed();
        while (this.#open.length) this.#closeCall();
        return this.items.push({ kind: "restart" });
      case "ended":
        return this.#end(entry);
      case "imported":
        return (
          this.items.findLast(({ kind }) => kind !== "findings")?.kind === "ending" ||
          this.#end({ status: "cancelled" })
        );
    }
  }

  #lines(): TimelineLine[] {
    if (!this.#work) {
      this.#work = { kind: "work", turn: this.#turn, lines: [] };
      this.items.push(this.#work);
    }
    return this.#work.lines;
  }

  #observe({ shot, notes }: Observation): void {
    const look: TimelineLine = { kind: "step", step: { action: { type: "screenshot" } }, outcome: "done" };
    this.items.push({ kind: "work", lines: [look, ...notes.flatMap(noteLines)], shot });
  }

  #beginTurn({ turn }: EntryOf<"turn">, index: number): void {
    // A routine's actions have no screenshots between them, and no request behind them.
    const last = this.items.at(-1);
    this.#turn = turn.cursor || !this.#hasRequests ? undefined : index;
    this.#work = turn.cursor && last?.kind === "work" && !last.shot ? last : undefined;
    this.#open = turn.calls.map((call) => ({ steps: stepsOf(call) }));
    if (turn.text.trim() && !turn.final) this.items.push({ kind: "words", text: turn.text });
    if (turn.final) this.#findings = [...(this.#findings ?? []), ...(turn.findings ?? [])];
    else this.#show(turn.findings);
  }

  #ask(need: Need): void {
    this.#need = need;
    if ("proposal" in need && need.kind !== "write") this.#asked = need.proposal;
  }

  /** A safety check's text was on its card while the run waited. Afterwards the timeline shows it. */
  #takeNeed(): Need | undefined {
    const need = this.#need;
    this.#need = undefined;
    if (need?.kind === "check")
      this.#lines().push(...need.checks.map((check): TimelineLine => ({ kind: "check", check })));
    return need;
  }

  #targetOf(step: Step): Target | undefined {
    const { tool, actions = [], target } = this.#asked ?? {};
    const isAsked = "tool" in step ? step.tool.name === tool?.name : step.action.type === actions.find(isInput)?.type;
    if (!isAsked) return undefined;
    this.#asked = undefined;
    return target;
  }

  /** Lists the steps of the first open call that will never be done. */
  #dropSteps(): void {
    for (const step of this.#open[0]?.steps.splice(0).filter(changesSomething) ?? []) {
      this.#lines().push({ kind: "step", step, target: this.#targetOf(step), outcome: "refused" });
    }
  }

  #decide(answer: Answer): void {
    const { approve: approved, allow } = answer;
    const need = this.#takeNeed();
    if (need?.kind === "site") this.#lines().push({ kind: "decision", approved, site: need.site });
    if (!need || !("proposal" in need)) return;
    if (need.kind !== "write") this.#lines().push({ kind: "decision", approved });
    // A declined write's own line says so.
    else if (approved) this.#insertBeforeHeld({ kind: "decision", approved, allow });
    if (need.kind === "write") answerWrites(this.#writes, need, answer);
    if (!approved) this.#dropSteps();
  }

  #insertBeforeHeld(line: TimelineLine): void {
    const isHeld = (each: TimelineLine): boolean => each.kind === "write" && each.write.status === "held";
    const lines = this.items
      .flatMap((item) => (item.kind === "work" ? [item.lines] : []))
      .find((each) => each.some(isHeld));
    lines?.splice(lines.findIndex(isHeld), 0, line);
  }

  #finishStep(entry: EntryOf<"acted">): void {
    const { step, outcome, findings, within } = entry;
    const lines = this.#lines();
    const asked = outcome === "withdrawn" ? undefined : this.#targetOf(step);
    const target = this.#begun?.target ?? asked;
    const begunAt = this.#begun ? lines.indexOf(this.#begun) : -1;
    // The writes that the step has caused so far stay after it.
    const caused = begunAt < 0 ? [] : lines.splice(begunAt).slice(1);
    this.#begun = undefined;
    if (outcome === "withdrawn") return void lines.push(...caused);
    const last = lines.at(-1);
    // The inputs of a call to act have had their own lines.
    const isSummary = "tool" in step && step.tool.name === "act" && outcome === "done";
    if (within && last?.kind === "step" && last.times && last.target?.name === target?.name) last.times++;
    else if (!isSummary)
      lines.push({ kind: "step", step, target, outcome, note: remarkOn(entry), ...(within && { times: 1 }) });
    lines.push(...caused);
    if (!within) this.#open[0]?.steps.shift();
    this.#show(findings);
  }

  #show(findings?: Finding[]): void {
    if (findings?.length) this.items.push({ kind: "findings", findings });
  }

  #closeCall(observation?: Observation): void {
    this.#dropSteps();
    const closed = this.#open.shift();
    this.#asked = undefined;
    if (closed?.inner) return;
    const lines = this.#lines();
    lines.push(...(observation?.notes ?? []).flatMap(noteLines));
    if (!lines.length) lines.push({ kind: "step", step: { action: { type: "screenshot" } }, outcome: "done" });
    if (this.#work) this.#work.shot = observation?.shot;
    this.#work = undefined;
  }

  #end({ status, text, conclusion, data, error, resumable }: Ending): void {
    if (this.#begun) this.#begun.outcome = "unknown";
    endWrites(this.#writes, !resumable);
    this.#takeNeed();
    this.items.push({
      kind: "ending",
      ending: { status, text, conclusion, data, error, resumable },
    });
    this.#show(this.#findings);
    this.#findings = undefined;
  }
}

function noteLines(note: Message): TimelineLine[] {
  const text = remarkOf(note);
  return text ? [{ kind: "note", text }] : [];
}

const changesSomething = (step: Step): boolean =>
  "tool" in step || (step.action.type !== "wait" && step.action.type !== "screenshot");
