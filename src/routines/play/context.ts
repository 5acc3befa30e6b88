// The page as a replay sees it: through targets and words, never pixels.

import { sleep } from "../../base/async.ts";
import type { ElementRef } from "../../base/element-ref.ts";
import { MessageError } from "../../base/english.ts";
import { type Message, msg } from "../../base/message.ts";
import { accessTo } from "../../gate/decide.ts";
import { siteOf } from "../../gate/sites.ts";
import type { FindResult, Located, PageMessages, PageValues } from "../../ports/computer.ts";
import type { Query } from "../../protocol/targets.ts";
import type { RunContext } from "../../run/context.ts";
import { discloseValues } from "../../run/shown-values.ts";
import { hasTriedToWrite } from "../../run/trial.ts";
import type { Action } from "../../schema/actions.ts";
import { blocksOf } from "../../schema/blocks.ts";
import type { NewEntry } from "../../schema/log.ts";
import type { Line } from "../../schema/recording.ts";
import type { Cursor, FailureCause } from "../../schema/replay.ts";
import { namesReadBy, type RoutineStep, type Values } from "../../schema/routine.ts";
import type { Call } from "../../schema/turn.ts";
import { valuesRead } from "../../state/flow.ts";
import type { Progress } from "../../state/replay-progress.ts";
import { boundStep } from "./bind.ts";

/** The replay can't go on by itself. The message follows the step's name in the run's error. */
export class StepFailure extends MessageError {
  constructor(
    readonly why: FailureCause | undefined,
    message: Message,
    /** The step at fault, if it is an earlier one than the current step. */
    readonly step?: number,
  ) {
    super(message);
  }
}

/** The routine itself says that the row has failed, so its reason stands alone. */
export class Stopped extends StepFailure {}

/** The tab has reached a site that the user has yet to be asked about. */
export class NewSite extends Error {
  constructor(readonly site: string) {
    super(site);
  }
}

/** One action or tool call. `element` is the only one that it may reach. */
export interface PlannedAction extends Pick<Cursor, "phase" | "before" | "turns" | "echoes"> {
  does: Action | { name: string; args: object };
  element?: ElementRef;
  /** The first run found it consequential and saw no write, so its deed may show in no request. */
  commits?: boolean;
}

/** The replay goes on at this step. */
export interface Jump {
  jump: number;
}

const FIRST_POLL_MS = 15;
/** A poll that takes longer has met a busy page, which must not use up the time that its target has to appear. */
const LONGEST_COUNTED_POLL_MS = 5000;
const LONGEST_POLL_MS = 250;

export class ReplayContext {
  /** The routine's steps, with this replay's values filled in. */
  steps: RoutineStep[] = [];
  values: string[] = [];
  /** What the page said to a commit of which the routine knew nothing. It is logged with the next turn. */
  answer?: Line[];

  constructor(
    readonly run: RunContext,
    readonly progress: Progress = run.state.replay as Progress,
  ) {
    this.bind();
  }

  /** The replay, with what it has read among its values. A value that is still to be read is empty. */
  get bound(): Progress {
    const { routine, values, flow } = this.progress;
    const unread: Values = Object.fromEntries(namesReadBy(routine.steps).map((name) => [name, ""]));
    return { ...this.progress, values: { ...unread, ...values, ...valuesRead(flow.read) } };
  }

  bind(): void {
    const { bound } = this;
    this.steps = bound.routine.steps.map((step) => boundStep(step, bound));
    // The learner also made a wildcard of each fixed value, such as the user's name in the address of a reply.
    const entered = this.steps.flatMap((step) => (step.do === "fill" || step.do === "choose" ? step.value : []));
    this.values = [
      ...new Set([...Object.values({ ...this.progress.values, ...valuesRead(bound.flow.read) }), ...entered]),
    ];
  }

  /** Logs something that the later steps depend on. */
  note(entry: NewEntry): undefined {
    this.run.record(entry);
    this.bind();
  }

  async shownValues(): Promise<PageValues> {
    const page = await discloseValues(this.run);
    admit(this.run, page.url);
    return page;
  }

  async find(query: Query): Promise<FindResult> {
    const { permissions, given } = this.run;
    // A card's number may pick a row, and its month an option.
    const { name, within } = query.target;
    const target = { ...query.target, name: given.expand(name), within: within && given.expand(within) };
    const value = query.value && given.expand(query.value);
    const access = (url: string): ReturnType<typeof accessTo> => accessTo(siteOf(url) ?? "", permissions);
    const result = await this.run.computer.queries.find(
      { ...query, target, value },
      {
        maySearch: (url) => access(url) !== "blocked",
        // Focusing a field is input too. If the user must approve input, a click focuses it, because a click passes the gate.
        mayFocus: (url) => access(url) === "granted" && (permissions.ask !== "every" || permissions.approveAll),
      },
    );
    admit(this.run, result.url);
    return result;
  }

  async words(plainText = false): Promise<PageMessages> {
    const mayShow = (url: string): boolean => accessTo(siteOf(url) ?? "", this.run.permissions) === "granted";
    const telling = await this.run.computer.queries.words(mayShow, plainText);
    admit(this.run, telling.url);
    return telling;
  }

  /** Waits for navigations and requests. With `fully`, it also waits for a visible page's timers and animations. */
  waitUntilSettled(fully: boolean): Promise<void> {
    return this.run.computer.queries.waitUntilSettled(fully);
  }

  /** Yields the time waited so far. The clock is the background's, which no hidden tab slows. */
  async *polls(): AsyncGenerator<number, never> {
    let waited = 0;
    for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
      // A page may try a refused write again without end, and a trial needs to see only the first.
      if (hasTriedToWrite(this.run.state)) throw new StepFailure("unsent", msg("writeUnsent"));
      const began = performance.now();
      yield waited;
      await sleep(pause, this.run.signal);
      waited += Math.min(performance.now() - began, LONGEST_COUNTED_POLL_MS);
    }
  }
}

/** Throws unless the run may work on the page at this address. */
export function admit({ permissions, state }: RunContext, url: string): void {
  const site = siteOf(url);
  const access = site ? accessTo(site, permissions) : "granted";
  if (access === "granted") return;
  if (access === "new" && !state.declinedSites.includes(site as string)) throw new NewSite(site as string);
  throw new StepFailure(undefined, msg("tabDisallowed", { site: site ?? url }));
}

/** The call that does a planned action. It needs no screenshot, and no model reads its result. */
export function callOf({ does, element: pinnedTo, commits }: PlannedAction): Call {
  const common = {
    id: crypto.randomUUID(),
    checks: [],
    space: "page" as const,
    observes: false as const,
    reports: false as const,
    pinnedTo,
    commits,
  };
  return "type" in does ? { ...common, kind: "actions", actions: [does] } : { ...common, kind: "tool", ...does };
}

export const commitsUnseen = ({ consequence, writes }: RoutineStep): boolean => !!consequence && !writes?.length;

export function clickOn({ point = { x: 0, y: 0 }, element }: Located, phase: PlannedAction["phase"]): PlannedAction {
  return { phase, element, does: { type: "click", at: point, button: "left", count: 1, modifiers: [] } };
}

/** Whether the step is left out: by a condition, or because its empty value means "leave as it is". */
export function isSkipped({ steps, progress }: ReplayContext, index: number): boolean {
  const step = steps[index];
  if (step && "value" in step && step.keepIfEmpty && !step.value.trim()) return true;
  if (progress.repairedSteps[index]?.length === 0) return true;
  const { branches } = progress.flow;
  if (!Object.keys(branches).length) return false;
  return blocksOf(steps).some(({ start, end, otherwise = end }) => {
    const [from, to] = branches[start] ? [otherwise, end] : [start, otherwise];
    return start in branches && from < index && index < to;
  });
}
