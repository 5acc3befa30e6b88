import browser from "webextension-polyfill";
import { messageDraft, NEW_TASK } from "../../../src/protocol/drafts.ts";
import type { TableDraft } from "../../../src/protocol/in-page.ts";
import type { Run } from "../../../src/run/run.ts";
import { listen } from "../../platform/browser.ts";
import type { InPagePopup, SessionMemory } from "../../platform/session-memory.ts";
import type { UiPorts } from "../../platform/ui-ports.ts";
import type { Drafts } from "../drafts.ts";
import { isUnfinished, type Runs } from "../runs.ts";
import { storedKey } from "./drafts.ts";
import { mountFrame, unmountFrame } from "./frame.ts";

/** The open in-page popups, at most one in each tab. Each follows its run from page to page, and from tab to tab. */
export class InPagePopups {
  #listening?: AbortController;
  /** These popups have lost their page, and are mounted again once the run's step is over. */
  readonly #unmounted = new WeakSet<InPagePopup>();
  readonly #currentTabs = new WeakMap<Run, number>();

  constructor(
    private readonly runs: Runs,
    private readonly uiPorts: UiPorts,
    private readonly session: SessionMemory,
    private readonly drafts: Drafts,
  ) {
    this.#listen();
  }

  in(tabId: number | undefined): InPagePopup | undefined {
    return this.#all.find((popup) => popup.tabId === tabId);
  }

  /** `quote` is added to the text that the user has yet to send. `table` is shown to be copied. */
  async open(tabId: number, quote?: string, table?: TableDraft): Promise<void> {
    const popup: InPagePopup = Object.assign(this.in(tabId) ?? { tabId, token: "" }, { table });
    const unfinished = this.runs.summaries().filter(isUnfinished);
    popup.runId = unfinished.find(({ place }) => this.#holds(place, tabId))?.id;
    const key = storedKey(popup.runId ? messageDraft(popup.runId) : `${NEW_TASK}/task`, popup);
    if (quote) void this.drafts.change({ [key]: `${this.drafts.all[key] ?? ""}${quote}` });
    this.#set([...this.#without(popup), popup]);
    await this.#mount(popup, true).catch(() => {
      this.#set(this.#without(popup));
      throw new Error(browser.i18n.getMessage("page_closed"));
    });
  }

  async close(popup: InPagePopup): Promise<void> {
    this.#set(this.#without(popup));
    await unmountFrame(popup.tabId);
  }

  change(popup: InPagePopup, changes: Partial<InPagePopup>): void {
    Object.assign(popup, changes);
    this.#set(this.#all);
    if ("runId" in changes) this.uiPorts.tell({ type: "in-page", tabId: popup.tabId });
  }

  follow(run: Run): void {
    if (!this.#all.length) return;
    const { journal, state, ended } = run;
    for (const popup of this.#all) {
      const adopts = !ended && popup.runId !== journal.id && this.#holds(state.place, popup.tabId);
      if (adopts) this.change(popup, { runId: journal.id });
    }
    const own = this.#all.filter(({ runId }) => runId === journal.id);
    if (!own[0] || isMidStep(run)) return;
    const tabId = state.place?.tabs.find(({ number }) => number === state.place?.current)?.id;
    const switched = tabId !== this.#currentTabs.get(run) && !this.in(tabId) && this.#holds(state.place, tabId);
    if (tabId !== undefined) this.#currentTabs.set(run, tabId);
    if (switched) {
      void unmountFrame(own[0].tabId);
      this.change(own[0], { tabId });
      this.#unmounted.add(own[0]);
    }
    // On a page that is closed to extensions, mounting fails and the popup waits for the next page.
    for (const popup of own) if (this.#unmounted.has(popup)) this.#mount(popup, false).catch(() => {});
  }

  #mount(popup: InPagePopup, focus: boolean): Promise<void> {
    this.#unmounted.delete(popup);
    this.change(popup, { token: crypto.randomUUID() });
    return mountFrame(popup.tabId, { token: popup.token, corner: popup.corner, focus });
  }

  /** A popup with no task under way closes when its page is left. */
  #pageLeft(tabId: number, closed: boolean): void {
    const popup = this.in(tabId);
    if (!popup) return;
    const summary = this.runs.summaries().find(({ id }) => id === popup.runId);
    const run = this.runs.live.get(popup.runId ?? "")?.run;
    if (!summary || !isUnfinished(summary)) this.#set(this.#without(popup));
    else if (closed || (run && isMidStep(run))) this.#unmounted.add(popup);
    else this.#mount(popup, false).catch(() => {});
  }

  get #all(): InPagePopup[] {
    return this.session.contents.popups;
  }

  #without(popup: InPagePopup): InPagePopup[] {
    return this.#all.filter((each) => each !== popup);
  }

  #holds(place: Run["state"]["place"], tabId?: number): boolean {
    return place?.session === this.session.contents.id && place.tabs.some(({ id }) => id === tabId);
  }

  #set(popups: InPagePopup[]): void {
    void this.session.set({ popups });
    this.#listen();
  }

  /** Listens to navigations only while there are popups, since each event would wake the background. */
  #listen(): void {
    if (!this.#all.length) this.#listening?.abort();
    else if (this.#listening?.signal.aborted ?? true) {
      this.#listening = new AbortController();
      const { signal } = this.#listening;
      listen(signal, browser.tabs.onRemoved, (tabId) => this.#pageLeft(tabId, true));
      listen(signal, browser.webNavigation.onCommitted, ({ tabId, frameId }) => {
        if (!frameId) this.#pageLeft(tabId, false);
      });
    }
  }
}

/** Loading a frame now would hold up the page's own load, and with it the screenshot. */
function isMidStep({ working, activity }: Run): boolean {
  return working && (activity?.kind ?? "acting") === "acting";
}
