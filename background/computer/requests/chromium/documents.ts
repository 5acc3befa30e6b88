import browser, { type Runtime } from "webextension-polyfill";
import type { ToDocument } from "../../../../src/protocol/held-requests.ts";
import { REQUEST_PORT } from "../../../../src/protocol/request-port.ts";
import { listen } from "../../../platform/browser.ts";
import { SCRIPTS } from "./session-rules.ts";

/** By tab id. */
const owners = new Map<number, Documents>();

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

export interface DocumentHooks {
  /** `gone` aborts when the document leaves or the run lets go of it. */
  onConnect(port: Runtime.Port, gone: AbortSignal): void;
  /** The top page has connected, or is about to give way to one that has not. */
  onTopChange(connected: boolean): void;
}

/** Keeps every document of one tab connected, until the signal aborts. */
export class Documents {
  readonly #ports = new Set<Runtime.Port>();

  constructor(
    private readonly tabId: number,
    private readonly signal: AbortSignal,
    private readonly hooks: DocumentHooks,
  ) {
    owners.set(tabId, this);
    signal.addEventListener("abort", () => {
      if (owners.get(tabId) === this) owners.delete(tabId);
      this.tell({ type: "release" });
    });
    const events = browser.webNavigation;
    const isTop = (each: { tabId: number; frameId: number }): boolean => each.tabId === tabId && each.frameId === 0;
    listen(signal, events.onCommitted, (each) => each.tabId === tabId && void this.#enter(each.frameId));
    listen(signal, events.onBeforeNavigate, (each) => isTop(each) && hooks.onTopChange(false));
    // After a download or an empty reply, the old page stays.
    listen(signal, events.onErrorOccurred, (each) => isTop(each) && hooks.onTopChange(true));
    listen(signal, events.onDOMContentLoaded, (each) => isTop(each) && hooks.onTopChange(true));
  }

  /** Enters the documents that were there before the run. */
  async enterAll(): Promise<void> {
    const frames = await browser.webNavigation.getAllFrames({ tabId: this.tabId }).catch(() => []);
    await Promise.all((frames ?? []).map(({ frameId }) => this.#enter(frameId)));
  }

  admit(port: Runtime.Port): void {
    const left = new AbortController();
    this.#ports.add(port);
    listen(this.signal, port.onDisconnect, () => {
      // Reading it keeps Chromium from logging the disconnection as an unchecked error.
      void browser.runtime.lastError;
      this.#ports.delete(port);
      left.abort();
    });
    this.hooks.onConnect(port, AbortSignal.any([this.signal, left.signal]));
    if (port.sender?.frameId === 0) this.hooks.onTopChange(true);
  }

  tell(message: ToDocument): void {
    for (const port of this.#ports) post(port, message);
  }

  /** A document that extensions may not enter is left to the blocker. */
  async #enter(frameId: number): Promise<void> {
    const { tabId } = this;
    const call = (): Promise<unknown> => browser.tabs.sendMessage(tabId, REQUEST_PORT, { frameId }).catch(() => false);
    if ((await call()) || this.signal.aborted) return;
    const target = { tabId, frameIds: [frameId] };
    const injections = SCRIPTS.map(({ js: files, world }) =>
      browser.scripting.executeScript({ target, files, world, injectImmediately: true }),
    );
    await Promise.allSettled(injections);
    await call();
  }
}
