import { tell } from "../dom/bridge.ts";
import { patch } from "../page-world/patch.ts";
import { copyBody, readBody } from "./bodies.ts";
import { textOf } from "./replies.ts";
import { type Held, hold, type Target, targetToHold } from "./verdicts.ts";

// A synchronous request can't wait for a message. This is the time that the background gets to open its rule for it.
const SYNC_HEAD_START_MS = 100;
// No blob has this address, so a request for it fails as a broken network would, with all of the browser's own events.
const NOWHERE = "blob:null/0";

export function holdXhr(signal: AbortSignal): void {
  const { prototype } = XMLHttpRequest;
  const { open, send } = prototype;
  const opened = new WeakMap<XMLHttpRequest, { method: string; address: string; isSync: boolean }>();
  const waiting = new WeakMap<XMLHttpRequest, Held>();

  function fail(xhr: XMLHttpRequest): void {
    open.call(xhr, "POST", NOWHERE, true);
    send.call(xhr, "-");
  }

  function withdraw(xhr: XMLHttpRequest): boolean {
    waiting.get(xhr)?.withdraw();
    return waiting.delete(xhr);
  }

  patch(prototype, "open", signal, (call, args, xhr) => {
    withdraw(xhr);
    const address = URL.parse(String(args[1]), document.baseURI)?.href ?? "";
    opened.set(xhr, { method: String(args[0]), address, isSync: args.length > 2 && !args[2] });
    return call(...args);
  });

  patch(prototype, "abort", signal, (call, args, xhr) => {
    // The browser fires the events of an abort only for a request that is under way.
    if (withdraw(xhr)) fail(xhr);
    return call(...args);
  });

  patch(prototype, "send", signal, (call, args, xhr) => {
    if (waiting.has(xhr)) throw new DOMException("The request has been sent already.", "InvalidStateError");
    const request = xhr.readyState === xhr.OPENED ? opened.get(xhr) : undefined;
    const target = request && targetToHold(request.method, request.address);
    if (!target) return call(...args);
    const body = copyBody(args[0]);
    if (request.isSync) {
      announce(target, body);
      return call(...args);
    }
    const held = hold({ ...target, via: "script" }, readBody(body));
    waiting.set(xhr, held);
    void held.verdict.then((verdict) => {
      if (waiting.get(xhr) !== held) return;
      waiting.delete(xhr);
      if (verdict === "refused") return fail(xhr);
      reportEnd(xhr, held, verdict === "write");
      call(body);
    });
    return undefined;
  });
}

function announce(target: Target, body: unknown): void {
  const content = readBody(body);
  tell("requests:announce", { ...target, via: "script", ...(content instanceof Promise ? {} : content) });
  for (const until = performance.now() + SYNC_HEAD_START_MS; performance.now() < until; );
}

/** It listens ahead of the page, which may use the object for another request or leave as soon as it hears. */
function reportEnd(xhr: XMLHttpRequest, held: Held, withBody: boolean): void {
  const listener = (): void => {
    if (xhr.readyState !== xhr.DONE) return;
    xhr.removeEventListener("readystatechange", listener, true);
    held.report(xhr.status || undefined, withBody ? textOf(xhr) : undefined);
  };
  xhr.addEventListener("readystatechange", listener, true);
}
