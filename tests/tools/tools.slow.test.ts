import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Command } from "../support/command.ts";
import { act, browserName, callTool, click, flagged, httpError, say, TEST_KEY, test, until } from "../support/index.ts";

const BUTTON = `<button style="width: 200px; height: 100px" onclick="this.textContent = 'Pressed'">Press</button>`;

test("the settings add, test and remove an MCP server, and test the connection", async ({ tabhand, model, mcp }) => {
  const page = await tabhand.open("popup/tab.html#servers");
  for (const [name, value] of Object.entries({ ...mcp.settings, token: mcp.settings.token.slice(0, -1) })) {
    await page.click(`[name=${name}]`);
    await page.type(value);
  }
  await page.press("Enter");
  await page.shows("refused the token");
  await page.type(mcp.settings.token.at(-1));
  await page.press("Enter");
  await page.shows("The note.add tool.");
  await page.click({ name: "Test and refresh" });
  await page.shows("It answers");
  mcp.close();
  await page.click({ name: "Test and refresh" });
  await page.shows("No MCP server answers");
  await page.click({ name: "Remove notes" });
  await until(async () => !(await tabhand.send("profile", {})).servers.length, "the server to go");

  model.script(act(click(900, 580)), say("Clicked."));
  await page.click("a[href='#model']");
  await page.click({ name: "Test connection" });
  await page.shows("OpenAI: works");
});

test("an MCP call that the background's death cuts off is not sent again", async ({ tabhand, model, site, mcp }) => {
  await tabhand.send("addServer", mcp.settings);
  model.script(callTool("mcp_notes_hang"), say("Unsure."));
  const run = await tabhand.startRun(await tabhand.open(site.page("Hello")), { approveAll: true });
  await until(() => mcp.calls.length, "the call");
  await tabhand.killBackground();
  await run.ended();
  expect(model.requests[1].news).toContain("outcome is unknown");
  expect(mcp.calls).toHaveLength(1);
});

test("a change of provider drops a waiting safety check, with its action undone", async ({
  tabhand,
  model,
  otherModel,
  site,
}) => {
  const tab = await tabhand.open(site.page(BUTTON));
  model.script(flagged([{ id: "check_1", code: "malicious_instructions", message: "Careful." }], click(50, 50)));
  otherModel.script(say("Nothing was done."));
  const run = await tabhand.startRun(tab);
  await run.pending();
  await tabhand.send("resume", {
    runId: run.id,
    options: { provider: "foundry", model: "m", baseUrl: otherModel.baseUrl },
  });
  expect((await run.ended()).error).toMatch(/key/);
  await tabhand.send("setSessionCredentials", { keys: { foundry: "foundry-key" }, secrets: [] });
  await tabhand.send("resume", { runId: run.id });
  expect((await run.ended()).status).toBe("completed");
  expect(otherModel.requests[0].raw).not.toMatch(/check_1|acknowledged/);
  expect(await tab.text()).toBe("Press");
});

test("a page that moved to a new site is not read until the user allows it", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  const tab = await tabhand.open(site.page("Hello"));
  const run = await tabhand.startRun(tab, { readOnly: true });
  await model.request(0);
  await tab.evaluate((url) => void location.assign(url), otherSite.page("Foreign words"));
  await tab.shows("Foreign words");
  const read = () => callTool("read_page", { part: null });
  model.script(read(), read(), say("Done."));
  expect(await run.answer(true)).toMatchObject({ kind: "site", site: otherSite.origin });
  await run.ended();
  expect(model.requests.map(({ raw }) => raw.includes("Foreign words"))).toEqual([false, false, true]);
});

test("resume --provider keeps the schema, and none of the old provider's model, tools or key", async ({
  command,
  model,
  otherModel,
  site,
  folder,
}) => {
  const [profile, schema] = [join(folder, "profile"), join(folder, "schema.json")];
  writeFileSync(schema, '\ufeff{"type": "object", "required": ["price"]}');
  model.script(httpError(429, { code: "insufficient_quota" }));
  const flags = ["--json", "--profile", profile];
  const first = command(["run", "Price?", ...flags, "--url", site.page("49"), "--schema", schema, "--tool", "search"]);
  expect(await first.exited).toBe(1);

  otherModel.script(say("It is 49."), say('{"price": 49}'));
  const second = command([
    "resume",
    ...flags,
    "--provider",
    "compatible",
    "--model",
    "local",
    "--base-url",
    otherModel.baseUrl,
  ]);
  expect(await second.event("result")).toMatchObject({ status: "completed", data: { price: 49 } });
  expect(otherModel.requests[0].body.model).toBe("local");
  expect(JSON.stringify(otherModel.requests)).not.toMatch(new RegExp(`web_search|${TEST_KEY}`));
});

test("check prints a report without the key, and its status says whether the provider works", async ({
  command,
  model,
  folder,
}) => {
  model.script(act(click(900, 580)), say("Clicked."), httpError(404, { message: `No model for ${TEST_KEY}.` }));
  const working = command(["check", "--json", "--profile", folder]);
  expect(await working.exited).toBe(0);
  expect(working.events).toMatchObject([{ type: "check", provider: "openai", ok: true }, { type: "result" }]);

  const failing = command(["check", "--profile", folder]);
  expect(await failing.exited).toBe(1);
  expect(failing.stdout).toMatch(/OpenAI: failed[\s\S]*Problem .*unknown/);
  expect(failing.stdout).not.toContain(TEST_KEY);

  const keys = { OPENAI_API_KEY: "", GEMINI_API_KEY: "", AZURE_OPENAI_API_KEY: TEST_KEY };
  const unflagged = new Command(["check", "--json", "--browser", browserName, "--profile", folder], keys);
  expect(await unflagged.exited).toBe(1);
  expect(unflagged.events).toMatchObject([
    { provider: "foundry", problem: expect.stringContaining("needs an address") },
    {},
  ]);
});
