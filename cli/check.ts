import { abortable, messageOf } from "../src/base/async.ts";
import { configuredProviders } from "../src/check/report.ts";
import type { CheckResult } from "../src/protocol/check.ts";
import { PROVIDERS } from "../src/providers/descriptors.ts";
import { defaultProfile, keysFor, keysInEnvironment } from "./environment.ts";
import type { CheckFlags } from "./invocation.ts";
import type { Bridge } from "./launcher/bridge.ts";
import { type Browser, launch } from "./launcher/launch.ts";
import { Terminal } from "./terminal.ts";

type Status = "completed" | "failed" | "cancelled";

/** Carries out `tabhand check`: prints a report for each provider, and then the result. */
export async function check(flags: CheckFlags, dist: string, signal: AbortSignal): Promise<Status> {
  const terminal = new Terminal(process, !!flags.json, Object.values(keysInEnvironment()));
  let browser: Browser | undefined;
  try {
    browser = await launch({
      dist,
      browser: flags.browser,
      headless: true,
      profile: flags.profile ?? defaultProfile(),
      signal,
    });
    const results = await abortable(checkEach(browser.bridge, flags, terminal), signal);
    const failed = results.filter(({ ok }) => !ok).map(({ provider }) => provider);
    if (failed.length) throw new Error(`The test did not pass for ${failed.join(", ")}.`);
    terminal.show({ type: "result", status: "completed", text: "Every provider that was tried works." });
    return "completed";
  } catch (error) {
    const status = signal.aborted ? "cancelled" : "failed";
    terminal.show({ type: "result", status, error: signal.aborted ? undefined : messageOf(error) });
    return status;
  } finally {
    await browser?.close();
  }
}

async function checkEach(bridge: Bridge, flags: CheckFlags, terminal: Terminal): Promise<CheckResult[]> {
  const { model, baseUrl, points, textOnly } = flags;
  await bridge.send("holdSchedules", {});
  const chosen = flags.provider ?? (await bridge.send("profile", {})).settings.provider;
  await bridge.send("setSessionCredentials", { keys: keysFor(chosen), secrets: [] });
  const providers =
    flags.provider || model || baseUrl ? [chosen] : configuredProviders(await bridge.send("profile", {}));
  if (!providers.length) {
    const variables = [...new Set(Object.values(PROVIDERS).map(({ keyVariable }) => keyVariable))].join(", ");
    throw new Error(`No provider is set up. Set one of ${variables}, or give --provider, --base-url and --model.`);
  }
  const results: CheckResult[] = [];
  for (const provider of providers) {
    const result = await bridge.send("check", { provider, model, baseUrl, points, textOnly });
    terminal.show({ type: "check", ...result });
    results.push(result);
  }
  return results;
}
