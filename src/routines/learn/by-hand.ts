// Rewrites what the user did by hand as the entries that a model's run would have left, so that one learner reads both.

import type { HandEvent } from "../../schema/hand.ts";
import type { Entry, EntryOf, NewEntry, Step } from "../../schema/log.ts";
import { type Line, TONES } from "../../schema/recording.ts";

type Input = Extract<HandEvent, { kind: "input" }>;

const usage = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };
const NO_TURN = { model: "", text: "", final: false, calls: [], usage, items: [] };

/** A log without "by-hand" entries comes back as it is. */
export function withHandSteps(entries: readonly Entry[]): Entry[] {
  const rewriter = new Rewriter();
  for (const entry of entries) rewriter.add(entry);
  return rewriter.entries;
}

class Rewriter {
  readonly entries: Entry[] = [];
  /** The user gave the latest input, so the writes that follow are its own. */
  #isUsers = false;
  /** The latest input, which the next event may amend or withdraw. */
  #input?: { acting: EntryOf<"acting">; acted: EntryOf<"acted">; wrote?: boolean };
  /** The lines that the page has gained since then. They arrive bit by bit, where a model sees them all at once. */
  #answer?: Line[];
  /** The model's latest press came to nothing, and the user was asked to make it. */
  #needsRealClick = false;
  #at = 0;

  add(entry: Entry): void {
    this.#at = entry.at;
    if (entry.type === "acting") [this.#isUsers, this.#input, this.#answer] = [false, undefined, undefined];
    if (entry.type === "acting" || entry.type === "waiting")
      this.#needsRealClick = entry.type === "waiting" && entry.need.kind === "gesture";
    // A press that saves is a step, also where the user says no to a question that comes with it.
    if (entry.type === "write" && this.#input) {
      this.#input.wrote = true;
      this.#input.acted.outcome = "done";
    }
    if (entry.type === "by-hand") this.#rewrite(entry.event);
    else this.entries.push(entry.type === "write" && this.#isUsers ? { ...entry, byUser: undefined } : entry);
  }

  #rewrite(event: HandEvent): void {
    switch (event.kind) {
      case "input":
        this.#addInput(event);
        break;
      case "withdrawn":
        if (this.#input && !this.#input.wrote) this.#input.acted.outcome = "withdrawn";
        break;
      case "tool":
        this.#addStep({ tool: { name: event.name, args: event.args } });
        break;
      case "happening":
        this.#push({ type: "result", happenings: [event.happening] });
        break;
      case "lines":
        this.#addLines(event.lines);
        break;
      case "address":
        this.#push({
          type: "placed",
          place: { session: "", tabs: [{ number: 1, id: 0, url: event.url }], current: 1 },
        });
        break;
      case "download":
        this.#push({ type: "downloaded", download: event.download });
        break;
      case "read": {
        const { kind: type, ...read } = event;
        this.#push({ type, ...read });
        break;
      }
      case "table":
        this.#addTable({ recipe: event.recipe, append: false });
    }
  }

  #addTable(replay: object): void {
    this.#input = this.#answer = undefined;
    this.#push({ type: "acted", step: { tool: { name: "extract_table", args: replay } }, outcome: "done", replay });
  }

  #addInput({ action, mark, site, consequence, amends }: Input): void {
    const step = { action };
    if (amends && this.#input?.acted.outcome === "done" && this.#input.acting.mark?.id === mark.id) {
      Object.assign(this.#input.acting, { step, mark, consequence: consequence ?? this.#input.acting.consequence });
      return;
    }
    if (this.#needsRealClick) this.#withdrawPressOn(mark.id);
    const { role, name, context } = mark.target;
    const target = { role, name, context, frames: site ? [site] : undefined };
    this.#input = this.#addStep(step, { mark, target, consequence });
  }

  /** The user's press takes the place of the model's, or a replay would make both. */
  #withdrawPressOn(id: string): void {
    const from = this.entries.findLastIndex((entry) => entry.type === "acting" && entry.mark?.id === id);
    const at = this.entries.findIndex(({ type }, index) => index > from && type === "acted");
    const acted = this.entries[at];
    if (from < 0 || acted?.type !== "acted") return;
    this.entries[at] = { ...acted, outcome: "withdrawn" };
    this.#needsRealClick = false;
  }

  #addStep(step: Step, more: Partial<EntryOf<"acting">> = {}): { acting: EntryOf<"acting">; acted: EntryOf<"acted"> } {
    [this.#isUsers, this.#input, this.#answer] = [true, undefined, undefined];
    const acting = this.#push({ ...more, type: "acting", step });
    const acted = this.#push({ type: "acted", step, outcome: "done" });
    return { acting: acting as EntryOf<"acting">, acted: acted as EntryOf<"acted"> };
  }

  #addLines(lines: Line[]): void {
    if (!this.#answer) {
      this.#answer = [];
      this.#push({ type: "turn", turn: NO_TURN, fresh: this.#answer });
    }
    this.#answer.push(...lines);
    this.#answer.sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
  }

  #push(fresh: NewEntry): Entry {
    const entry = { ...fresh, at: this.#at } as Entry;
    this.entries.push(entry);
    return entry;
  }
}
