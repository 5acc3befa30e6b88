import browser from "webextension-polyfill";
import { configuredProviders } from "../../../src/check/report.ts";
import type { inPageCommands } from "../../../src/protocol/commands/in-page.ts";
import type { InPagePopup } from "../../platform/session-memory.ts";
import type { FromInPage, Handlers } from "./handlers.ts";

export const inPageHandlers: Handlers<typeof inPageCommands> = {
  openInPage: async ({ tabId }, { inPage }) => void (await inPage.open(tabId)),
  async inPage(_, { profile }, from) {
    const { tabId: id, runId, table } = popupOf(from);
    const ready = configuredProviders(profile.describe()).includes(profile.settings().provider);
    return { tab: { id, url: (await browser.tabs.get(id)).url ?? "" }, runId, table, ready };
  },
  keepCorner: (corner, { inPage }, from) => void inPage.change(popupOf(from), { corner }),
  leaveRun: (_, { inPage }, from) => void inPage.change(popupOf(from), { runId: undefined, table: undefined }),
  closeInPage: async (_, { inPage }, from) => void (await inPage.close(popupOf(from))),
  async openToolbar() {
    await browser.action.openPopup().catch(() => {
      throw new Error(browser.i18n.getMessage("page_useToolbar"));
    });
  },
  openFullTab: async ({ section }) => void (await browser.tabs.create({ url: `/popup/tab.html#${section}` })),
};

/** The table lets no other role send the commands that call this. */
function popupOf(from: FromInPage | undefined): InPagePopup {
  return (from as FromInPage).popup;
}
