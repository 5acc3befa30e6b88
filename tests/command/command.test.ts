// Each of these starts a browser, so the rarer endings are in command.slow.test.ts.
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { act, click, flagged, say, TEST_KEY, test, typeText } from "../support/index.ts";
import { processesNaming } from "../support/processes.ts";

const BUTTON = `<button style="width: 200px; height: 100px" onclick="fetch('/pressed')">Next</button>`;
const presses = (site) => site.requests.filter(({ path }) => path === "/pressed").length;

test("a run prints its events as JSON, obeys its flags, and leaves nothing behind", async ({
  command,
  model,
  site,
  folder,
}) => {
  const url = site.page(`<input style="width: 200px; height: 100px"
    oninput="fetch('/typed?' + [value, innerWidth, innerHeight, devicePixelRatio])">`);
  model.script([say("Typing it.", "commentary"), act(click(50, 50), typeText("{{PIN}}"))], say(`Done, ${TEST_KEY}.`));
  const flags = [
    "--url",
    url,
    "--viewport",
    "700x500",
    "--scale",
    "2",
    "--model",
    "some-model",
    "--secret",
    "PIN=MY_PIN",
  ];
  const tabhand = command(["run", "Enter the PIN", ...flags, "--yes", "--json"], { MY_PIN: "zq4711", TMPDIR: folder });

  expect(await tabhand.exited).toBe(0);
  const { runId } = await tabhand.event("started");
  expect(tabhand.events).toMatchObject([
    { type: "started", task: "Enter the PIN" },
    { type: "message", text: "Typing it." },
    { type: "step", outcome: "done" },
    { type: "step", outcome: "done" },
    { type: "result", status: "completed", text: "Done, [key].", runId },
  ]);
  expect(site.requests.map(({ path }) => path)).toContain("/typed?zq4711,700,500,2");
  expect(model.requests[0]).toMatchObject({
    headers: { authorization: `Bearer ${TEST_KEY}` },
    body: { model: "some-model" },
  });
  expect(tabhand.stdout + tabhand.stderr + model.requests[1].raw).not.toContain("zq4711");
  expect(tabhand.stderr).toBe("");
  expect(processesNaming(folder)).toEqual([]);
  expect(readdirSync(folder).filter((name) => name.startsWith("tabhand-"))).toEqual([]);
});

test("--yes approves no safety check: standard input does, or declines it", async ({ command, model, site }) => {
  const checks = [{ id: "sc_1", code: "sensitive_domain", message: "A bank." }];
  model.script(flagged(checks, click(50, 50)), flagged([{ id: "sc_2" }], click(50, 50)));
  const tabhand = command(["run", "Press it", "--url", site.page(BUTTON), "--yes", "--json"]);

  const first = await tabhand.event("approval");
  expect(first).toMatchObject({ checks, actions: [{ type: "click" }] });
  expect(presses(site)).toBe(0);
  tabhand.write({ id: first.id, approve: true });
  const second = await tabhand.event("approval", 1);
  expect(model.requests[1].outputs[0].acknowledged_safety_checks).toEqual(checks);
  tabhand.write({ id: second.id, approve: false });

  expect(await tabhand.exited).toBe(3);
  expect(tabhand.events.at(-1)).toMatchObject({ type: "result", status: "cancelled" });
  expect([presses(site), model.requests.length]).toEqual([1, 2]);
});

test("wrong usage exits with 2, and prints only to standard error", async ({ command }) => {
  const tabhand = command(["run", "Task", "--json", "--max-steps", "many"]);
  expect(await tabhand.exited).toBe(2);
  expect([tabhand.stdout, tabhand.stderr]).toEqual(["", expect.stringContaining("--max-steps")]);
});

test("a browser that isn't there fails the run, and the result says what to do", async ({ command }) => {
  const tabhand = command(["run", "Task", "--json"], { TABHAND_CHROME: "no-such", TABHAND_FIREFOX: "no-such" });
  expect(await tabhand.exited).toBe(1);
  expect(tabhand.events).toMatchObject([
    { status: "failed", error: expect.stringMatching(/TABHAND_\w+ names no-such/) },
  ]);
});
