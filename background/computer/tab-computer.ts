import { sleep } from "../../src/base/async.ts";
import { Blocked, Refusal } from "../../src/base/errors.ts";
import { type Message, msg } from "../../src/base/message.ts";
import type {
  Aim,
  Computer,
  ComputerHooks,
  Framing,
  Masking,
  PageError,
  PageOutline,
  PerformOptions,
  Picture,
  Reading,
  TabInfo,
  TurnSoFar,
  View,
} from "../../src/ports/computer.ts";
import type { InputAction } from "../../src/schema/actions.ts";
import type { RunTabs } from "../../src/schema/log.ts";
import type { Viewport } from "../../src/schema/turn.ts";
import { InputDriver } from "../input/driver.ts";
import { DocumentGone, PageUnreachable, PageUnresponsive } from "../page/frame.ts";
import { innermost, type Page, type Route } from "../page/page.ts";
import { aimAlong, aimAt, guessAim, type RecentAim, standsForKeys } from "./aim.ts";
import { cursorMoveOf } from "./cursor-move.ts";
import type { Downloads } from "./downloads.ts";
import { TabFiles } from "./files.ts";
import { look } from "./look.ts";
import { outlineTab } from "./outline.ts";
import { consoleErrorsIn } from "./page-errors.ts";
import { TabQueries } from "./page-queries.ts";
import { standIn } from "./picture.ts";
import { readTab } from "./read.ts";
import { settle } from "./settle.ts";
import type { TabAccess } from "./tab-access.ts";
import { TabTables } from "./tables.ts";
import { Tabs } from "./tabs.ts";
import { untilTyped } from "./user-typing.ts";

/** A page whose synchronous request is held can't answer until that request has its own answer. */
const LONGEST_ATTACH_MS = 2000;

/** The run's tabs in the real browser. */
export class TabComputer implements Computer {
  /** For the next time the run attaches: a tab to use if the run's own is gone, and a page to go to first. */
  next: { spareTabId?: number; url?: string } = {};
  readonly queries: TabQueries;
  readonly #tabs: Tabs;
  readonly #input = new InputDriver();
  #runHooks!: ComputerHooks;
  #settled = false;
  #recent?: RecentAim;
  readonly #access: TabAccess = {
    runHooks: () => this.#runHooks,
    use: async (work) => {
      this.#settled = false;
      return work(await this.#tabs.current()).catch((error: unknown) => Promise.reject(explained(error)));
    },
  };
  readonly tables = new TabTables(this.#access);
  readonly files = new TabFiles(this.#access);

  constructor(session: string) {
    this.#tabs = new Tabs(session);
    const onReady = (): void => {
      this.#settled = true;
    };
    this.queries = new TabQueries(this.#tabs, () => this.#runHooks.signal, onReady);
  }

  get downloads(): Downloads {
    return this.#tabs.downloads;
  }

  async attach(place: RunTabs, runHooks: ComputerHooks): Promise<void> {
    const { spareTabId, url } = this.next;
    this.next = {};
    this.#runHooks = runHooks;
    this.#settled = false;
    await this.#tabs.attach(place, runHooks, spareTabId);
    if (url) return this.navigate(url);
    const tab = await this.#tabs.current();
    tab.beginStep();
    // A held request is about to get its answer, and a page that alerts about it must find the shims in place.
    const attaching = tab.page.entered().map((frame) => frame.attach());
    await Promise.race([Promise.allSettled(attaching), sleep(LONGEST_ATTACH_MS)]);
  }

  detach(): void {
    for (const tab of this.#tabs.all) tab.detach();
  }

  close(): void {
    this.#tabs.requests.close();
    for (const tab of this.#tabs.all) tab.close();
  }

  async aim(action: InputAction, seen?: Viewport, turn?: TurnSoFar, marks?: boolean): Promise<Aim> {
    try {
      await untilTyped((await this.#tabs.current()).id, this.#runHooks.signal);
      if (!this.#settled) await settle(await this.#tabs.current(), this.#runHooks.signal);
      const aim = await aimAt(await this.#tabs.current(), action, seen, turn, marks);
      this.#recent = { action, aim, at: performance.now() };
      return aim;
    } catch (error) {
      throw explained(error);
    }
  }

  async perform(action: InputAction, { confirm, secret, redact }: PerformOptions): Promise<void> {
    const { signal, onNotice, dialogPolicy } = this.#runHooks;
    const tab = await this.#tabs.current();
    const note = (text: Message): void => onNotice({ type: "note", text }, tab.url);
    let pressed = false;
    const beforePress = async (route: Route, guess?: Promise<Aim>): Promise<void> => {
      const { frame } = innermost(route);
      const confirming = route.filter(({ frame }) => dialogPolicy(frame.address).approved);
      await Promise.all(confirming.map(({ frame }) => frame.injectDialogWords()));
      const guessHolds = route.length === 1 && !confirming.length;
      confirm(await ((guessHolds && guess) || aimAlong(route, action)));
      if (secret) await frame.call("taint");
      for (const placed of route) tab.touched.add(placed.frame);
      tab.acted.add(frame.frameId);
      this.#tabs.allowOpening();
      tab.requests.noteInput();
      pressed = true;
    };
    const beforeKeys = async (): Promise<Route> => {
      const top = await tab.page.top();
      const recent = this.#recent;
      if (recent?.aim.documents[0]?.id === top.frame.id && standsForKeys(recent, action)) {
        await beforePress([top], Promise.resolve(recent.aim));
        return [top];
      }
      const routing = tab.page.routeToFocus(top);
      const guess = guessAim(tab.page, top, action);
      await beforePress(await routing, guess);
      return routing;
    };
    this.#settled = false;
    tab.cursorMove = cursorMoveOf(action, tab.cursorMove);
    tab.beginStep();
    try {
      const context = { page: tab.page, signal, note, beforePress, beforeKeys, redact };
      await tab.requests.untilDoneOrFrozen(this.#input.perform(action, context));
    } catch (error) {
      const left = error instanceof DocumentGone || error instanceof PageUnreachable;
      if (!pressed || !left) throw explained(error);
      note(msg("changedDuring"));
    }
  }

  async wait(seconds = 1): Promise<void> {
    this.#settled = false;
    await sleep(seconds * 1000, this.#runHooks.signal);
  }

  async look(mayShow: (url: string) => boolean, masking: Masking, framing: Framing = "screen"): Promise<View> {
    const runHooks = this.#runHooks;
    const view = await look({ tabs: this.#tabs, runHooks, mayShow, masking, framing }).catch((error: unknown) => {
      throw explained(error);
    });
    await this.#tabs.downloads.settled();
    runHooks.signal.throwIfAborted();
    (await this.#tabs.current()).endStep();
    this.#settled = true;
    return view;
  }

  read(mayShow: (url: string) => boolean): Promise<Reading> {
    return this.#read((page) => readTab(page, mayShow));
  }

  outline(mayShow: (url: string) => boolean): Promise<PageOutline> {
    return this.#read((page) => outlineTab(page, mayShow));
  }

  errors(mayShow: (url: string) => boolean): Promise<{ url: string; errors: PageError[] }> {
    return this.#read(async (page) => {
      const { url, traffic } = await this.#tabs.current();
      return { url, errors: [...(await consoleErrorsIn(page, mayShow)), ...traffic.failures.of(mayShow)] };
    });
  }

  async #read<Result>(read: (page: Page) => Promise<Result>): Promise<Result> {
    try {
      if (!this.#settled) await settle(await this.#tabs.current(), this.#runHooks.signal);
      return await read((await this.#tabs.current()).page);
    } catch (error) {
      throw error instanceof DocumentGone ? new Refusal(msg("changedReading")) : explained(error);
    }
  }

  standIn(): Promise<Picture> {
    return standIn(this.#runHooks.imageFormat);
  }

  async navigate(url: string): Promise<void> {
    this.#settled = false;
    await (await this.#tabs.current()).navigate(url);
  }

  async stepHistory(step: "back" | "forward"): Promise<void> {
    this.#settled = false;
    await (await this.#tabs.current()).stepHistory(step);
  }

  tabs(): Promise<TabInfo[]> {
    return this.#tabs.list();
  }

  async openTab(url: string): Promise<void> {
    this.#settled = false;
    await this.#tabs.open(url, await this.#tabs.current());
  }

  switchTab(number: number): Promise<void> {
    return this.#tabs.switchTo(number);
  }

  closeTab(number: number): Promise<void> {
    return this.#tabs.close(number);
  }
}

function explained(error: unknown): unknown {
  if (error instanceof PageUnresponsive) return new Blocked();
  if (error instanceof DocumentGone) return new Refusal(msg("changedBefore"));
  return error instanceof PageUnreachable ? new Refusal(error.coded) : error;
}
