import { expect, test, vi } from "vitest";
import { RunService } from "../run-service.ts";
import { SpokenTasks } from "./tasks.ts";

const browser = vi.hoisted(() => ({ front: 1 }));
vi.mock("webextension-polyfill", () => ({ default: { tabs: { query: async () => [{ id: browser.front }] } } }));
// Each tab is alone in a window of the same number.
vi.mock("../../platform/browser.ts", () => ({ tabById: async (id) => ({ id, windowId: id }) }));
vi.mock("../../computer/find-tabs.ts", () => ({
  openTabsOf: async ({ tabs }) => tabs.map(({ id }) => ({ windowId: id })),
}));
vi.mock("../runs.ts", () => ({ isUnfinished: ({ status }) => status !== "completed" }));
vi.stubGlobal("location", { origin: "chrome-extension://tabhand" });

const runIn = (id, ...tabIds) => ({ id, task: id, status: "waiting", place: { tabs: tabIds.map((id) => ({ id })) } });

test("a voice means the run in the user's window, then its own, and only then one that lost its tabs", async () => {
  const own = runIn("own", 1);
  const runs = { summaries: () => [own, runIn("lost"), runIn("typed", 3)] };
  const runService = new RunService(runs, {}, { contents: { id: "session" } });
  const dependencies = { runs, runService, serially: async () => ({ journal: { id: "own" } }), interrupt() {} };
  const tasks = new SpokenTasks(dependencies);
  await tasks.start("own");
  browser.front = 2;
  expect(await tasks.stop()).toBe("own");
  own.status = "completed";
  await expect(tasks.stop()).rejects.toThrow("ended already");
  expect(await new SpokenTasks(dependencies).stop()).toBe("lost");
  browser.front = 3;
  expect(await tasks.stop()).toBe("typed");
});
