import type { Runtime } from "webextension-polyfill";
import type { UiEvent } from "../../src/protocol/ui.ts";

// Each event makes every page reload its data, so an event for every change would slow the run.
const GATHERING_MS = 250;

/** The extension's own pages that are open, and listening. */
export class UiPorts {
  #ports = new Map<Runtime.Port, (event: UiEvent) => boolean>();
  readonly #listeners = new Set<(event: UiEvent) => void>();
  #gathering = new Map<string, ReturnType<typeof setTimeout>>();

  admit(port: Runtime.Port, mayHear: (event: UiEvent) => boolean = () => true): void {
    this.#ports.set(port, mayHear);
    port.onDisconnect.addListener(() => this.#ports.delete(port));
  }

  /** For a listener in the background itself. */
  listen(listener: (event: UiEvent) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Tells whether the toolbar popup is open. A side panel does not count, since it may be in another window. */
  get popupOpen(): boolean {
    return [...this.#ports.keys()].some(({ sender }) => !sender?.tab && !sender?.url?.endsWith("/side.html"));
  }

  tell(event: UiEvent): void {
    for (const listener of this.#listeners) listener(event);
    for (const [port, mayHear] of this.#ports) {
      try {
        if (mayHear(event)) port.postMessage(event);
      } catch {
        // The page has closed, and its port has yet to say so.
        this.#ports.delete(port);
      }
    }
  }

  /** Tells the pages that a run has changed. While the run works, its changes are gathered into one event. */
  tellOfRun(runId: string, moreToCome: boolean): void {
    const send = (): void => {
      clearTimeout(this.#gathering.get(runId));
      this.#gathering.delete(runId);
      this.tell({ type: "run", runId });
    };
    if (!moreToCome) send();
    else if (!this.#gathering.has(runId)) this.#gathering.set(runId, setTimeout(send, GATHERING_MS));
  }
}
