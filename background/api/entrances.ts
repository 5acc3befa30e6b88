// What the context menu and the keyboard shortcut open.
import browser, { type Menus, type Tabs } from "webextension-polyfill";
import { pointAtTable } from "../services/copy-table.ts";
import type { Services } from "./services.ts";

const LONGEST_QUOTE = 4000;

export async function addMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  const documentUrlPatterns = ["http://*/*", "https://*/*"];
  for (const id of ["page", "selection"] as const) {
    const title = browser.i18n.getMessage(`page_menu_${id}`);
    browser.contextMenus.create({ id, title, contexts: [id], documentUrlPatterns });
  }
  // A list's rows are often links, on which the browser shows no entry that is meant for the page.
  const contexts: Menus.ContextType[] = ["page", "frame", "link", "image"];
  browser.contextMenus.create({
    id: "table",
    title: browser.i18n.getMessage("copy_title"),
    contexts,
    documentUrlPatterns,
  });
}

export function openFromMenu(
  { menuItemId, selectionText }: Menus.OnClickData,
  tab: Tabs.Tab | undefined,
  services: Services,
): void {
  if (menuItemId === "table") {
    pointAtTable(tab?.id ?? browser.tabs.TAB_ID_NONE, services).catch(() => browser.action.openPopup());
    return;
  }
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
