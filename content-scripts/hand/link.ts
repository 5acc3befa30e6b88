import type { Runtime } from "webextension-polyfill";
import { RECORDING_PORT } from "../../src/protocol/hand-ports.ts";
import type { NumberedReport, Report, ToRecorder } from "../../src/protocol/recording.ts";
import { runtime } from "../dom/browser.ts";

// Connecting wakes the background, which a forgotten page shouldn't do for ever. After this, only input connects.
const ATTENTIVE_MS = 600_000;
const RECONNECT_MS = 50;

/** A document's way to the background. A report is kept until it is acknowledged, so a background that stops loses none. */
export class Link {
  readonly #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  readonly #stopped = new AbortController();
  #port?: Runtime.Port;
  #unheard: NumberedReport[] = [];
  #count = 0;
  #usedAt = Date.now();

  constructor(private readonly onMessage: (message: ToRecorder) => void) {
    this.#connect();
  }

  /** Aborts when the document is no longer recorded. */
  get signal(): AbortSignal {
    return this.#stopped.signal;
  }

  send(report: Report): void {
    if (this.signal.aborted) return;
    const numbered = { document: this.#id, number: ++this.#count, report };
    this.#unheard.push(numbered);
    this.#usedAt = Date.now();
    if (this.#port) this.#post(numbered);
    else this.#connect();
  }

  stop(): void {
    this.#stopped.abort();
    if (runtime.id) this.#port?.disconnect();
    this.#port = undefined;
  }

  #connect(): void {
    if (this.#port || this.signal.aborted) return;
    // The extension has been removed or updated.
    if (!runtime.id) {
      this.stop();
      return;
    }
    const port = runtime.connect({ name: RECORDING_PORT });
    this.#port = port;
    port.onMessage.addListener((message) => this.#port === port && this.#hear(message as ToRecorder));
    port.onDisconnect.addListener(() => {
      void runtime.lastError;
      this.#lose(port);
    });
    for (const numbered of this.#unheard) this.#post(numbered);
  }

  #lose(port?: Runtime.Port): void {
    if (this.#port !== port) return;
    this.#port = undefined;
    if (Date.now() - this.#usedAt < ATTENTIVE_MS) setTimeout(() => this.#connect(), RECONNECT_MS);
  }

  #post(numbered: NumberedReport): void {
    try {
      this.#port?.postMessage(numbered);
    } catch {
      this.#lose(this.#port);
    }
  }

  #hear(message: ToRecorder): void {
    if (message.type === "stop") this.stop();
    else if (message.type === "heard") this.#unheard = this.#unheard.filter(({ number }) => number !== message.number);
    else this.onMessage(message);
  }
}
