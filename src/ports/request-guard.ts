import type { SiteRequest } from "../schema/site-request.ts";
import type { ServerReply } from "../schema/write.ts";

/**
 * The run's say over its pages' requests. A computer consults it from the first `attach` until `close`, also while the
 * run waits. It reports every request that is no GET, HEAD or OPTIONS, and each GET for which `mayCarryAction` holds.
 */
export interface RequestGuard {
  /**
   * The request must wait for the result, which may take minutes. With true it leaves once, unchanged. With false, or
   * if no result ever comes, it never leaves and the page sees a network failure. The computer aborts `gone` when it
   * can no longer send the request.
   */
  decide(request: SiteRequest, gone: AbortSignal): boolean | Promise<boolean>;
  /**
   * The request could not be held, so it was blocked, and the page has seen it fail. If this gives true, the computer
   * lets the page's next request of that method and address leave, and reports it with `onSent`.
   */
  onBlocked(request: SiteRequest): Promise<boolean>;
  /** The request has left without `decide`, because the user's own input caused it or because it could not be held. */
  onSent(request: SiteRequest, by: "user" | "page"): void;
  /** Whether the request is a write, so that `onReply` needs its body. It can be asked once the request has left. */
  wantsReply(id: string): boolean;
  /** Called once for a request that left, when its reply is whole or it has broken off. */
  onReply(id: string, reply: ServerReply): void;
}
