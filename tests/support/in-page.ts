import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { Box } from "../../src/schema/actions.ts";
import type { Device } from "./remote.ts";
import type { Tab, Tabhand } from "./tabhand.ts";
import { until } from "./until.ts";
import { View } from "./view.ts";

declare const chrome: ExtensionApi;

/** Where the parts of our overlay are that match, as only the extension's own scripts can tell. */
export function overlayParts(
  tabhand: Tabhand,
  tab: { id: number },
  selector: string,
): Promise<(Box & { shown: boolean })[]> {
  return tabhand.evaluate(
    async (tabId, selector) => {
      const func = (selector: string) => {
        // biome-ignore lint/suspicious/noExplicitAny: the isolated world's own globals
        const { tabhandOverlay: overlay, chrome } = globalThis as any;
        const roots: ShadowRoot[] = [overlay?.host, overlay?.popup?.host]
          .filter(Boolean)
          .map((host) => host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host));
        return roots
          .flatMap((root) => [...root.querySelectorAll(selector)])
          .map((part) => {
            const { x, y, width, height } = part.getBoundingClientRect();
            return { x, y, width, height, shown: part.checkVisibility({ opacityProperty: true }) };
          });
      };
      const [reply] = await chrome.scripting.executeScript({ target: { tabId }, func, args: [selector] });
      return reply?.result as never;
    },
    tab.id,
    selector,
  );
}

/** The in-page popup of a tab, in whichever frame it is by then. Its input goes by way of the page, as a person's does. */
export async function inPagePopup(tabhand: Tabhand, tab: Tab): Promise<View> {
  const shown = (): Promise<Box> =>
    until(
      async () => (await overlayParts(tabhand, tab, "iframe").catch(() => [])).find(({ shown }) => shown),
      "the in-page popup",
    );
  await shown();
  let frame = await tabhand.find("in-page.html");
  const evaluate = (source: string): Promise<unknown> =>
    frame.evaluate(source).catch(async () => (frame = await tabhand.find("in-page.html")).evaluate(source));
  const device: Device = async (events) => {
    const { x, y } = await shown();
    return tab.play(
      events.map((each) => ("at" in each ? { ...each, at: { x: each.at.x + x, y: each.at.y + y } } : each)),
    );
  };
  return new View(evaluate, device);
}

export async function openInPage(tabhand: Tabhand, tab: Tab): Promise<View> {
  await tabhand.send("openInPage", { tabId: tab.id });
  return inPagePopup(tabhand, tab);
}

/** The box around the popup's frame follows the system's theme, as the popup does. */
export async function setBoxTheme(tabhand: Tabhand, tab: Tab, theme: string): Promise<void> {
  await tabhand.evaluate(
    async (tabId, theme) => {
      const func = (theme: string): void => {
        // biome-ignore lint/suspicious/noExplicitAny: the isolated world's own globals
        const { tabhandOverlay, chrome } = globalThis as any;
        const { host } = tabhandOverlay.popup;
        const root = host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host);
        root.querySelector(".box").style.colorScheme = theme;
      };
      await chrome.scripting.executeScript({ target: { tabId }, func, args: [theme] });
    },
    tab.id,
    theme,
  );
}
