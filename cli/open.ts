import { abortable } from "../src/base/async.ts";
import { withoutUndefined } from "../src/base/without-undefined.ts";
import { connectionOf } from "../src/providers/descriptors.ts";
import { defaultProfile, keysFor } from "./environment.ts";
import type { Flags } from "./invocation.ts";
import type { Bridge } from "./launcher/bridge.ts";
import { launch } from "./launcher/launch.ts";

/** Adds to the profile before the browser is left to the person. */
type Furnish = (bridge: Bridge) => Promise<void>;

/** Resolves when the person closes the browser, and rejects when the signal does. */
export async function open(flags: Flags, dist: string, signal: AbortSignal, furnish?: Furnish): Promise<void> {
  const { headless = false, profile = defaultProfile(), scale } = flags;
  const browser = await launch({ dist, browser: flags.browser, headless, profile, scale, signal });
  try {
    await abortable(prepare(browser.bridge, flags, furnish), signal);
    console.log(`Tabhand is open, with its profile in ${profile}.`);
    console.log("Press Alt+Shift+K in the browser for its popup. Close the browser, or press Ctrl+C here, to end.");
    await abortable(browser.process.exited, signal);
  } finally {
    await browser.close();
  }
}

async function prepare(bridge: Bridge, flags: Flags, furnish?: Furnish): Promise<void> {
  const tabId = await bridge.blankTab(flags.viewport);
  if (flags.provider || flags.model || flags.baseUrl || flags.points || flags.textOnly)
    await saveConnection(bridge, flags);
  const { settings } = await bridge.send("profile", {});
  await bridge.send("setSessionCredentials", { keys: keysFor(settings.provider), secrets: [] });
  await furnish?.(bridge);
  await bridge.leave(tabId, flags.url);
}

async function saveConnection(bridge: Bridge, flags: Flags): Promise<void> {
  const { settings } = await bridge.send("profile", {});
  const provider = flags.provider ?? settings.provider;
  const saved = connectionOf(settings, provider);
  const { model, baseUrl, points, textOnly } = flags;
  const connection = { ...saved, ...withoutUndefined({ model, baseUrl, points, textOnly }) };
  await bridge.send("saveSettings", { provider, connections: { ...settings.connections, [provider]: connection } });
}
