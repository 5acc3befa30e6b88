import browser, { type Runtime, type Tabs } from "webextension-polyfill";
import { type Message, msg, reasonOf } from "../../../src/base/message.ts";
import type { FromAudio, ToAudio } from "../../../src/protocol/voice.ts";
import { listen, offscreen } from "../../platform/browser.ts";
import { tabInFront } from "./tasks.ts";

const PAGE = "/popup/microphone.html";

export interface MicrophoneEvents {
  opened(): void;
  sound(data: string): void;
  /** `error` is left out if the user closed the microphone's tab. */
  closed(error?: Message): void;
}

/**
 * The page that holds the microphone and the speaker, until the signal aborts. It is an offscreen document where one
 * can open the microphone, and otherwise a tab, where the browser can ask the user.
 */
export class Microphone {
  #port?: Runtime.Port;
  #tabs?: Promise<{ own: Tabs.Tab; before?: Tabs.Tab }>;

  constructor(
    private readonly events: MicrophoneEvents,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.#port?.disconnect());
    this.#attempt(offscreen ? offscreen.open(PAGE) : this.#openTab());
  }

  /** Returns whether the port was wanted. A page whose port closes turns the microphone off, and closes itself. */
  admit(port: Runtime.Port): boolean {
    if (this.#port || !port.sender?.tab !== !this.#tabs) return false;
    this.#port = port;
    listen(this.signal, port.onMessage, (message) => this.#hear(message as FromAudio));
    listen(this.signal, port.onDisconnect, () => this.#port === port && this.events.closed());
    this.tell({ type: "listen" });
    return true;
  }

  tell(order: ToAudio): void {
    try {
      this.#port?.postMessage(order);
    } catch {
      // The page has closed, and its port has yet to say so.
    }
  }

  #hear(message: FromAudio): void {
    if (message.type === "sound") this.events.sound(message.data);
    if (message.type === "lost") this.events.closed(msg("microphoneLost"));
    if (message.type === "listening") {
      this.events.opened();
      // The user may have closed either tab meanwhile.
      this.#stepAside().catch(() => {});
    }
    // Only the offscreen document needs a fallback. A tab shows the problem itself, and lets the user try again.
    if (message.type === "unavailable" && !this.#tabs) {
      this.#port?.disconnect();
      this.#port = undefined;
      this.#attempt(this.#openTab());
    }
  }

  #attempt(opening: Promise<void>): void {
    opening.catch((error) => this.signal.aborted || this.events.closed(reasonOf(error)));
  }

  async #openTab(): Promise<void> {
    this.#tabs = tabInFront().then(async (before) => ({ before, own: await browser.tabs.create({ url: PAGE }) }));
    const { own } = await this.#tabs;
    listen(this.signal, browser.tabs.onRemoved, (id) => id === own.id && this.events.closed());
  }

  /** Pins the microphone's tab, and brings the user's earlier tab back to the front. */
  async #stepAside(): Promise<void> {
    if (!this.#tabs) return;
    const { own, before } = await this.#tabs;
    await browser.tabs.update(own.id, { pinned: true, autoDiscardable: false });
    if (before) await browser.tabs.update(before.id, { active: true });
  }
}
