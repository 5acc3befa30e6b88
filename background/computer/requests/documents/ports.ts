import browser, { type Runtime } from "webextension-polyfill";
import type { ToDocument } from "../../../../src/protocol/held-requests.ts";
import { listen } from "../../../platform/browser.ts";

/** By tab id. */
const owners = new Map<number, DocumentPorts>();

/** Takes the port of a document that offers its requests, and lets go of it if no run has its tab. */
export function admitRequestPort(port: Runtime.Port): void {
  const owner = owners.get(port.sender?.tab?.id ?? -1);
  if (owner) owner.admit(port);
  else post(port, { type: "release" });
}

export function post(port: Runtime.Port, message: ToDocument): void {
  try {
    port.postMessage(message);
  } catch {
    // The document has gone, and its requests with it.
  }
}

/** The documents of one tab that hold requests themselves. They are let go when the signal aborts. */
export class DocumentPorts {
  readonly #ports = new Set<Runtime.Port>();
  #userHasTab = false;

  constructor(
    tabId: number,
    private readonly signal: AbortSignal,
    /** `gone` aborts when the document leaves or the run lets go of it. */
    private readonly onConnect: (port: Runtime.Port, gone: AbortSignal) => void,
  ) {
    owners.set(tabId, this);
    signal.addEventListener("abort", () => {
      if (owners.get(tabId) === this) owners.delete(tabId);
      for (const port of this.#ports) post(port, { type: "release" });
    });
  }

  admit(port: Runtime.Port): void {
    const left = new AbortController();
    const gone = AbortSignal.any([this.signal, left.signal]);
    this.#ports.add(port);
    listen(gone, port.onDisconnect, () => {
      // Reading it keeps Chromium from logging the disconnection as an unchecked error.
      void browser.runtime.lastError;
      this.#ports.delete(port);
      left.abort();
    });
    if (this.#userHasTab) post(port, { type: "user", inHand: true });
    this.onConnect(port, gone);
  }

  /** No document holds anything while the user has the tab in hand. */
  setUserHasTab(inHand: boolean): void {
    this.#userHasTab = inHand;
    for (const port of this.#ports) post(port, { type: "user", inHand });
  }
}
