// The gate's second stage. A request counts as a write unless something excuses it.
import type { InputAction } from "../../schema/actions.ts";
import type { Consequence } from "../../schema/consequence.ts";
import type { Inspection } from "../../schema/inspection.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { kindOf } from "./kind.ts";

/** What the run did before the request. */
export interface RequestContext {
  /** The run's latest input, and what it reached. */
  input?: { action: InputAction; inspection: Inspection };
  /** The latest texts that the run typed, newest last. */
  typed: readonly string[];
  /** The kinds of request that pages have sent while they loaded, or with no input. */
  ambient: ReadonlySet<string>;
}

/** What the request would commit the user to, or nothing if it only reads or keeps house. */
export function judgeRequest(request: SiteRequest, { ambient }: RequestContext): Consequence | undefined {
  if (request.method === "GET" || request.cause !== "step" || ambient.has(kindOf(request))) return undefined;
  return request.method === "DELETE" ? "delete" : "submit";
}
