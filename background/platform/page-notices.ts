import browser from "webextension-polyfill";
import { type Message, word } from "../../src/base/message.ts";

const LONGEST_MESSAGE = 120;

/** A notification that leads to a page of the full tab, such as "#schedules", which is also its id. */
export function notifyOf(page: `#${string}`, titleKey: string, message: Message): void {
  const text = word(message, (key) => browser.i18n.getMessage(key));
  const content = { title: browser.i18n.getMessage(titleKey), message: text.slice(0, LONGEST_MESSAGE) };
  // The system may have no notifications to offer; the page itself says the same.
  browser.notifications.create(page, { type: "basic", iconUrl: "/icons/128.png", ...content }).catch(() => {});
}

export async function openPage(page: string): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL(`popup/tab.html${page}`) });
}
