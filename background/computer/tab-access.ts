import type { ComputerHooks } from "../../src/ports/computer.ts";
import type { Tab } from "./tab.ts";

/** What a computer gives to its parts. */
export interface TabAccess {
  runHooks(): ComputerHooks;
  /** Works on the current tab. What the work sets off is waited for before the next look. */
  use<Result>(work: (tab: Tab) => Promise<Result>): Promise<Result>;
}
