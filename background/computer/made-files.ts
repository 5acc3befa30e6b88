import type { Tab } from "./tab.ts";

/** The file that one of these tabs' scripts has just made and offered as a download. Only its document can read it. */
export async function copyFromPage(tabs: readonly Tab[]): Promise<Blob | undefined> {
  const frames = tabs.flatMap((tab) => tab.page.entered().filter(({ frameId }) => !frameId || tab.acted.has(frameId)));
  const copies = await Promise.all(frames.map((frame) => frame.call("takeMadeFile").catch(() => null)));
  const copy = copies.find(Boolean);
  return copy ? new Blob([Uint8Array.fromBase64(copy.data)], { type: copy.type }) : undefined;
}
