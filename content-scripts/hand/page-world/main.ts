// Tells the recorder what only the page's own world can see: how the user answers a dialog, and how a server answers a
// script. Every call goes through at once and unchanged. It holds no secret and is trusted for nothing.

import { shortenReply } from "../../../src/base/shorten-reply.ts";
import { routeOf } from "../../../src/protocol/request-port.ts";
import { answer, ask, listen, tell } from "../../dom/bridge.ts";
import { patch, type Shim } from "../../page-world/patch.ts";
import { isReadable, textOf } from "../../request-shims/replies.ts";

const HEARTBEAT_MS = 2000;

const dialogs: Shim = (signal) => {
  for (const kind of ["alert", "confirm", "prompt"] as const) {
    patch(window, kind, signal, (call, args) => {
      const result = call(...args);
      const reply = typeof result === "string" ? result : undefined;
      tell("hand:dialog", {
        kind,
        message: String(args[0] ?? ""),
        accepted: result !== false && result !== null,
        reply,
      });
      return result;
    });
  }
};

function report(method: string, address: string, text?: string): void {
  const url = URL.parse(address, document.baseURI)?.href;
  const body = text && !/^\s*</.test(text) ? shortenReply(text) : undefined;
  if (url) tell("hand:reply", { route: routeOf({ method, url }), body });
}

const replies: Shim = (signal) => {
  patch(window, "fetch", signal, (call, args) => {
    const [input, options] = args as [unknown, RequestInit | undefined];
    const request = input instanceof Request ? input : undefined;
    const method = String(options?.method ?? request?.method ?? "GET").toUpperCase();
    const fetching = call(...args) as Promise<Response>;
    const read = (response: Response): Promise<string> | undefined =>
      isReadable(response.headers.get("content-type")) ? response.clone().text() : undefined;
    const done = (text?: string): void => report(method, request?.url ?? String(input), text);
    if (method !== "GET") fetching.then(read).then(done, () => done());
    return fetching;
  });
  patch(XMLHttpRequest.prototype, "open", signal, (call, args, xhr) => {
    const result = call(...args);
    const method = String(args[0]).toUpperCase();
    const listener = (): void => {
      if (xhr.readyState !== xhr.DONE) return;
      xhr.removeEventListener("readystatechange", listener, true);
      report(method, String(args[1]), textOf(xhr));
    };
    if (method !== "GET") xhr.addEventListener("readystatechange", listener, true);
    return result;
  });
};

/** An element can travel to the other world only while it is in the document. */
const choosers: Shim = (signal) => {
  const announce = (call: (...args: unknown[]) => unknown, args: unknown[], input: unknown): unknown => {
    if (input instanceof HTMLInputElement && input.type === "file" && !input.parentNode) {
      document.documentElement.append(input);
      tell("hand:chooser", undefined, input);
      input.remove();
    }
    return call(...args);
  };
  patch(HTMLElement.prototype, "click", signal, announce);
  patch(HTMLInputElement.prototype, "showPicker", signal, announce);
};

function install(): void {
  const installed = new AbortController();
  const { signal } = installed;
  answer("hand:installed", () => true, signal);
  listen("hand:stop", () => installed.abort(), signal);
  // Firefox removes an unloaded extension's content scripts without any event, so the shims poll for them.
  const heartbeat = setInterval(() => ask("hand:recording") || installed.abort(), HEARTBEAT_MS);
  signal.addEventListener("abort", () => clearInterval(heartbeat));
  for (const shim of [dialogs, replies, choosers]) shim(signal);
}

if (!ask("hand:installed")) install();
