// The browser doesn't say which tab began a download. So one counts if it begins soon after the user's input, and does
// not come from a page of another site than those that are recorded.
import browser, { type Downloads } from "webextension-polyfill";
import { siteOf } from "../../../src/gate/sites.ts";
import type { Download } from "../../../src/schema/file.ts";
import { downloadOf } from "../../computer/downloads.ts";
import { listen } from "../../platform/browser.ts";

// A server may take this long to make an export.
const LONGEST_DELAY_MS = 120_000;

export class RecordedDownloads {
  /** By id, the state in which each was last reported. */
  readonly #told = new Map<number, string>();
  readonly #since = new Date().toISOString();
  #inputAt?: number;

  constructor(
    private readonly isRecorded: (site: string) => boolean,
    private readonly report: (download: Download) => void,
    private readonly signal: AbortSignal,
  ) {
    listen(signal, browser.downloads.onCreated, () => void this.check());
    listen(signal, browser.downloads.onChanged, () => void this.check());
  }

  noteInput(): void {
    this.#inputAt = Date.now();
  }

  /** Firefox may not announce the first download of its session, so this is also called whenever a page has reported. */
  async check(): Promise<void> {
    if (this.#inputAt === undefined) return;
    const items = await browser.downloads.search({ startedAfter: this.#since }).catch(() => []);
    for (const item of items) {
      // Chromium names the file a moment after it has begun.
      if (this.signal.aborted || !item.filename || this.#told.get(item.id) === item.state) continue;
      if (!this.#told.has(item.id) && !this.#isUsers(item)) continue;
      this.#told.set(item.id, item.state);
      this.report(downloadOf(item));
    }
  }

  #isUsers({ startTime, referrer, url, byExtensionId }: Downloads.DownloadItem): boolean {
    const from = siteOf(referrer || (url.startsWith("blob:") ? url.slice("blob:".length) : ""));
    const isSoon = Date.parse(startTime) - (this.#inputAt ?? 0) < LONGEST_DELAY_MS;
    return isSoon && !byExtensionId && (!from || this.isRecorded(from));
  }
}
