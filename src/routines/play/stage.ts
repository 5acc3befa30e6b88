// The page as a replay sees it: through targets and words, never pixels.
import type { Action } from "../../actions.ts";
import { sleep } from "../../async.ts";
import type { Query } from "../../messages/targets.ts";
import { accessTo } from "../../policy/decide.ts";
import { siteOf } from "../../policy/sites.ts";
import type { Located, Sighting, Telling } from "../../run/computer.ts";
import type { RunContext } from "../../run/context.ts";
import type { Progress } from "../progress.ts";
import type { Cause, Cursor } from "../replay.ts";
import type { RoutineStep } from "../routine.ts";
import { boundStep } from "./bind.ts";

/** The replay can't go on by itself. The message follows the step's name in the run's error. */
export class Stuck extends Error {
  constructor(
    readonly why: Cause | undefined,
    message: string,
    /** Where the fault is an earlier step's. */
    readonly step?: number,
  ) {
    super(message);
  }
}

/** The tab has reached a site that the user has yet to be asked about. */
export class NewSite extends Error {
  constructor(readonly site: string) {
    super(site);
  }
}

/** One action or tool call. `element` is the only one that it may reach. */
export interface Move extends Pick<Cursor, "phase" | "before" | "turns"> {
  does: Action | { name: string; args: object };
  element?: string;
  commits?: boolean;
}

const FIRST_POLL_MS = 15;
/** A poll that takes longer has met a busy page, which must not use up the time that its target has to appear. */
const LONGEST_COUNTED_POLL_MS = 5000;
const LONGEST_POLL_MS = 250;

export class Stage {
  readonly progress: Progress;
  /** With this replay's values in them. */
  readonly steps: RoutineStep[];

  constructor(readonly run: RunContext) {
    this.progress = run.state.replay as Progress;
    this.steps = this.progress.routine.steps.map((step) => boundStep(step, this.progress));
  }

  async find(query: Query): Promise<Sighting> {
    const { permissions, given } = this.run;
    // A card's number may pick a row, and its month an option.
    const { name, within } = query.target;
    const target = { ...query.target, name: given.expand(name), within: within && given.expand(within) };
    const value = query.value && given.expand(query.value);
    const access = (url: string): ReturnType<typeof accessTo> => accessTo(siteOf(url) ?? "", permissions);
    const sighting = await this.run.computer.scout.find(
      { ...query, target, value },
      {
        maySearch: (url) => access(url) !== "blocked",
        // The focus is input too, so where the user must be asked first, a click gives it.
        mayFocus: (url) => access(url) === "granted" && (permissions.ask !== "every" || permissions.approveAll),
      },
    );
    this.#admit(sighting.url);
    return sighting;
  }

  async words(plainText = false): Promise<Telling> {
    const mayShow = (url: string): boolean => accessTo(siteOf(url) ?? "", this.run.permissions) === "granted";
    const telling = await this.run.computer.scout.words(mayShow, plainText);
    this.#admit(telling.url);
    return telling;
  }

  /** Waits for navigations and requests. Fully, also for the timers and animations of a page that is in view. */
  calm(fully: boolean): Promise<void> {
    return this.run.computer.scout.calm(fully);
  }

  /** Yields the time waited so far. The clock is the background's, which no hidden tab slows. */
  async *polls(): AsyncGenerator<number, never> {
    let waited = 0;
    for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
      const began = performance.now();
      yield waited;
      await sleep(pause, this.run.signal);
      waited += Math.min(performance.now() - began, LONGEST_COUNTED_POLL_MS);
    }
  }

  #admit(url: string): void {
    const site = siteOf(url);
    const access = site ? accessTo(site, this.run.permissions) : "granted";
    if (access === "granted") return;
    if (access === "new" && !this.run.state.declinedSites.includes(site as string)) throw new NewSite(site as string);
    throw new Stuck(undefined, `The tab is on ${site}, which you do not allow.`);
  }
}

export function clickOn({ point = { x: 0, y: 0 }, element }: Located, phase: Move["phase"]): Move {
  return { phase, element, does: { type: "click", at: point, button: "left", count: 1, modifiers: [] } };
}
