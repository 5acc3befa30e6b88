import browser from "webextension-polyfill";
import { sleep } from "../../src/base/async.ts";
import { Refusal } from "../../src/base/errors.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import { type ComputerHooks, HEAD_START_MS } from "../../src/ports/computer.ts";
import type { Notice } from "../../src/protocol/notices.ts";
import type { CursorMove } from "../../src/protocol/step.ts";
import { type Frame, PageUnreachable } from "../page/frame.ts";
import { Page } from "../page/page.ts";
import { catchEarlyDialogs } from "./early-dialogs.ts";
import { Navigation } from "./navigation.ts";
import { TabRequests } from "./requests/tab-requests.ts";
import { Traffic } from "./traffic.ts";

// Further frames are entered when the input or a screenshot reaches them.
const MOST_FRAMES_ENTERED_AHEAD = 10;
// Firefox refuses scripts for a moment while a tab changes process.
const ENTRY_RETRIES_MS = [20, 60, 150];

export interface TabHooks {
  runHooks(): ComputerHooks;
  onNotice(notice: Notice, tab: Tab): void;
  onAddress(): void;
}

/** One tab of a run: its documents, and what goes on in them. */
export class Tab {
  readonly page: Page;
  readonly navigation: Navigation;
  readonly traffic: Traffic;
  readonly requests: TabRequests;
  /** The documents that got input in this step. */
  readonly touched = new Set<Frame>();
  /** The ids of the frames that got input at any time in the run. */
  readonly acted = new Set<number>();
  /** The latest action, for the cursor. */
  cursorMove?: CursorMove;
  /** When a document that matters was last found too busy to answer. */
  busyAt = 0;
  #watching = false;
  /** Set while the documents have yet to be told that the step has ended. */
  #endStepTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly number: number,
    readonly id: number,
    public url: string,
    private readonly hooks: TabHooks,
  ) {
    this.navigation = new Navigation(id);
    this.traffic = new Traffic(id);
    this.requests = new TabRequests(id, () => this.url);
    this.page = new Page(id, {
      onNotice: (notice, frame) => this.#hear(notice, frame),
      onAttached: (frame) => this.#brief(frame),
      onBusy: (busy, frameId) => this.#noteBusy(busy, frameId),
    });
  }

  attach(signal: AbortSignal): void {
    this.requests.user.reset();
    this.page.attach(signal);
    this.traffic.follow(signal);
    if (__BROWSER__ === "firefox") catchEarlyDialogs(this.id, signal);
    this.navigation.follow(signal, {
      onCommit: (frameId) => this.#enter(frameId),
      onAddress: (url) => {
        this.url = url;
        this.hooks.onAddress();
      },
    });
  }

  /** What the tab starts from now on counts as caused by the step. */
  beginStep(): void {
    this.endStepNow();
    this.#watching = true;
    this.traffic.beginStep();
    for (const frame of this.page.entered()) this.#brief(frame);
  }

  endStep(): void {
    this.#watching = false;
    this.touched.clear();
    this.traffic.endStep();
    this.requests.endStep();
    // A page draws the cursor and the marks when it is told that the step has ended.
    this.#endStepTimer ??= setTimeout(() => this.endStepNow(), HEAD_START_MS);
  }

  detach(): void {
    this.endStepNow();
    this.page.detach();
    this.requests.user.watch();
  }

  /** Ends the run's part in the tab, which stays open. */
  close(): void {
    this.requests.user.reset();
    this.page.close();
  }

  /** Whatever needs the pages next calls this, so that the step ends before that work and not during it. */
  endStepNow(): void {
    if (!this.#endStepTimer) return;
    clearTimeout(this.#endStepTimer);
    this.#endStepTimer = undefined;
    for (const frame of this.page.entered()) this.#brief(frame);
    // The action has been shown, so a page that loads later only gets the cursor.
    if (this.cursorMove) this.cursorMove = { ...this.cursorMove, kind: "move", from: undefined };
  }

  async top(): Promise<Frame> {
    for (const delay of ENTRY_RETRIES_MS) {
      try {
        return await this.page.frame();
      } catch (error) {
        if (!(error instanceof PageUnreachable) || this.navigation.error || !/^https?:/.test(this.url)) throw error;
        await sleep(delay);
      }
    }
    return this.page.frame();
  }

  async navigate(url: string): Promise<void> {
    this.beginStep();
    const { changes } = this.navigation;
    await browser.tabs.update(this.id, { url }).catch((error: unknown) => {
      throw new Refusal(msg("addressRefused", { text: reasonOf(error) }));
    });
    if (changes === this.navigation.changes) this.navigation.expect();
  }

  /** The browser's own Back skips every page that no person has touched, so it serves only where no script can run. */
  async stepHistory(step: "back" | "forward"): Promise<void> {
    this.beginStep();
    const { changes } = this.navigation;
    const func = (delta: number): void => void setTimeout(() => history.go(delta));
    await browser.scripting
      .executeScript({ target: { tabId: this.id }, func, args: [step === "back" ? -1 : 1], injectImmediately: true })
      .catch(() => (step === "back" ? browser.tabs.goBack(this.id) : browser.tabs.goForward(this.id)))
      .catch(() => {
        throw new Refusal(msg(step === "back" ? "noBack" : "noForward"));
      });
    if (changes === this.navigation.changes) this.navigation.expect();
  }

  /** The sooner a document has its shims, the fewer of its dialogs and requests go unseen. */
  #enter(frameId: number): void {
    if (frameId === 0) this.traffic.reset();
    else if (this.page.entered().length > MOST_FRAMES_ENTERED_AHEAD) return;
    const entering = this.page.renew(frameId);
    entering.catch(() => (frameId === 0 ? this.top() : undefined)).catch(() => {});
  }

  /** As in a browser, only a page that has just had input may open a file chooser. */
  #hear(notice: Notice, frame: Frame): void {
    if (notice.type === "user-input") this.requests.user.note();
    if (notice.type === "gesture" && notice.chooser) {
      const isKin = (other: Frame): boolean =>
        other === frame || (other.origin === frame.origin && frame.origin !== "null");
      if (![...this.touched].some(isKin)) return;
      this.hooks.runHooks().onChooser({ tab: this.number, frameId: frame.frameId, document: frame.id });
    }
    this.hooks.onNotice(notice, this);
  }

  /** A frame that never got input is not waited for. */
  #noteBusy(busy: boolean, frameId: number): void {
    if (frameId !== 0 && !this.acted.has(frameId)) return;
    this.busyAt = performance.now();
    this.hooks.runHooks().onBusy(busy);
  }

  #brief(frame: Frame): void {
    const { attended, dialogPolicy } = this.hooks.runHooks();
    const stepOptions = { attended, dialogs: dialogPolicy(frame.address), cursorMove: this.cursorMove };
    frame.call(this.#watching ? "beginStep" : "endStep", stepOptions).catch(() => {});
  }
}
