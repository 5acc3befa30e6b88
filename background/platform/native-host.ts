import browser, { type Runtime } from "webextension-polyfill";
import { NATIVE_HOST } from "../../src/protocol/client-link.ts";
import type { ClientsView } from "../../src/protocol/profile.ts";

export const NATIVE_HOST_ALARM = "native host";

/**
 * Keeps the native host running while the user wants it. The host ends with the background that started it, so an alarm
 * wakes the next background, and tries again where the host is not registered yet.
 */
export class NativeHost {
  state: ClientsView["link"] = { status: "off" };
  #port?: Runtime.Port;
  #closed = new AbortController();

  constructor(
    /** The signal aborts when the port has closed, from either end. */
    private readonly onPort: (port: Runtime.Port, closed: AbortSignal) => void,
    private readonly onChange: () => void,
  ) {}

  async setWanted(wanted: boolean): Promise<void> {
    const isOn = wanted && (await browser.permissions.contains({ permissions: ["nativeMessaging"] }));
    // Chromium adds `connectNative` only to a background that starts after the permission was granted. This one stops
    // after 30 s with nothing to do, so the alarm must not come sooner.
    if (isOn && !browser.runtime.connectNative) {
      this.#show({ status: "starting" });
      return browser.alarms.create(NATIVE_HOST_ALARM, { delayInMinutes: 1 });
    }
    if (isOn && !this.#port) this.#start();
    if (isOn) return browser.alarms.create(NATIVE_HOST_ALARM, { periodInMinutes: 0.5 });
    this.#port?.disconnect();
    this.#end({ status: "off" });
    await browser.alarms.clear(NATIVE_HOST_ALARM);
  }

  #start(): void {
    const port = browser.runtime.connectNative(NATIVE_HOST);
    this.#port = port;
    this.#closed = new AbortController();
    port.onMessage.addListener(() => this.state.status !== "on" && this.#show({ status: "on" }));
    port.onDisconnect.addListener(() => {
      this.#end({ status: "failed", problem: (port.error ?? browser.runtime.lastError)?.message });
    });
    this.onPort(port, this.#closed.signal);
    if (this.state.status === "off") this.#show({ status: "starting" });
  }

  #end(state: ClientsView["link"]): void {
    this.#port = undefined;
    this.#closed.abort();
    this.#show(state);
  }

  #show(state: ClientsView["link"]): void {
    this.state = state;
    this.onChange();
  }
}
