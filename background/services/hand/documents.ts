import browser, { type Runtime } from "webextension-polyfill";
import { sleep } from "../../../src/base/async.ts";
import { NumberedReport, type RecorderState, type Report, type ToRecorder } from "../../../src/protocol/recording.ts";
import { listen } from "../../platform/browser.ts";
import { frameIdsOf, inject } from "./tabs.ts";

// A document that shows one of the browser's dialogs answers nothing.
const LONGEST_FLUSH_MS = 1500;
const MOST_REMEMBERED = 50;

/** The document that a report came from. */
export interface Source {
  tabId: number;
  frameId: number;
  /** Its origin, which for a blank frame is that of the page around it. */
  origin: string;
}

/** A document's port, with what arrived on it while the background was starting. */
export interface Caller {
  port: Runtime.Port;
  /** Resolves when the document has left, which it may have done already. */
  gone: Promise<void>;
  /** Calls the listener with each message, those so far included. */
  listen(listener: (message: unknown) => void): void;
}

/** Call this in the task in which the port arrives, or its first messages are lost. */
export function callerOf(port: Runtime.Port): Caller {
  const early: unknown[] = [];
  let deliver = (message: unknown): void => void early.push(message);
  port.onMessage.addListener((message) => deliver(message));
  const gone = new Promise<void>((resolve) =>
    port.onDisconnect.addListener(() => {
      // Reading it keeps Chromium from logging the disconnection as an unchecked error.
      void browser.runtime.lastError;
      resolve();
    }),
  );
  return {
    port,
    gone,
    listen(listener) {
      deliver = listener;
      for (const message of early.splice(0)) listener(message);
    },
  };
}

export function post(port: Runtime.Port, message: ToRecorder): void {
  try {
    port.postMessage(message);
  } catch {
    // The document has gone.
  }
}

interface Hooks {
  mayEnter(tabId: number, url: string): boolean;
  /** Resolves once the report is stored. */
  onReport(report: Report, source: Source): Promise<void>;
}

/** Keeps the recorder in every document of some tabs, until the signal aborts. */
export class RecordedDocuments {
  readonly #ports = new Set<Runtime.Port>();
  readonly #flushing = new Map<Runtime.Port, () => void>();

  constructor(
    private state: RecorderState,
    /** By document, the number of its latest report. */
    private readonly heard: Record<string, number>,
    private readonly hooks: Hooks,
    private readonly signal: AbortSignal,
  ) {
    const follow = ({ tabId, frameId, url }: { tabId: number; frameId: number; url: string }): unknown =>
      hooks.mayEnter(tabId, url) && this.#enter(tabId, frameId);
    // In Firefox an injection at the commit can fail, when the page moves to another process.
    listen(signal, browser.webNavigation.onCommitted, follow);
    listen(signal, browser.webNavigation.onDOMContentLoaded, follow);
    signal.addEventListener("abort", () => this.#tellAll({ type: "stop" }));
  }

  /** Enters the tab's documents that have no recorder yet, and says whether its top page has one. */
  async enterAll(tabId: number): Promise<boolean> {
    const has = (frameId: number): boolean =>
      [...this.#ports].some(({ sender }) => sender?.tab?.id === tabId && sender.frameId === frameId);
    const top = has(0) || this.#enter(tabId, 0);
    // A frame that hangs must not keep the others from being recorded.
    for (const frameId of await frameIdsOf(tabId)) if (frameId && !has(frameId)) void this.#enter(tabId, frameId);
    return top;
  }

  admit({ port, gone, listen: hear }: Caller): void {
    const { tab, frameId = 0, url = "", origin = url } = port.sender as Runtime.MessageSender & { origin?: string };
    const source = { tabId: tab?.id as number, frameId, origin };
    const isAllowed = [tab?.url ?? "", origin].every((address) => this.hooks.mayEnter(source.tabId, address));
    if (this.signal.aborted || !isAllowed) {
      post(port, { type: "stop" });
      return;
    }
    this.#ports.add(port);
    void gone.then(() => {
      this.#ports.delete(port);
      this.#flushing.get(port)?.();
    });
    post(port, { type: "state", state: this.state });
    hear((raw) => this.#receive(NumberedReport.safeParse(raw).data, port, source));
  }

  show(changes: Partial<RecorderState>): void {
    this.state = { ...this.state, ...changes };
    this.#tellAll({ type: "state", state: this.state });
  }

  /** Resolves once every document has reported what it has seen so far. */
  async flush(): Promise<void> {
    const flushed = [...this.#ports].map((port) => new Promise<void>((resolve) => this.#flushing.set(port, resolve)));
    this.#tellAll({ type: "flush" });
    await Promise.race([Promise.all(flushed), sleep(LONGEST_FLUSH_MS)]);
    this.#flushing.clear();
  }

  #receive(message: NumberedReport | undefined, port: Runtime.Port, source: Source): void {
    if (!message || this.signal.aborted) return;
    const { document, number, report } = message;
    const acknowledge = (): void => post(port, { type: "heard", number });
    if (number <= (this.heard[document] ?? 0)) {
      acknowledge();
      return;
    }
    delete this.heard[document];
    this.heard[document] = number;
    for (const old of Object.keys(this.heard).slice(0, -MOST_REMEMBERED)) delete this.heard[old];
    if (report.type === "flushed") this.#flushing.get(port)?.();
    if (report.type === "frame") void this.enterAll(source.tabId);
    this.hooks.onReport(report, source).then(acknowledge, () => {});
  }

  async #enter(tabId: number, frameId: number): Promise<boolean> {
    if (this.signal.aborted) return false;
    const [entered] = await Promise.all([
      inject(tabId, frameId, ["main", "hand/main"]),
      inject(tabId, frameId, ["hand/page-world/main"], "MAIN"),
    ]);
    return entered;
  }

  #tellAll(message: ToRecorder): void {
    for (const port of this.#ports) post(port, message);
  }
}
