import { setTimeout as sleep } from "node:timers/promises";
import { Model } from "../tests/support/model.ts";
import { act, type Item, typeText } from "../tests/support/replies.ts";
import type { Session } from "../tests/support/session.ts";
import type { Site } from "../tests/support/site.ts";
import { Tabhand } from "../tests/support/tabhand.ts";
import { type Agent, bareAgent, type Step, tabhandAgent } from "./agents.ts";
import { history, popup } from "./interface.ts";
import { densePage, largePage, PRESS, stepsOn } from "./pages.ts";
import { rowsOfABatch } from "./rows.ts";
import { median, repeat } from "./statistics.ts";
import { throughUplink } from "./uplink.ts";

const ROUNDS = 7;
const UPLINK = { bitsPerSecond: 10_000_000, steps: 20 };
const LONG = { stretches: 6, steps: 50 };

const times = (steps: Step[]): number[] => steps.map(({ ms }) => ms);
const largest = (steps: Step[]): number => Math.round(Math.max(...steps.map(({ bytes }) => bytes)) / 1000);

async function stepOn(agent: Agent, url: string, actions: Item[]): Promise<Step> {
  await agent.open(url);
  return agent.step(actions);
}

/** Each gives the rows of a table. */
export const BENCHMARKS: Record<string, (session: Session, site: Site) => Promise<object[]>> = {
  async steps(session, site) {
    const [ours, bare] = [await tabhandAgent(session), await bareAgent()];
    const rows = [];
    for (const { name, url, actions } of stepsOn(site)) {
      const limit = median(times(await repeat(ROUNDS, () => stepOn(bare, url, actions))));
      const steps = await repeat(ROUNDS, () => stepOn(ours, url, actions));
      const spots = steps.map(({ screenshot }) => new Tabhand(session).pixels(screenshot, { x: 900, y: 400 }));
      const fresh = (await Promise.all(spots)).filter(({ colours }) => (colours[0]?.[0] ?? 255) < 50).length;
      const ms = median(times(steps));
      rows.push({ step: name, ms, "bare ms": limit, ratio: (ms / limit).toFixed(2), fresh: `${fresh} of ${ROUNDS}` });
    }
    await Promise.all([ours.close(), bare.close()]);
    return rows;
  },

  async outline(session, site) {
    const agent = await tabhandAgent(session);
    const url = largePage(site);
    const outlines = await repeat(ROUNDS, () => agent.open(url).then(() => agent.use("outline")));
    await agent.close();
    return [{ ms: median(times(outlines)), characters: outlines[0]?.characters }];
  },

  async uplink(session, site) {
    const agent = await tabhandAgent(session, (url) => throughUplink(url, UPLINK.bitsPerSecond));
    await agent.open(densePage(site));
    const steps = await repeat(UPLINK.steps, () => agent.step([PRESS]));
    await agent.close();
    const mean = Math.round(times(steps).reduce((sum, ms) => sum + ms) / steps.length);
    const image = Math.round((steps[0]?.screenshot.length ?? 0) / 1000);
    const slowest = Math.round(Math.max(...times(steps)));
    return [{ "mean ms": mean, "slowest ms": slowest, "screenshot kB": image, "largest request kB": largest(steps) }];
  },

  async long(session, site) {
    const agent = await tabhandAgent(session);
    await agent.open(densePage(site));
    let done = 0;
    const rows = await repeat(LONG.stretches, async () => {
      const steps = await repeat(LONG.steps, () => agent.step([PRESS]));
      const memory = ((await session.remote.backgroundMemory()) / 1e6).toFixed(1);
      done += steps.length;
      return { steps: done, ms: median(times(steps)), "largest request kB": largest(steps), "memory MB": memory };
    });
    await agent.close();
    return rows;
  },

  rows: rowsOfABatch,

  async stop(session, site) {
    const [tabhand, model] = [new Tabhand(session), await Model.start()];
    const delays = await repeat(ROUNDS, async () => {
      await tabhand.reset(model.baseUrl);
      const tab = await tabhand.open(site.page(`<input style="height: 40px" onkeydown="last = Date.now()">`));
      model.script(act(PRESS, typeText("x".repeat(20_000))));
      const { id: runId } = await tabhand.startRun(tab);
      await tab.until("window.last");
      const stoppedAt = Date.now();
      await tabhand.send("stop", { runId });
      await sleep(1000);
      return (await tab.evaluate<number>("last")) - stoppedAt;
    });
    model.close();
    return [{ "ms until the last key": median(delays), "slowest ms": Math.max(...delays) }];
  },

  popup,
  history,
};
