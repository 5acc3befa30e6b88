import browser from "webextension-polyfill";

/** Opens a window with one blank tab, and returns that tab's id. */
export async function openOwnWindow(focused: boolean): Promise<number> {
  const { tabs } = await browser.windows.create({ url: "about:blank", focused });
  return tabs?.[0]?.id as number;
}

/** Leaves the browser's last window open, since the browser would quit with it. */
export async function closeOwnTabs(tabIds: number[]): Promise<void> {
  const open = (await browser.tabs.query({})).map(({ id }) => id as number);
  const own = open.filter((id) => tabIds.includes(id));
  // The user may be closing them too.
  if (own.length < open.length) await browser.tabs.remove(own).catch(() => {});
}
