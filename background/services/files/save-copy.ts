import browser from "webextension-polyfill";
import { sleep } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { Download } from "../../../src/schema/file.ts";

const POLL_MS = 25;

/** Saves the copy at a path inside the browser's folder for downloads, and deletes the original. Gives the copy's name. */
export async function saveInPlaceOf(
  original: Download,
  copy: Blob,
  path: string,
  signal: AbortSignal,
): Promise<string> {
  // Chromium's service worker has no addresses for blobs.
  const url =
    URL.createObjectURL?.(copy) ?? `data:${copy.type};base64,${new Uint8Array(await copy.arrayBuffer()).toBase64()}`;
  try {
    const id = await browser.downloads.download({ url, filename: path, conflictAction: "uniquify", saveAs: false });
    for (; ; await sleep(POLL_MS, signal)) {
      const [item] = await browser.downloads.search({ id });
      if (item?.state === "in_progress") continue;
      if (item?.state !== "complete") throw new MessageError(msg("downloadBroke", { name: JSON.stringify(path) }));
      // If the original can't be deleted, the user merely has the file twice.
      await browser.downloads.removeFile(original.id).catch(() => {});
      return item.filename.replace(/.*[\\/]/, "");
    }
  } finally {
    URL.revokeObjectURL?.(url);
  }
}
