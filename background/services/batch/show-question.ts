import browser from "webextension-polyfill";
import { tabById } from "../../platform/browser.ts";

/**
 * Brings the batch's page, which shows its question, in front of the tab that the batch works in. A user who saw only
 * the filled-in form would press its button, and the row would arrive twice.
 */
export async function showQuestion(batchId: string, workTabId: number): Promise<void> {
  const url = browser.runtime.getURL(`popup/tab.html#batches/${batchId}`);
  const [work, tabs] = await Promise.all([tabById(workTabId), browser.tabs.query({})]);
  // A tab in the batch's own window would hide the tab that the batch works in.
  const page = tabs.find((tab) => tab.url === url && tab.windowId !== work?.windowId);
  if (!page) return void (await browser.windows.create({ url, focused: true }));
  await browser.tabs.update(page.id, { active: true });
  await browser.windows.update(page.windowId as number, { focused: true, drawAttention: true });
}
