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
  /**
   * A page of the tab wants `url` opened in a new tab, and `open` does that. A holder has this method if it could not
   * hold the new tab's first request.
   */
  openFrom?(tab: TabRequests, url: string, open: () => void): void;
}
