import type { RequestGuard } from "../../../src/ports/request-guard.ts";
import type { Replies } from "./replies.ts";
import type { TabRequests } from "./tab-requests.ts";

export interface HolderContext {
  guard: RequestGuard;
  replies: Replies;
  /** Aborts when the run closes its computer. It outlasts the run's waits for the user. */
  signal: AbortSignal;
}

/** One browser's way to keep the requests of a run's tabs from leaving before the guard has judged them. */
export interface RequestHolder {
  /** Resolves once the tab's requests are held. `signal` aborts when the tab closes or the run lets go of it. */
  addTab(tab: TabRequests, signal: AbortSignal): void | Promise<void>;
}
