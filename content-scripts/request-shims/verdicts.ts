// The page's side of the talk with the content script about one request.

import { shortenReply } from "../../src/base/shorten-reply.ts";
import type { PageRequest, Verdict } from "../../src/protocol/held-requests.ts";
import { ask, listen, tell } from "../dom/bridge.ts";
import { needsVerdict } from "../requests/needs-verdict.ts";
import type { Content } from "./bodies.ts";

export type Target = Pick<PageRequest, "method" | "url">;

export interface Held {
  verdict: Promise<Verdict>;
  /** The page no longer wants the request. */
  withdraw(): void;
  /** Reports the end of a request that was let go. A request that failed has no status. */
  report(status?: number, text?: string): void;
}

let isServed = false;

/** Until a run has the document, the shims send no message at all. */
export function awaitRun(): void {
  isServed = ask("requests:holding") !== undefined;
  listen("requests:serving", () => (isServed = true));
}

export function isHolding(): boolean {
  return isServed && ask("requests:holding") === true;
}

/** Gives the request's method and whole address if it must wait for a verdict. */
export function targetToHold(method: string, address: string): Target | undefined {
  if (!isServed) return undefined;
  const url = URL.parse(address, document.baseURI)?.href;
  const target = url ? { method: method.toUpperCase(), url } : undefined;
  return target && needsVerdict(target) && isHolding() ? target : undefined;
}

/** The request takes its place in the order at once, although its body may take a while to read. */
export function hold(request: PageRequest, content: Content | Promise<Content>): Held {
  const id = ask("requests:begin", request);
  const { promise: verdict, resolve } = Promise.withResolvers<Verdict>();
  const waiting = new AbortController();
  const hear = (given: unknown): void => {
    waiting.abort();
    resolve(given === "read" || given === "write" ? given : "refused");
  };
  listen(`requests:verdict:${id}`, hear, waiting.signal);
  const describe = (read: Content): void => tell(`requests:content:${id}`, read);
  if (content instanceof Promise) content.then(describe, () => describe({}));
  else describe(content);
  return {
    verdict,
    withdraw: () => tell(`requests:withdraw:${id}`),
    report(status, text) {
      const body = text && !/^\s*</.test(text) ? shortenReply(text) : undefined;
      tell("requests:reply", { id, reply: { status, body } });
    },
  };
}
