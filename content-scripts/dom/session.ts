// The document's part in a run. It is *connected* while the background holds a port to it. It is *attached* while the
// run also works on it, which excludes waiting for the user. Each state has a signal, and every listener or change to
// the page must end when that signal aborts.

import type { Runtime } from "webextension-polyfill";
import type { Message } from "../../src/base/message.ts";
import type { Notice } from "../../src/protocol/notices.ts";

type Setup = (signal: AbortSignal) => void;

const connectedSetups: Setup[] = [];
const attachedSetups: Setup[] = [];
let port: Runtime.Port | undefined;
let connected: AbortController | undefined;
let attached: AbortController | undefined;

export function whileConnected(setup: Setup): void {
  connectedSetups.push(setup);
}

export function whileAttached(setup: Setup): void {
  attachedSetups.push(setup);
}

export function notify(notice: Notice): void {
  port?.postMessage({ notice });
}

/** Tells the model and the user what was not done, or what happened out of sight. */
export function note(text: Message): void {
  notify({ type: "note", text });
}

/** Aborts when the run stops working on this document. */
export function attachment(): AbortSignal {
  return attached?.signal ?? AbortSignal.abort();
}

export function connect(next: Runtime.Port): void {
  disconnect();
  port = next;
  next.onDisconnect.addListener(() => port === next && disconnect());
  connected = start(connectedSetups);
  // A page in the back-forward cache keeps no port, and is not told so.
  window.addEventListener("pagehide", (event) => event.isTrusted && disconnect(), { signal: connected.signal });
}

export function attach(): void {
  attached ??= start(attachedSetups);
}

export function detach(): void {
  attached?.abort();
  attached = undefined;
}

function disconnect(): void {
  detach();
  connected?.abort();
  port?.disconnect();
  port = undefined;
}

function start(setups: Setup[]): AbortController {
  const controller = new AbortController();
  for (const setup of setups) setup(controller.signal);
  return controller;
}
