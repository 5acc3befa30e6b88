// Chromium keeps session rules and registered scripts when the background dies, so each start clears them first.
import browser, { type DeclarativeNetRequest } from "webextension-polyfill";
import { Queue } from "../../../../src/base/async.ts";

export type Rule = Omit<DeclarativeNetRequest.Rule, "id">;

/** The content script goes first, since the page's world asks it. */
export const SCRIPTS = [
  { id: "requests", js: ["/content-scripts/requests/main.js"], world: "ISOLATED" as const },
  { id: "request-shims", js: ["/content-scripts/request-shims/main.js"], world: "MAIN" as const },
];

const ruleChanges = new Queue();
const scriptChanges = new Queue();
let lastRuleId = 0;
let scriptUsers = 0;
let isRegistered = false;

export function clearLeftovers(): void {
  void ruleChanges.add(async () => {
    const removeRuleIds = (await browser.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
    if (removeRuleIds.length) await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds });
  });
  void scriptChanges.add(() => browser.scripting.unregisterContentScripts());
}

/** Resolves once the rules apply. They end when the signal aborts. Changes take effect in the order of the calls. */
export async function addRules(rules: Rule[], signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const addRules = rules.map((rule) => ({ ...rule, id: ++lastRuleId }));
  const update = (change: DeclarativeNetRequest.UpdateSessionRulesOptionsType): Promise<void> =>
    ruleChanges.add(() => browser.declarativeNetRequest.updateSessionRules(change));
  signal.addEventListener("abort", () => void update({ removeRuleIds: addRules.map(({ id }) => id) }));
  await update({ addRules });
}

/** Resolves once every change of the rules so far applies. */
export function rulesApplied(): Promise<void> {
  return ruleChanges.add(async () => {});
}

/** Puts the scripts into every document that loads until the signal aborts. They can't be limited to some tabs. */
export function registerScripts(signal: AbortSignal): Promise<void> {
  scriptUsers++;
  signal.addEventListener("abort", () => {
    scriptUsers--;
    void scriptChanges.add(updateScripts);
  });
  return scriptChanges.add(updateScripts);
}

async function updateScripts(): Promise<void> {
  const isNeeded = scriptUsers > 0;
  if (isNeeded === isRegistered) return;
  const everywhere = {
    matches: ["http://*/*", "https://*/*"],
    allFrames: true,
    matchOriginAsFallback: true,
    runAt: "document_start" as const,
    persistAcrossSessions: false,
  };
  if (isNeeded) await browser.scripting.registerContentScripts(SCRIPTS.map((script) => ({ ...script, ...everywhere })));
  else await browser.scripting.unregisterContentScripts();
  isRegistered = isNeeded;
}
