// Relays one client's connection to the background, in a browser that the command started for it.
import browser, { type Runtime } from "webextension-polyfill";
import type { ClientPort, Relayed } from "../../src/protocol/client-link.ts";

let port: Runtime.Port | undefined;
let unheard = "";
let wake = (): void => {};

function close(): void {
  port = undefined;
  wake();
}

export const relay = {
  async connectClient(): Promise<void> {
    port?.disconnect();
    unheard = "";
    port = browser.runtime.connect({ name: "clients" satisfies ClientPort });
    port.onDisconnect.addListener(close);
    port.onMessage.addListener((message) => {
      unheard += (message as Relayed).text ?? "";
      wake();
    });
  },

  async tellBackground(text: string): Promise<void> {
    port?.postMessage({ connection: 1, text } satisfies Relayed);
  },

  /** Gives null once the background has gone. */
  async hearBackground(): Promise<string | null> {
    while (port && !unheard) await new Promise<void>((resolve) => (wake = resolve));
    const text = unheard;
    unheard = "";
    return text || null;
  },
};
