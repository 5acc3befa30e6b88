import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { InputAction } from "../../src/schema/actions.ts";
import { Inspection } from "../../src/schema/inspection.ts";
import { browserName } from "../support/index.ts";
import type { Site } from "../support/site.ts";
import type { Tabhand } from "../support/tabhand.ts";

declare const chrome: ExtensionApi;

export interface Inspector {
  (html: string, action?: InputAction): Promise<{ action: InputAction; inspection: Inspection }>;
  /** Changes a field of the page that was last shown, and asks about the same action again. */
  afterSetting(name: string, value: string): Promise<Inspection>;
}

/** Shows one body after another in a tab, and asks the real content script about each, with no run to wait for. */
export async function openInspector(tabhand: Tabhand, site: Site): Promise<Inspector> {
  const tab = await tabhand.open(site.page(""));
  await tabhand.evaluate(async (tabId) => {
    await chrome.scripting.executeScript({ target: { tabId }, files: ["/content-scripts/main.js"] });
  }, tab.id);
  let action: InputAction;
  const read = async (): Promise<Inspection> =>
    Inspection.parse(await tabhand.evaluate(ask, tab.id, action, browserName === "firefox"));
  const inspect = async (html: string, given?: InputAction) => {
    const marked = await tab.evaluate(show, html);
    action = given ?? marked;
    return { action, inspection: await read() };
  };
  const afterSetting = async (name: string, value: string): Promise<Inspection> => {
    await tab.evaluate(
      (name, value) => void Object.assign(document.getElementsByName(name)[0] ?? {}, { value }),
      name,
      value,
    );
    return read();
  };
  return Object.assign(inspect, { afterSetting });
}

/** Returns the action that `data-aim` stands for. */
function show(html: string): InputAction {
  document.body.setHTMLUnsafe(html);
  const roots = [document, ...[...document.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const [target] = roots.flatMap((root) => root.querySelector<HTMLElement>("[data-aim]") ?? []);
  if (!target) throw new Error(`Nothing is marked in ${html}`);
  if (target.dataset.aim) {
    target.focus();
    return { type: "keypress", keys: target.dataset.aim.replace("Space", " ").split("+") };
  }
  const { x, y, width, height } = target.getClientRects()[0] as DOMRect;
  return { type: "click", at: { x: x + width / 2, y: y + height / 2 }, button: "left", count: 1, modifiers: [] };
}

async function ask(tabId: number, params: InputAction, viaBackground: boolean): Promise<unknown> {
  // Content scripts refuse a port from a tab, which in Firefox an extension's page is.
  const background = viaBackground && (await chrome.runtime.getBackgroundPage());
  const api = background ? (background as unknown as { browser: ExtensionApi }).browser : chrome;
  return new Promise((resolve, reject) => {
    const port = api.tabs.connect(tabId, { frameId: 0 });
    port.onMessage.addListener((bundle) => {
      const { reply, error } = [bundle].flat()[0] as { reply?: unknown; error?: string };
      if (error) reject(new Error(error));
      else if (reply) resolve(reply);
    });
    port.postMessage([{ id: 1, name: "inspect", params }]);
  });
}
