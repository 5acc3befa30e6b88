import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { Refusal } from "../../src/base/errors.ts";
import { type Message, msg, reasonOf } from "../../src/base/message.ts";
import { parseWebAddress } from "../../src/gate/sites.ts";
import type { ComputerHooks, TabInfo } from "../../src/ports/computer.ts";
import type { Notice } from "../../src/protocol/notices.ts";
import type { RunTabs } from "../../src/schema/log.ts";
import { listen, tabById } from "../platform/browser.ts";
import { Downloads } from "./downloads.ts";
import { findTabs } from "./find-tabs.ts";
import { RunRequests } from "./requests/run-requests.ts";
import { Tab } from "./tab.ts";

const START_TAB = 1;
const MOST_TABS = 20;
// Like the browser's popup blocker, which allows a page a new tab only just after a press.
const OPENING_WINDOW_MS = 5000;

/** The tabs that a run owns: the one it started in, and those opened from there. */
export class Tabs {
  readonly downloads = new Downloads();
  readonly requests = new RunRequests();
  #tabs: Tab[] = [];
  #current?: Tab;
  #lastNumber = 0;
  #opening: Promise<unknown> = Promise.resolve();
  #mayOpenUntil = 0;
  #runHooks!: ComputerHooks;

  constructor(private readonly session: string) {}

  /** A page that is no longer open is opened again, in `spareTabId` if that is free. */
  async attach(place: RunTabs, runHooks: ComputerHooks, spareTabId?: number): Promise<void> {
    const { signal } = runHooks;
    const { found, current, reopen } = await findTabs(place, this.session, spareTabId);
    signal.throwIfAborted();
    this.#runHooks = runHooks;
    const known = this.#tabs;
    this.#tabs = found.map(({ number, id, url }) => {
      const tab = known.find((each) => each.id === id && each.number === number) ?? this.#create(number, id, url);
      tab.url = url;
      return tab;
    });
    for (const tab of known) if (!this.#tabs.includes(tab)) this.#release(tab);
    this.#lastNumber = Math.max(this.#lastNumber, ...place.tabs.map(({ number }) => number));
    this.#current = this.#numbered(current);
    for (const tab of this.#tabs) tab.attach(signal);
    this.downloads.follow(runHooks, () => this.#tabs);
    listen(signal, browser.tabs.onRemoved, (tabId) => this.#drop(tabId));
    listen(signal, browser.webNavigation.onCreatedNavigationTarget, ({ sourceTabId, tabId, url }) => {
      // Firefox opens a PDF that a page has downloaded, and that tab is no part of the task.
      if (url.startsWith("file:")) return;
      const opener = this.#tabs.find(({ id }) => id === sourceTabId);
      if (opener) this.downloads.askedFor(url, opener.url);
      if (opener) this.#adopt(tabId, url);
    });
    this.#report();
    this.requests.start(runHooks.requests);
    await Promise.all(this.#tabs.map((tab) => this.requests.add(tab.requests)));
    signal.throwIfAborted();
    if (reopen) await this.#current.navigate(reopen);
    else if (found.find(({ number }) => number === current)?.blank) this.#current.navigation.assume();
  }

  get all(): readonly Tab[] {
    return this.#tabs;
  }

  /** Resolves once the tab that a page has just asked for has opened. */
  async current(): Promise<Tab> {
    await this.#opening;
    if (!this.#current) throw new MessageError(msg("runTabClosed"));
    return this.#current;
  }

  /** The coming input may make the page open one tab. */
  allowOpening(): void {
    this.#mayOpenUntil = performance.now() + OPENING_WINDOW_MS;
  }

  async list(): Promise<TabInfo[]> {
    const current = await this.current();
    const infos = this.#tabs.map(async (tab) => {
      const { url = tab.url, title = "" } = (await tabById(tab.id)) ?? {};
      return { number: tab.number, url, title, current: tab === current };
    });
    return Promise.all(infos);
  }

  async open(url: string, opener: Tab): Promise<void> {
    if (this.#tabs.length >= MOST_TABS) throw new Refusal(msg("tabCount", { count: MOST_TABS }));
    this.downloads.askedFor(url, opener.url);
    const { active, index, windowId } = await browser.tabs.get(opener.id);
    const beside = { windowId, index: index + 1, openerTabId: opener.id };
    const inPopup = (await browser.windows.get(windowId as number)).type !== "normal";
    const { id } = await browser.tabs.create({ url, active, ...(inPopup ? {} : beside) });
    this.#adopt(id as number, url);
  }

  async switchTo(number: number): Promise<void> {
    const tab = this.#numbered(number);
    const inFront = (await tabById((await this.current()).id))?.active;
    if (inFront) await browser.tabs.update(tab.id, { active: true });
    this.#select(tab);
  }

  async close(number: number): Promise<void> {
    const tab = this.#numbered(number);
    const other = this.#tabs.findLast((each) => each !== tab);
    if (number === START_TAB || !other) throw new Refusal(msg("tabStays"));
    if (tab === this.#current) await this.switchTo(other.number);
    await browser.tabs.remove(tab.id);
    this.#drop(tab.id);
  }

  #create(number: number, id: number, url: string): Tab {
    return new Tab(number, id, url, {
      runHooks: () => this.#runHooks,
      onAddress: () => this.#report(),
      onNotice: (notice, tab) => this.#hear(notice, tab),
    });
  }

  #hear(notice: Notice, tab: Tab): void {
    const note = (text: Message): void => this.#runHooks.onNotice({ type: "note", text }, tab.url);
    if (this.#runHooks.signal.aborted) return;
    if (notice.type === "download") this.downloads.followedLink(notice.url, tab.url);
    else if (notice.type !== "open") this.#runHooks.onNotice(notice, tab.url);
    else if (performance.now() > this.#mayOpenUntil) note(msg("tabUnasked"));
    else if (!parseWebAddress(notice.url) || !this.#runHooks.mayOpen(notice.url)) {
      note(msg("tabForbidden"));
    } else {
      this.#mayOpenUntil = 0;
      this.requests.openFrom(tab.requests, notice.url, () => {
        this.#opening = this.open(notice.url, tab).catch((error) =>
          note(msg("tabNotOpened", { detail: reasonOf(error) })),
        );
      });
    }
  }

  #adopt(id: number, url: string): void {
    if (this.#runHooks.signal.aborted || this.#tabs.some((tab) => tab.id === id)) return;
    const tab = this.#create(++this.#lastNumber, id, url);
    this.#tabs.push(tab);
    tab.attach(this.#runHooks.signal);
    tab.navigation.assume();
    this.#opening = Promise.all([this.#opening, this.requests.add(tab.requests)]);
    this.#select(tab);
  }

  #drop(id: number): void {
    const closed = this.#tabs.find((tab) => tab.id === id);
    if (!closed) return;
    this.#release(closed);
    this.#tabs = this.#tabs.filter((tab) => tab !== closed);
    const last = this.#tabs.at(-1);
    if (closed !== this.#current) this.#report();
    else if (!last) this.#current = undefined;
    else {
      this.#select(last);
      const text = msg("tabClosed", { closed: closed.number, current: last.number });
      this.#runHooks.onNotice({ type: "note", text }, last.url);
    }
  }

  #release(tab: Tab): void {
    this.requests.remove(tab.requests);
    tab.close();
  }

  #select(tab: Tab): void {
    this.#current?.endStep();
    this.#current = tab;
    tab.beginStep();
    this.#report();
  }

  #numbered(number: number): Tab {
    const tab = this.#tabs.find((each) => each.number === number);
    if (!tab) throw new Refusal(msg("noSuchTab", { number }));
    return tab;
  }

  #report(): void {
    if (!this.#current) return;
    const tabs = this.#tabs.map(({ number, id, url }) => ({ number, id, url }));
    this.#runHooks.onPlace({ session: this.session, tabs, current: this.#current.number });
  }
}
