// Tells which of the requests in a recording are writes, by the gate's own rules. None of them is ever held.

import { describeRequest } from "../../gate/requests/describe-request.ts";
import { judgeRequest, type RequestContext } from "../../gate/requests/judge-request.ts";
import { kindOf } from "../../gate/requests/kind.ts";
import { siteOf } from "../../gate/sites.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import type { Write } from "../../schema/write.ts";

/** A person's next input may be minutes away, so a request that comes later than this is not taken for the input's. */
const LONGEST_STEP_MS = 5000;
const MOST_TYPED = 50;
const MOST_AMBIENT = 1000;

export class UserWrites {
  #input?: RequestContext["input"];
  readonly #typed: string[] = [];
  readonly #ambient = new Set<string>();
  /** By tab, when it last had input since its page loaded. */
  readonly #inputAt = new Map<number, number>();

  noteInput(input: RequestContext["input"], typed?: string): void {
    this.#input = input;
    if (typed && this.#typed.push(typed) > MOST_TYPED) this.#typed.shift();
  }

  /** The input goes on, as when the user answers the question that it brought up. */
  noteActivity(tabId: number, at: number): void {
    this.#inputAt.set(tabId, at);
  }

  noteLoad(tabId: number): void {
    this.#inputAt.delete(tabId);
  }

  causeIn(tabId: number, at: number): SiteRequest["cause"] {
    const inputAt = this.#inputAt.get(tabId);
    return inputAt === undefined ? "load" : at - inputAt < LONGEST_STEP_MS ? "step" : "idle";
  }

  /** Gives the request as a write, with its texts cleaned, or nothing if it only reads or keeps house. */
  judge(request: SiteRequest, clean: (text: string) => string): Write | undefined {
    const consequence = judgeRequest(request, { input: this.#input, typed: this.#typed, ambient: this.#ambient });
    const kind = kindOf(request);
    if (!consequence && request.cause !== "step" && this.#ambient.size < MOST_AMBIENT) this.#ambient.add(kind);
    const { id, method, page } = request;
    const where = { url: clean(describeRequest(request).url), site: siteOf(page) ?? "" };
    return consequence && { id, method, ...where, kind: clean(kind), consequence };
  }
}
