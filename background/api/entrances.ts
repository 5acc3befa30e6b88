// Opens the in-page popup from the context menu and from the keyboard shortcut.
import browser, { type Menus, type Tabs } from "webextension-polyfill";
import type { Services } from "./services.ts";

const LONGEST_QUOTE = 4000;

export async function addMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  const documentUrlPatterns = ["http://*/*", "https://*/*"];
  for (const id of ["page", "selection"] as const) {
    const title = browser.i18n.getMessage(`page_menu_${id}`);
    browser.contextMenus.create({ id, title, contexts: [id], documentUrlPatterns });
  }
}

export function openFromMenu(
  { selectionText }: Menus.OnClickData,
  tab: Tabs.Tab | undefined,
  services: Services,
): void {
  const text = selectionText?.trim();
  const cut = text && text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  void open(tab, services, cut && `${browser.i18n.getMessage("page_quote")} “${cut}”\n`);
}

export function toggleInPage(tab: Tabs.Tab | undefined, services: Services): Promise<void> {
  const popup = services.inPage.in(tab?.id);
  return popup ? services.inPage.close(popup) : open(tab, services);
}

/** On a page that is closed to extensions, the toolbar popup opens instead. */
function open(tab: Tabs.Tab | undefined, { inPage }: Services, quote?: string): Promise<void> {
  return inPage.open(tab?.id ?? browser.tabs.TAB_ID_NONE, quote).catch(() => browser.action.openPopup());
}
