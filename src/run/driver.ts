import type { RunContext } from "./context.ts";

/** Whoever decides a run's next turn, such as a model or a routine. The loop carries that turn out. */
export interface Driver {
  /** Records the next turn, or else a step towards it: a look at the page, a question for the user, or the run's end. */
  decide(run: RunContext): Promise<void>;
}
