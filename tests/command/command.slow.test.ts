import { beforeEach, expect } from "vitest";
import { Command } from "../support/command.ts";
import { refuseSecondTry } from "../support/crash.ts";
import {
  act,
  browserName,
  click,
  flagged,
  httpError,
  say,
  screenshot,
  TEST_KEY,
  test,
  until,
} from "../support/index.ts";
import { processesNaming } from "../support/processes.ts";

beforeEach(refuseSecondTry);

const BUTTON = `<button style="width: 200px; height: 100px" onclick="fetch('/pressed')">Next</button>`;
const presses = (site) => site.requests.filter(({ path }) => path === "/pressed").length;

test("a person approves with y, and a closed input declines", async ({ command, model, site }) => {
  model.script(act(click(50, 50)), act(click(50, 50)));
  const tabhand = command(["run", "Press it twice", "--url", site.page(BUTTON), "--ask", "every"]);
  await tabhand.prints("Approve? [y/N]");
  expect(tabhand.stdout).toMatch(/Action +click.*Next/i);
  tabhand.child.stdin.end("y\n");
  expect(await tabhand.exited).toBe(3);
  expect(tabhand.stdout).toMatch(/Cancelled\.\n$/);
  expect(presses(site)).toBe(1);
});

test.for(["SIGINT", "SIGTERM"])(
  "%s cancels the run, and closes the browser",
  async (signal, { command, model, folder }) => {
    const tabhand = command(["run", "Think", "--json"], { TMPDIR: folder });
    const { runId } = await tabhand.event("started");
    await model.request(0);
    expect(processesNaming(folder)).not.toEqual([]);
    tabhand.child.kill(signal);
    expect(await tabhand.exited).toBe(3);
    expect(tabhand.events.at(-1)).toEqual({ type: "result", status: "cancelled", runId });
    expect(processesNaming(folder)).toEqual([]);
  },
);

test("a killed command takes its browser along, and resume asks the same question", async ({
  command,
  model,
  site,
  folder,
}) => {
  const checks = [{ id: "sc_1" }];
  model.script(act(click(50, 50)), flagged(checks, screenshot()), say("Pressed once."));
  const killed = command(["run", "Press it", "--url", site.page(BUTTON), "--profile", folder, "--yes", "--json"]);
  await killed.event("approval");
  killed.child.kill("SIGKILL");
  await until(() => !processesNaming(folder).length);

  const resumed = command(["resume", "--profile", folder, "--json"]);
  const approval = await resumed.event("approval");
  expect(approval.checks).toEqual(checks);
  resumed.write({ id: approval.id, approve: true });
  expect(await resumed.exited).toBe(0);
  const { runId } = await killed.event("started");
  expect(resumed.events.at(-1)).toEqual({ type: "result", status: "completed", text: "Pressed once.", runId });
  expect(presses(site)).toBe(1);

  const again = command(["resume", "--profile", folder]);
  expect(await again.exited).toBe(1);
  expect(again.stdout).toContain("no unfinished run");
});

test("--max-steps fails a run, whose key the profile does not keep", async ({ command, model, folder }) => {
  model.script(act(screenshot()), say("Seen."));
  const first = command(["run", "Look", "--profile", folder, "--max-steps", "1", "--json"]);
  expect(await first.exited).toBe(1);
  expect(first.events.at(-1)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/step/),
    resumable: true,
  });

  const keyless = command(["resume", "--profile", folder], { OPENAI_API_KEY: "" });
  expect(await keyless.exited).toBe(1);
  expect(keyless.stdout).toContain("Set OPENAI_API_KEY");
  expect(model.requests).toHaveLength(1);

  const resumed = command(["resume", "--profile", folder]);
  expect(await resumed.exited).toBe(0);
  expect(resumed.stdout).toMatch(/Seen\.\n$/);
});

test("resume keeps the run's own server and model, but not its --yes", async ({
  command,
  model,
  site,
  otherSite,
  folder,
}) => {
  const opened = command(["open", "--profile", folder, "--base-url", otherSite.origin]);
  await opened.prints("Tabhand is open");
  opened.child.kill();
  await opened.exited;

  model.script(act(screenshot()), act(click(50, 50)));
  const flags = ["--url", site.page(BUTTON), "--model", "some-model", "--yes", "--max-steps", "1"];
  expect(await command(["run", "Press it", "--profile", folder, ...flags]).exited).toBe(1);

  // The profile's own server is the other site, so nothing can leave this machine without --base-url.
  const args = ["resume", "--headless", "--browser", browserName, "--profile", folder, "--ask", "every", "--json"];
  const resumed = new Command(args, { OPENAI_API_KEY: TEST_KEY });
  resumed.child.stdin.end();
  expect(await resumed.exited).toBe(3);
  expect(model.requests.map(({ body }) => body.model)).toEqual(["some-model", "some-model"]);
  expect([otherSite.requests, presses(site)]).toEqual([[], 0]);
});

test("a key that the provider quotes back is not printed", async ({ command, model }) => {
  model.script(httpError(401, { code: "invalid_api_key", message: `Incorrect API key provided: ${TEST_KEY}.` }));
  const tabhand = command(["run", "Look"]);
  expect(await tabhand.exited).toBe(1);
  expect(tabhand.stdout).toMatch(/Failed: .*key/);
  expect(tabhand.stdout + tabhand.stderr).not.toContain(TEST_KEY);
});

test("a browser that crashes fails the run", async ({ command, model, folder }) => {
  const tabhand = command(["run", "Think", "--json"], { TMPDIR: folder });
  await tabhand.event("started");
  await model.request(0);
  const browser = processesNaming(folder).find(({ parent }) => parent === tabhand.child.pid);
  process.kill(browser.id, "SIGKILL");
  expect(await tabhand.exited).toBe(1);
  expect(tabhand.events.at(-1)).toMatchObject({ status: "failed", error: expect.stringContaining("crashed") });
  await until(() => !processesNaming(folder).length);
});

test("open shows the page, and stays until it is interrupted", async ({ command, site, folder }) => {
  const tabhand = command(["open", "--url", site.page("Hello", "/start"), "--profile", folder]);
  await tabhand.prints("Tabhand is open");
  await until(() => site.requests.some(({ path }) => path === "/start"));
  tabhand.child.kill("SIGINT");
  expect(await tabhand.exited).toBe(3);
  expect(processesNaming(folder)).toEqual([]);
});
