import type { HolderContext } from "../holder.ts";
import type { TabRequests } from "../tab-requests.ts";
import type { Blocker } from "./blocker.ts";
import type { Passes } from "./passes.ts";

/** What the parts that hold one tab's requests share. Its `signal` aborts when the run lets go of the tab. */
export interface HeldTab extends HolderContext {
  tab: TabRequests;
  blocker: Blocker;
  passes: Passes;
}
