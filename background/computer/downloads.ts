// The browser doesn't say which tab began a download. So one counts as the run's only if its address is one that a tab
// of the run has just asked for; the user's own downloads are never reported.

import browser, { type Downloads as Api, type WebRequest } from "webextension-polyfill";
import { msg } from "../../src/base/message.ts";
import type { ComputerHooks, DownloadWatch } from "../../src/ports/computer.ts";
import type { Download } from "../../src/schema/file.ts";
import { listen } from "../platform/browser.ts";
import { ChangeSignal } from "./change-signal.ts";
import { DownloadNames } from "./download-names.ts";
import { copyFromPage } from "./made-files.ts";
import type { Tab } from "./tab.ts";

// Chromium shortens the address of a download that is embedded in a link.
const COMPARED_LENGTH = 1000;
const MOST_ADDRESSES = 100;
const MOST_DOWNLOADS = 5000;
/** A download that a page made is kept in memory, in case it is to be passed on. */
const MOST_COPIES = 5;
const BEGINNING_MS = 1500;
const FINISHING_MS = 3000;
const NOT_BEGUN = msg("downloadHeld");

const keyOf = (url: string): string => url.slice(0, COMPARED_LENGTH).replace(/#.*/, "");

/** Chromium lets a tab save one file without a person's click, until the browser itself loads a page there. */
const tabsThatSaved = new Set<number>();

export class Downloads implements DownloadWatch {
  readonly #names = new DownloadNames((url) => this.#isFromRun(url));
  /** The addresses whose file came in answer to a GET, and so can be asked for again. */
  #repeatable = new Set<string>();
  #copies = new Map<number, Promise<Blob | undefined>>();
  #tabs: () => readonly Tab[] = () => [];
  #followedSince = "";
  /** The addresses asked for, each with that of the page that asked. */
  #asked = new Map<string, string>();
  #unfinished = new Map<number, { page: string; told?: string }>();
  #seen = new Set<number>();
  #expected?: { key: string; page: string; since: string; until: number };
  #begun?: { key: string; at: number };
  #changed = new ChangeSignal();
  #runHooks!: ComputerHooks;

  follow(runHooks: ComputerHooks, tabs: () => readonly Tab[]): void {
    const { signal } = runHooks;
    this.#runHooks = runHooks;
    this.#tabs = tabs;
    this.#followedSince ||= new Date().toISOString();
    this.#names.listen(signal);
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
    const answered = (reply: WebRequest.OnHeadersReceivedDetailsType): undefined => {
      const { url, method, statusCode, responseHeaders = [] } = reply;
      const page = this.#asked.get(keyOf(url));
      const isFile = responseHeaders.some(({ name, value }) =>
        /^content-disposition:\s*attachment/i.test(`${name}:${value}`),
      );
      if (page === undefined) return;
      if (method === "GET") this.#repeatable.add(keyOf(url));
      else this.#repeatable.delete(keyOf(url));
      if (isFile && statusCode === 200) this.expect(url, page);
    };
    listen(signal, browser.webRequest.onHeadersReceived, answered, pages, ["responseHeaders"]);
    // An address that became a page is no download, and the user may well save that page.
    listen(signal, browser.webNavigation.onCommitted, ({ url }) => {
      this.#asked.delete(keyOf(url));
      if (this.#expected?.key === keyOf(url)) this.#expected = undefined;
    });
    listen(signal, browser.downloads.onCreated, (item) => this.#created(item));
    listen(signal, browser.downloads.onChanged, ({ id }) => void this.#refresh(id));
    for (const id of this.#unfinished.keys()) void this.#refresh(id);
  }

  askedFor(url: string, page: string): void {
    this.#asked.set(keyOf(url), page);
    if (this.#asked.size > MOST_ADDRESSES) this.#asked.delete(this.#asked.keys().next().value as string);
  }

  /** A link that downloads was clicked. */
  followedLink(url: string, page: string): void {
    this.#repeatable.add(keyOf(url));
    this.expect(url, page);
  }

  /** A file is on its way, which the browser should begin to save. */
  expect(url: string, page: string): void {
    this.askedFor(url, page);
    // The browser may have been quicker to tell than the page.
    if (this.#begun?.key === keyOf(url) && performance.now() < this.#begun.at + BEGINNING_MS) return;
    this.#expected = {
      key: keyOf(url),
      page,
      since: new Date(Date.now() - FINISHING_MS).toISOString(),
      until: performance.now() + BEGINNING_MS,
    };
  }

  /** Gives a download that has just begun a moment to end, so that the model hears of it with the step that caused it. */
  async settled(): Promise<void> {
    await this.#wait();
    if (!this.#expected) return;
    await this.#findUnannounced(this.#expected.since);
    if (this.#expected) this.#runHooks.onNotice({ type: "note", text: NOT_BEGUN }, this.#expected.page);
    this.#expected = undefined;
    await this.#wait();
  }

  async isHeld(): Promise<boolean> {
    const isWorthAsking = this.#expected || (__BROWSER__ === "firefox" && this.#names.pathOf);
    if (isWorthAsking) await this.#findUnannounced(this.#followedSince);
    // Chromium names a file, and so it is reported, only once it knows where the file goes.
    return !!this.#expected || [...this.#unfinished.values()].some(({ told }) => !told);
  }

  async progressOf(download: Download): Promise<Pick<Download, "state" | "bytes">> {
    const item = await itemOf(download);
    if (!item) return { state: "interrupted", bytes: 0 };
    return { state: item.state, bytes: item.state === "complete" ? downloadOf(item).bytes : item.bytesReceived };
  }

  async needsReload(): Promise<boolean> {
    return this.#tabs().some(({ id }) => tabsThatSaved.delete(id));
  }

  nameNext(pathOf: ((own: string) => string) | undefined): void {
    this.#names.pathOf = pathOf;
    this.#names.listen(this.#runHooks.signal);
  }

  wasNamed({ id }: Download): boolean {
    return this.#names.named.has(id);
  }

  /** An extension can't read a file on disk. So this is the page's own copy, or else the address to ask again. */
  async sourceOf(download: Download): Promise<Blob | string | undefined> {
    const item: (Api.DownloadItem & { finalUrl?: string }) | undefined = await itemOf(download);
    const url = item?.finalUrl ?? item?.url ?? "";
    if (!/^https?:/.test(url)) return this.#copies.get(download.id);
    return [url, item?.url ?? ""].some((each) => this.#repeatable.has(keyOf(each))) ? url : undefined;
  }

  #isFromRun(url: string): boolean {
    // The browser may be quicker to tell of a script's file than the page is.
    const isMadeHere = this.#tabs().some((tab) => url.startsWith(`blob:${URL.parse(tab.url)?.origin}/`));
    return isMadeHere || this.#asked.has(keyOf(url));
  }

  /** Firefox may not announce the first download of its session. */
  async #findUnannounced(startedAfter: string): Promise<void> {
    for (const item of await browser.downloads.search({ startedAfter })) this.#created(item);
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
    if (__BROWSER__ === "chrome") for (const tab of this.#tabs()) tabsThatSaved.add(tab.id);
    if (!/^https?:/.test(url)) this.#copies.set(id, copyFromPage(this.#tabs()));
    if (this.#copies.size > MOST_COPIES) this.#copies.delete(this.#copies.keys().next().value as number);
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

/** The browser may give an old download's id to another after a restart. */
export async function itemOf({ id, startedAt }: Download): Promise<Api.DownloadItem | undefined> {
  return (await browser.downloads.search({ id })).find(({ startTime }) => Date.parse(startTime) === startedAt);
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
