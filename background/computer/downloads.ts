// The browser doesn't say which tab began a download. So one counts as the run's only if its address is one that a tab
// of the run has just asked for; the user's own downloads are never reported.

import browser, { type Downloads as Api, type WebRequest } from "webextension-polyfill";
import { msg } from "../../src/base/message.ts";
import type { ComputerHooks } from "../../src/ports/computer.ts";
import type { Download } from "../../src/schema/file.ts";
import { listen } from "../platform/browser.ts";
import { ChangeSignal } from "./change-signal.ts";
import type { Tab } from "./tab.ts";

// Chromium shortens the address of a download that is embedded in a link.
const COMPARED_LENGTH = 1000;
const MOST_ADDRESSES = 100;
const MOST_DOWNLOADS = 200;
const BEGINNING_MS = 1500;
const FINISHING_MS = 3000;
const NOT_BEGUN = msg("downloadHeld");

const keyOf = (url: string): string => url.slice(0, COMPARED_LENGTH).replace(/#.*/, "");

export class Downloads {
  /** The addresses asked for, each with that of the page that asked. */
  #asked = new Map<string, string>();
  #unfinished = new Map<number, { page: string; told?: string }>();
  #seen = new Set<number>();
  #expected?: { page: string; since: string; until: number };
  #begun?: { key: string; at: number };
  #changed = new ChangeSignal();
  #runHooks!: ComputerHooks;

  follow(runHooks: ComputerHooks, tabs: () => readonly Tab[]): void {
    const { signal } = runHooks;
    this.#runHooks = runHooks;
    const navigating = ({ tabId, url }: { tabId: number; url: string }): undefined => {
      const tab = tabs().find(({ id }) => id === tabId);
      if (tab) this.askedFor(url, tab.url);
    };
    listen(signal, browser.webNavigation.onBeforeNavigate, navigating);
    const pages = { urls: ["http://*/*", "https://*/*"], types: ["main_frame" as const, "sub_frame" as const] };
    listen(
      signal,
      browser.webRequest.onBeforeRedirect,
      ({ url, redirectUrl }) => this.#redirected(url, redirectUrl),
      pages,
    );
    const answered = ({ url, responseHeaders = [] }: WebRequest.OnHeadersReceivedDetailsType): undefined => {
      const page = this.#asked.get(keyOf(url));
      const isFile = responseHeaders.some(({ name, value }) =>
        /^content-disposition:\s*attachment/i.test(`${name}:${value}`),
      );
      if (isFile && page !== undefined) this.expect(url, page);
    };
    listen(signal, browser.webRequest.onHeadersReceived, answered, pages, ["responseHeaders"]);
    // An address that became a page is no download, and the user may well save that page.
    listen(signal, browser.webNavigation.onCommitted, ({ url }) => void this.#asked.delete(keyOf(url)));
    listen(signal, browser.downloads.onCreated, (item) => this.#created(item));
    listen(signal, browser.downloads.onChanged, ({ id }) => void this.#refresh(id));
    for (const id of this.#unfinished.keys()) void this.#refresh(id);
  }

  askedFor(url: string, page: string): void {
    this.#asked.set(keyOf(url), page);
    if (this.#asked.size > MOST_ADDRESSES) this.#asked.delete(this.#asked.keys().next().value as string);
  }

  /** A link that downloads was clicked, or a server has sent a file. */
  expect(url: string, page: string): void {
    this.askedFor(url, page);
    // The browser may have been quicker to tell than the page.
    if (this.#begun?.key === keyOf(url) && performance.now() < this.#begun.at + BEGINNING_MS) return;
    this.#expected = {
      page,
      since: new Date(Date.now() - FINISHING_MS).toISOString(),
      until: performance.now() + BEGINNING_MS,
    };
  }

  /** Gives a download that has just begun a moment to end, so that the model hears of it with the step that caused it. */
  async settled(): Promise<void> {
    await this.#wait();
    if (!this.#expected) return;
    // Firefox may not announce the first download of its session.
    for (const item of await browser.downloads.search({ startedAfter: this.#expected.since })) this.#created(item);
    if (this.#expected) this.#runHooks.onNotice({ type: "note", text: NOT_BEGUN }, this.#expected.page);
    this.#expected = undefined;
    await this.#wait();
  }

  async #wait(): Promise<void> {
    for (;;) {
      const finishing = this.#unfinished.size && this.#begun ? this.#begun.at + FINISHING_MS : 0;
      const left = Math.max(this.#expected?.until ?? 0, finishing) - performance.now();
      if (left <= 0) return;
      await this.#changed.wait(left, this.#runHooks.signal);
    }
  }

  #redirected(from: string, to: string): void {
    const page = this.#asked.get(keyOf(from));
    if (page !== undefined) this.askedFor(to, page);
  }

  #created({ id, url }: Api.DownloadItem): void {
    const page = this.#asked.get(keyOf(url));
    if (page === undefined || this.#seen.has(id) || this.#seen.size >= MOST_DOWNLOADS) return;
    this.#seen.add(id);
    this.#unfinished.set(id, { page });
    this.#expected = undefined;
    this.#begun = { key: keyOf(url), at: performance.now() };
    void this.#refresh(id);
  }

  async #refresh(id: number): Promise<void> {
    const [item] = this.#unfinished.has(id) ? await browser.downloads.search({ id }) : [];
    const known = this.#unfinished.get(id);
    if (!item || !known || this.#runHooks.signal.aborted) return;
    // Chromium names the file a moment after it has begun.
    if (item.state === known.told || (!item.filename && item.state === "in_progress")) return;
    known.told = item.state;
    if (item.state !== "in_progress") this.#unfinished.delete(id);
    this.#runHooks.onDownload(downloadOf(item), known.page);
    this.#changed.notify();
  }
}

export function downloadOf({
  id,
  filename,
  startTime,
  state,
  totalBytes,
  bytesReceived,
  fileSize,
}: Api.DownloadItem): Download {
  const name = filename.split(/[\\/]/).at(-1) ?? "";
  return { id, startedAt: Date.parse(startTime), name, state, bytes: Math.max(totalBytes, bytesReceived, fileSize, 0) };
}
