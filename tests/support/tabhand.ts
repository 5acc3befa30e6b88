import type { Browser as ExtensionApi } from "webextension-polyfill";
import { Bridge } from "../../cli/launcher/bridge.ts";
import { ExtensionPage, type Script } from "../../cli/launcher/extension-page.ts";
import { connectionOf } from "../../src/providers/descriptors.ts";
import type { Point } from "../../src/schema/actions.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import { DEFAULT_SETTINGS } from "../../src/schema/settings.ts";
import { inEnglish } from "./in-english.ts";
import { TEST_KEY } from "./model.ts";
import { Run, type Send } from "./run.ts";
import type { Session } from "./session.ts";
import { until } from "./until.ts";
import { View } from "./view.ts";

/** In scripts that run in the extension's page. Both browsers have it, with promises. */
declare const chrome: ExtensionApi;

export type Tab = View & { id: number };

/** The built extension in a real browser. */
export class Tabhand {
  readonly #session: Session;
  readonly #beforeCrash: () => void;

  constructor(session: Session, beforeCrash: () => void = () => {}) {
    this.#beforeCrash = beforeCrash;
    this.#session = session;
  }

  get origin(): string {
    return this.#session.browser.origin;
  }

  /** Any command of the popup's. Rejects with the background's sentence. */
  readonly send: Send = (name, params) => this.#session.browser.bridge.send(name, params).then(inEnglish);

  /** Runs a script in a hidden page of the extension's, where `chrome.tabs` and the database are at hand. */
  evaluate<Result, Args extends unknown[] = []>(script: Script<Args, Result>, ...args: Args): Promise<Awaited<Result>> {
    return this.#session.browser.bridge.page.evaluate(script, ...args);
  }

  /** A new tab in front, once it has loaded. An address without a scheme is one of the extension's pages. */
  async open(address: string): Promise<Tab> {
    const { href } = new URL(address, `${this.origin}/`);
    const before = await this.#tabIds();
    const view = this.#view(await this.#session.browser.driver.open(href));
    const id = await until(async () => (await this.#tabIds()).find((each) => !before.includes(each)), "the new tab");
    const blank = href === "about:blank";
    await view.until(
      (blank) => (blank || location.href !== "about:blank") && document.readyState === "complete",
      blank,
    );
    return Object.assign(view, { id });
  }

  /** Waits for a tab, or another site's frame, whose address holds this text. */
  async find(address: string): Promise<View> {
    return this.#view(await until(() => this.#session.remote.find(address), `a page at ${address}`));
  }

  async startRun(tab: { id: number }, options: Partial<RunConfig> = {}, task = "Do the task."): Promise<Run> {
    return this.run(await this.send("start", { task, tabId: tab.id, options }));
  }

  run(id: string): Run {
    return new Run(id, this.send);
  }

  /** The real toolbar popup. Its scripts see the popup's `window`, `document` and `location`. */
  async openPopup(): Promise<View> {
    await this.evaluate(() => chrome.action.openPopup());
    return this.popup();
  }

  /** The toolbar popup, once something has opened it. */
  popup(): Promise<View> {
    return this.#panel("index", POPUP_WINDOW);
  }

  /** The real side panel, once something has opened it. */
  sidePanel(): Promise<View> {
    return this.#panel(
      "side",
      `chrome.extension.getViews().find(({ location }) => location.pathname.endsWith("side.html"))`,
    );
  }

  async #panel(page: "index" | "side", windowSource: string): Promise<View> {
    const evaluate = (source: string): Promise<unknown> =>
      this.evaluate(`((window, { document, location } = window) => ${source})(${windowSource} ?? null)`);
    await until(() => evaluate(`document.readyState === "complete"`).catch(() => false), "the popup");
    return new View(evaluate, await this.#session.remote.popupDevice(page));
  }

  async closePopup(): Promise<void> {
    await this.evaluate(`${POPUP_WINDOW}?.close()`);
    await until(() => this.evaluate(`!${POPUP_WINDOW}`), "the popup to close");
  }

  /** An image's size, and its colour at each point as [red, green, blue]. */
  pixels(dataUrl: string, ...points: Point[]): Promise<{ width: number; height: number; colours: number[][] }> {
    return this.evaluate(readPixels, dataUrl, points);
  }

  killBackground(): Promise<void> {
    this.#beforeCrash();
    return this.#session.remote.killBackground();
  }

  /** Kills the process in which Firefox runs extensions, and connects again. */
  async crashExtensionProcess(): Promise<void> {
    this.#beforeCrash();
    const { browser, remote } = this.#session;
    const pid = await remote.extensionProcess?.();
    if (!pid) throw new Error("This browser has no process for its extensions.");
    process.kill(pid, "SIGKILL");
    // Firefox starts another process only once something needs it, as the bridge's page then does.
    await until(async () => (await remote.extensionProcess?.().catch(() => 0)) !== pid, "Firefox to notice the crash");
    browser.bridge = await Bridge.open(browser.driver, browser.origin);
  }

  /** Starts the browser again on the same profile. Every tab and view is gone. */
  async restart(how: "kill" | "quit" = "kill"): Promise<void> {
    this.#beforeCrash();
    if (how === "kill") await this.#session.browser.process.kill();
    await this.#session.browser.close();
    await this.#session.start();
  }

  update(): Promise<void> {
    return this.#session.update();
  }

  /** No runs, secrets or site rules, one blank tab, and the default settings with this server and the test key. */
  async reset(baseUrl: string): Promise<void> {
    await this.stopRuns();
    await this.send("discardRecording", {});
    // First, so that no page of the last test reacts to the new settings.
    await this.closePopup();
    await this.evaluate(leaveOneBlankTab);
    for (const { id } of await this.send("runs", {})) await this.send("remove", { runId: id });
    const drafts = Object.keys(await this.send("drafts", {}));
    await this.send("keepDrafts", Object.fromEntries(drafts.map((key) => [key, null])));
    const { settings, secrets, servers } = await this.send("profile", {});
    for (const { name } of servers) await this.send("removeServer", { name });
    for (const secret of secrets) await this.send("removeSecret", secret);
    for (const site of Object.keys(settings.sites)) await this.send("setSiteRule", { site, rule: null });
    const { sites: _sites, ...defaults } = DEFAULT_SETTINGS;
    await this.send("saveSettings", {
      ...defaults,
      connections: { openai: { ...connectionOf(DEFAULT_SETTINGS), baseUrl } },
    });
    await this.send("setKey", { provider: "openai", key: TEST_KEY });
    await this.send("setSessionCredentials", { keys: {}, secrets: [] });
  }

  async stopRuns(): Promise<void> {
    for (const { id: batchId } of await this.send("batches", {})) {
      await this.send("pauseBatch", { batchId });
      await until(async () => (await this.send("batch", { batchId })).status !== "running", "the batch to pause");
      await this.send("removeBatch", { batchId });
    }
    for (const { id, status } of await this.send("runs", {})) {
      if (status !== "running" && status !== "waiting") continue;
      await this.send("stop", { runId: id });
      await this.run(id).until(({ ending }) => ending);
    }
  }

  #view(handle: string): View {
    const page = new ExtensionPage(this.#session.browser.driver, handle);
    return new View((source) => page.evaluate(source), this.#session.remote.device(handle));
  }

  #tabIds(): Promise<(number | undefined)[]> {
    return this.evaluate(async () => (await chrome.tabs.query({})).map(({ id }) => id));
  }
}

const POPUP_WINDOW = `chrome.extension.getViews({ type: "popup" })[0]`;

async function leaveOneBlankTab(): Promise<void> {
  const own = await chrome.tabs.getCurrent();
  const tabs = await chrome.tabs.query({});
  const others = tabs.filter(({ id }) => id !== own?.id);
  const spare = others.find(({ url, windowId }) => url === "about:blank" && windowId === own?.windowId);
  if (spare) await chrome.tabs.update(spare.id, { active: true });
  else await chrome.tabs.create({ url: "about:blank", windowId: own?.windowId });
  await chrome.tabs.remove(others.filter((tab) => tab !== spare).map(({ id }) => id as number));
}

async function readPixels(dataUrl: string, points: Point[]) {
  const image = await createImageBitmap(await (await fetch(dataUrl)).blob());
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(image, 0, 0);
  return { width, height, colours: points.map(({ x, y }) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)]) };
}
