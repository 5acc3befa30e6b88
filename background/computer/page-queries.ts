// The tab without pixels, as a routine needs it. Nothing here waits on a page's frames or timers while it is hidden.

import browser from "webextension-polyfill";
import { sleep, withDeadline } from "../../src/base/async.ts";
import { Blocked } from "../../src/base/errors.ts";
import { type Message, msg } from "../../src/base/message.ts";
import type { FindResult, PageMessages, PageQueries, PageValues, Searching } from "../../src/ports/computer.ts";
import type { Query } from "../../src/protocol/targets.ts";
import { DocumentGone, type Frame, PageUnreachable, PageUnresponsive } from "../page/frame.ts";
import { innermost } from "../page/page.ts";
import { abandonPage } from "./abandon-page.ts";
import { search } from "./search.ts";
import { settle } from "./settle.ts";
import type { Tab } from "./tab.ts";
import type { Tabs } from "./tabs.ts";
import { valuesIn } from "./values.ts";

const LONGEST_LOAD_MS = 45_000;
const LONGEST_WORK_MS = 4000;
const LONGEST_BYSTANDER_MS = 1000;
const MOST_DOCUMENTS = 10;

export class TabQueries implements PageQueries {
  #loaded = new WeakSet<Frame>();

  constructor(
    private readonly tabs: Tabs,
    private readonly signal: () => AbortSignal,
    /** The page was just looked at, so the coming action need not wait for it again. */
    private readonly onReady: () => void,
  ) {}

  async find(query: Query, searching: Searching): Promise<FindResult> {
    const tab = await this.tabs.current();
    const result = tab.navigation.pending ? undefined : await unlessLeft(search(tab, query, searching));
    this.onReady();
    const trouble = result ? undefined : await this.trouble();
    return { count: 0, ...result, url: tab.url, busy: isBusy(tab), trouble };
  }

  async words(mayShow: (url: string) => boolean, plainText: boolean): Promise<PageMessages> {
    const tab = await this.tabs.current();
    const top = await unlessLeft(tab.top());
    const read = async (frame: Frame) => (mayShow(frame.address) ? frame.call("words", { plainText }) : undefined);
    const inner = tab.page.entered().filter((frame) => frame !== top && tab.acted.has(frame.frameId));
    const [own, ...others] = await Promise.all([
      top && unlessLeft(read(top)),
      ...inner.map((frame) =>
        withDeadline(read(frame), LONGEST_BYSTANDER_MS, () => new Error()).catch(() => undefined),
      ),
    ]);
    const all = [own, ...others].filter((words) => !!words);
    return {
      url: own?.url ?? tab.url,
      document: top?.id ?? "",
      lines: all.flatMap(({ lines }) => lines),
      asksPassword: all.some(({ asksPassword }) => asksPassword),
      busy: isBusy(tab),
    };
  }

  async values(mayShow: (url: string) => boolean, withinMs: number): Promise<PageValues> {
    const tab = await this.tabs.current();
    const shown = await unlessLeft(valuesIn(tab.page, mayShow, withinMs));
    return { url: tab.url, values: [], rows: [], ...shown, busy: !shown || isBusy(tab) };
  }

  async waitUntilSettled(fully: boolean): Promise<void> {
    let tab: Tab;
    do {
      tab = await this.tabs.current();
      const inView = await this.#arrive(tab);
      if (fully && inView) await unlessLeft(settle(tab, this.signal()));
    } while (tab !== (await this.tabs.current()));
    // What still goes on now is the page's own doing, and is not waited for again.
    if (fully && !tab.navigation.pending) tab.endStep();
    tab.beginStep();
    this.onReady();
  }

  async leaveField(): Promise<void> {
    const route = await unlessLeft((await this.tabs.current()).page.routeToFocus());
    if (route) await unlessLeft(innermost(route).frame.call("leaveField"));
  }

  async abandonPage(): Promise<void> {
    await abandonPage((await this.tabs.current()).id, this.signal());
  }

  async document(): Promise<string> {
    return (await unlessLeft((await this.tabs.current()).top()))?.id ?? "";
  }

  async reload(): Promise<void> {
    const tab = await this.tabs.current();
    tab.navigation.expect();
    await browser.tabs.reload(tab.id);
  }

  async trouble(): Promise<Message | undefined> {
    const { error, pending } = (await this.tabs.current()).navigation;
    return error && !pending ? msg("pageUnloaded", { text: error }) : undefined;
  }

  /** Waits for the document and its requests, and says whether it is in view. */
  async #arrive(tab: Tab): Promise<boolean> {
    const { navigation, traffic } = tab;
    const signal = this.signal();
    const deadline = performance.now() + LONGEST_LOAD_MS;
    for (let documents = 0; documents < MOST_DOCUMENTS && (await navigation.ended(deadline, signal)); documents++) {
      const { changes } = navigation;
      const state = await unlessLeft(this.#glance(tab));
      if (state?.leaving && changes === navigation.changes) navigation.expect();
      await traffic.quiet(performance.now() + LONGEST_WORK_MS, signal);
      await traffic.compiled(signal);
      if (navigation.pending || changes !== navigation.changes) continue;
      if (state || navigation.error || !/^https?:/.test(tab.url)) return !!state && !state.hidden;
      await sleep(20, signal);
    }
    return false;
  }

  async #glance(tab: Tab): Promise<{ leaving: boolean; hidden: boolean }> {
    const top = await tab.top();
    if (!this.#loaded.has(top)) {
      // An image that never comes must not hold up a form that is there.
      await withDeadline(top.call("loaded"), LONGEST_WORK_MS, () => new Error()).catch(() => {});
      this.#loaded.add(top);
    }
    const [{ leaving }, { hidden }] = await Promise.all([top.call("settle", { ms: 0 }), top.call("measure")]);
    return { leaving, hidden };
  }
}

const isBusy = ({ navigation, traffic }: Tab): boolean => navigation.pending || traffic.underWay;

/** Gives undefined if the document has navigated away or cannot be entered. */
async function unlessLeft<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DocumentGone || error instanceof PageUnreachable) return undefined;
    throw error instanceof PageUnresponsive ? new Blocked() : error;
  }
}
