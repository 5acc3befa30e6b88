import { expect, test } from "vitest";
import { actionsCall, FakeRun, toolCall } from "../../tests/support/fake-run.ts";
import { toolsOf } from "../tools/index.ts";
import { carryOver } from "./carry-over.ts";

const SITE = "https://desk.test";
const TRUSTING = { config: { refusesWrites: true, approveAll: true }, settings: { sites: { [SITE]: "trust" } } };

function desk(setup) {
  const policies = [];
  const save = (computer) => {
    policies.push(computer.runHooks.dialogPolicy(SITE));
    void computer.request({ url: "/cases/7", fields: [["status", "closed"]] });
  };
  const controls = [{ name: "Apply", onPress: save }, { name: "Delete case", onPress: save }, { name: "Show more" }];
  const fake = new FakeRun({ url: `${SITE}/cases`, controls }, setup);
  return Object.assign(fake, { policies, press: (name) => [actionsCall([fake.click(name)])] });
}

test("a run that may only look browses, sends nothing and accepts no dialog, even with --yes on a trusted site", async () => {
  const fake = desk(TRUSTING);
  const accept = [toolCall("accept_dialog", { message: "Sure?", reply: null })];
  fake.start(fake.press("Show more"), accept, fake.press("Apply"), fake.press("Delete case"), "Done.");
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.done).toEqual(["click Show more", "click Apply"]);
  expect([fake.computer.received, fake.policies]).toEqual([[], [{ acceptAll: false }]]);
  expect(fake.planner.requests.at(-1)).toMatch(/Look, don't change.*was never sent.*may not change anything/s);
});

test("it lacks exactly the tools whose every use is a change", () => {
  const servers = [{ name: "s", url: SITE, tools: [{ name: "t", description: "", parameters: {} }] }];
  const names = (refusesWrites) =>
    toolsOf(
      { config: { provider: "openai", refusesWrites }, attachments: [{ name: "a.pdf" }], downloads: [] },
      servers,
    ).map(({ spec }) => spec.name);
  expect(names(false).filter((name) => !names(true).includes(name))).toEqual([
    "accept_dialog",
    "attach_files",
    "mcp_s_t",
  ]);
});

test("the mode is kept through a follow-up or a resume, also once the browser has forgotten the options", () => {
  expect(carryOver({ provider: "openai", refusesWrites: true }, {}, { approveAll: true }).refusesWrites).toBe(true);
});

test("resuming in the mode refuses the step that was waiting for approval", async () => {
  const fake = desk();
  await fake.start(fake.press("Delete case"), "Done.").pending();
  fake.run.resume({ ...fake.run.state.config, refusesWrites: true });
  await fake.ended();
  expect(fake.computer.done).toEqual([]);
  expect(fake.planner.requests.at(-1)).toContain("Look, don't change");
});
