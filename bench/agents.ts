// The two loops that are timed side by side. Each gets its steps from the same kind of server, and posts it screenshots.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer, { type Browser } from "puppeteer-core";
import { findProgram } from "../cli/launcher/find.ts";
import { Model } from "../tests/support/model.ts";
import type { ModelRequest } from "../tests/support/model-request.ts";
import { act, callTool, type Item } from "../tests/support/replies.ts";
import { browserName, type Session } from "../tests/support/session.ts";
import { Site } from "../tests/support/site.ts";
import { Tabhand } from "../tests/support/tabhand.ts";

export const SIZE = { width: 1280, height: 800 };
// No model answers sooner, and Chromium allows two captures a second.
const THINKING_MS = 550;

export interface Step {
  /** From the model's answer until its next request has arrived. */
  ms: number;
  screenshot: string;
  bytes: number;
  /** The length of the words that answer the call. */
  characters?: number;
}

export interface Agent {
  open(url: string): Promise<void>;
  step(actions: Item[]): Promise<Step>;
  close(): Promise<void>;
}

/** `route` gives the address at which the extension reaches the model's. */
export async function tabhandAgent(
  session: Session,
  route = async (url: string) => url,
): Promise<Agent & { use(tool: string): Promise<Step> }> {
  const model = await Model.start();
  const tabhand = new Tabhand(session);
  await tabhand.reset(await route(model.baseUrl));
  const tabId = await session.browser.bridge.blankTab();
  let answer = (_: Item): void => {};
  const expectRequest = (): Promise<ModelRequest> =>
    new Promise((arrive) => {
      model.script((request) => {
        arrive(request);
        return new Promise<Item>((resolve) => (answer = resolve));
      });
    });
  const play = async (item: Item): Promise<Step> => {
    await sleep(THINKING_MS);
    model.requests.length = 0;
    const began = performance.now();
    answer(item);
    const { screenshot = "", raw, news } = await expectRequest();
    return { ms: performance.now() - began, screenshot, bytes: raw.length, characters: news.length };
  };
  const first = expectRequest();
  await tabhand.startRun({ id: tabId }, { approveAll: true, limits: { dollars: null, steps: null, minutes: null } });
  await first;
  return {
    open: async (url) => void (await play(callTool("navigate", { url }))),
    step: (actions) => play(act(...actions)),
    use: (tool) => play(callTool(tool)),
    async close() {
      await tabhand.stopRuns();
      model.close();
    },
  };
}

export function launchBare(): Promise<Browser> {
  const args = browserName === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const executablePath = findProgram(browserName);
  return puppeteer.launch({ browser: browserName, executablePath, args, defaultViewport: SIZE });
}

/** Real input, then one capture as soon as the page itself says that it is done. No agent can know that. */
export async function bareAgent(): Promise<Agent> {
  const browser = await launchBare();
  const page = await browser.newPage();
  const server = await Site.start();
  const sink = server.route("/", "");
  return {
    open: async (url) => void (await page.goto(url)),
    async step(actions) {
      await sleep(THINKING_MS);
      const began = performance.now();
      for (const { type, x, y, text } of actions)
        await (type === "type" ? page.keyboard.type(text) : page.mouse.click(x, y));
      await page.waitForSelector("html.done");
      const screenshot = `data:image/jpeg;base64,${await page.screenshot({ type: "jpeg", quality: 80, encoding: "base64" })}`;
      await fetch(sink, { method: "POST", body: screenshot });
      return { ms: performance.now() - began, screenshot, bytes: screenshot.length };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
