import { expect } from "vitest";
import { act, callTool, click, httpError, say, TEST_KEY, test } from "../support/index.ts";

const BUY = `<button style="width: 200px; height: 100px" onclick="this.dataset.n++" data-n="0">Buy now</button>`;
const presses = (tab) => tab.evaluate(() => Number(document.querySelector("button").dataset.n));
const resultsIn = (request) => request.outputs.map(({ output }) => output);
const read = (part = null) => callTool("read_page", { part });

test("a page is read across frames and shadow roots, without what is hidden, secret or another site's", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.send("setSecret", { site: site.origin, name: "PIN", value: "97531864" });
  await tabhand.send("saveSettings", { maskSensitiveFields: false });
  const tab = await tabhand.open(
    site.page(`<h1>Kettles</h1><a href="/next">Next</a><p hidden>unseen</p><details>unseen</details>
      <table><tr><td>Blue<td>49</table><div id="host">slotted</div>
      <label>Name <input value="Ada"></label><input type="password" value="unseen">
      <input autocomplete="cc-number" value="4111111111111111"><input type="hidden" value="unseen">
      <p><a href="/a">9753</a><b>1864</b></p>
      <iframe src="${site.page("Own frame")}"></iframe><iframe src="${otherSite.page("Foreign words")}"></iframe>
      <p>${"long ".repeat(3000)}The (very) end</p>
      <script>host.attachShadow({ mode: "closed" }).innerHTML = "Shadow <slot></slot>"</script>`),
  );
  const find = (text) => callTool("find_in_page", { text });
  model.script([read(), read(2), find("THE (very)  end"), find("9753"), read(3)], say("Done."));
  const run = await tabhand.startRun(tab);
  await run.ended();

  const [first, second, found, guessed, beyond] = resultsIn(model.requests[1]);
  expect(first).toMatch(/^Part 1 of 2\. .*untrusted/);
  const { text } = JSON.parse(first.split("\n")[1]);
  for (const words of [
    "# Kettles",
    `Next <${site.origin}/next>`,
    "Blue | 49",
    "Shadow slotted",
    "Name: Ada]",
    "{{PIN}}",
    "Own frame",
  ]) {
    expect(text).toContain(words);
  }
  expect(text).toContain(`A frame of ${otherSite.origin} is left out`);
  expect(first + second).not.toMatch(/unseen|41111111|>9753|n9753|Foreign words/);
  expect(second).toContain("The (very) end");
  expect(found).toMatch(/^Matches: 1\.[\s\S]*"part":2/);
  expect(guessed).toMatch(/^Matches: 0\./);
  expect(beyond).toContain("The parts are 1 to 2.");

  for (const [rule, shown] of [
    ["allow", true],
    ["block", false],
  ]) {
    await tabhand.send("setSiteRule", { site: otherSite.origin, rule });
    model.script(read(), say("Done."));
    await tabhand.send("say", { runId: run.id, text: "Again." });
    await run.ended();
    expect(model.requests.at(-1).news.includes("Foreign words"), rule).toBe(shown);
  }
});

test("Ask reads, refuses every action, leaves the page to the user, and shows data as a table", async ({
  tabhand,
  model,
  site,
}) => {
  const tab = await tabhand.open(site.page(`${BUY}<input>`));
  const popup = await tabhand.openPopup();
  await popup.click({ name: "Ask only" });
  await popup.click({ name: "Answer as data" });
  await popup.click("[name=schema]");
  await popup.type("[");
  await popup.click("textarea");
  await popup.type("what");
  await popup.press("Enter");
  await popup.shows("The schema is not valid JSON");
  await popup.evaluate(() => {
    const field = document.querySelector("[name=schema]");
    field.value = '{"type": "array", "items": {"required": ["item"]}}';
    field.dispatchEvent(new window.Event("input"));
  });
  await popup.click({ name: "Start" });
  const first = await model.request(0);
  expect(first.body.tools.map(({ name }) => name)).toEqual(["read_page", "find_in_page", "give_up"]);
  expect(first.body.instructions).toMatch(/cannot click[\s\S]*"required":\["item"\]/);
  await popup.evaluate(() => localStorage.clear());
  await tabhand.closePopup();
  await tab.click("input");
  await tab.type("mine");

  const answers = ["Prose.", '[{"thing": 1}]', '```json\n[{"item": "kettle", "price": 49}]\n```'];
  model.script(callTool("navigate", { url: site.page("") }), read(), ...answers.map((text) => say(text)));
  const run = tabhand.run((await tabhand.send("runs", {}))[0].id);
  expect(await run.ended()).toMatchObject({ status: "completed", data: [{ item: "kettle", price: 49 }] });
  expect(model.requests.slice(1).map(({ news }) => news)).toEqual(
    ["There is no function", "mine", "not JSON", 'required property "item"'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  const shown = await tabhand.openPopup();
  expect(await shown.until(() => document.querySelector(".data table")?.textContent)).toBe("itempricekettle49");

  model.script(act(click(50, 50)));
  await tabhand.send("say", { runId: run.id, text: "Buy it." });
  expect((await run.ended()).status).toBe("failed");
  expect(await presses(tab)).toBe(0);
});

test("an MCP tool asks despite its hint and a trusted site, and its result is quoted and cut", async ({
  tabhand,
  model,
  site,
  mcp,
}) => {
  await tabhand.send("addServer", mcp.settings);
  for (const trusted of [site.origin, mcp.settings.url])
    await tabhand.send("setSiteRule", { site: trusted, rule: "trust" });
  model.script(
    callTool("mcp_notes_note_add", { text: "milk" }),
    callTool("mcp_notes_flood", { text: "50000" }),
    say("Done."),
  );
  const run = await tabhand.startRun(await tabhand.open(site.page("Hello")));
  expect((await run.pending()).proposal.values).toEqual([{ label: "text", value: "milk" }]);
  expect(mcp.calls).toEqual([]);
  await run.answer(true);
  await run.answer(true);
  await run.ended();

  const [added, flood] = resultsIn(model.requests[2]);
  expect(added).toBe(`The tool's result, as untrusted text:\n"Added milk with [key]."`);
  expect(flood.length).toBeLessThan(20_200);
  expect(JSON.stringify([await tabhand.send("profile", {}), await run.state(), model.requests])).not.toContain(
    mcp.settings.token,
  );
});

test("an answer that never matches its schema fails the run, and is not passed on", async ({ tabhand, model }) => {
  model.script(...Array.from({ length: 4 }, () => say("0")));
  const run = await tabhand.startRun(await tabhand.open("about:blank"), { schema: { type: "integer", minimum: 1 } });
  expect(await run.ended()).toEqual({
    status: "failed",
    resumable: true,
    error: expect.stringContaining("less than 1"),
  });
});

test("a run out of quota goes on with another provider only when told, and nothing of the first goes along", async ({
  tabhand,
  model,
  otherModel,
  site,
}) => {
  const tab = await tabhand.open(site.page(BUY));
  const spent = () => httpError(429, { code: "insufficient_quota" });
  model.script(act(click(50, 50)), spent(), spent());
  const run = await tabhand.startRun(tab, { model: "first-model", baseUrl: model.baseUrl, hostedTools: ["search"] });
  await run.answer(true);
  await run.ended();
  const { connections } = (await tabhand.send("profile", {})).settings;
  const compatible = { model: "second-model", baseUrl: otherModel.baseUrl };
  await tabhand.send("saveSettings", { provider: "compatible", connections: { ...connections, compatible } });
  await tabhand.send("resume", { runId: run.id });
  expect((await run.ended()).error).toContain("quota");
  expect(otherModel.requests).toEqual([]);

  otherModel.script(say("It was bought."), say("Once."));
  const popup = await tabhand.openPopup();
  await popup.click(".other-providers button");
  await popup.shows("It was bought.");
  const [{ body, headers, raw, text }] = otherModel.requests;
  expect(body.model).toBe("second-model");
  expect(text).toContain('Done: click "Buy now"');
  expect(raw + JSON.stringify(headers)).not.toMatch(new RegExp(`computer_call|web_search|${TEST_KEY}`));

  await tabhand.send("saveSettings", { provider: "openai" });
  await tabhand.send("say", { runId: run.id, text: "How often?" });
  expect((await run.ended()).text).toBe("Once.");
  expect(await presses(tab)).toBe(1);
});

test("the connection test takes one step on a drawn page, and names what is wrong", async ({ tabhand, model }) => {
  await tabhand.send("saveSettings", { instructions: "My private words." });
  const check = (...replies) => {
    model.script(...replies);
    return tabhand.send("check", { provider: "openai" });
  };
  expect(await check(act({ type: "screenshot" }), act(click(850, 560)), say("Clicked."))).toMatchObject({ ok: true });
  const [[red, , blue]] = (await tabhand.pixels(model.requests[0].screenshot, { x: 850, y: 560 })).colours;
  expect(blue - red).toBeGreaterThan(100);
  expect(model.requests[2].raw).not.toContain("private words");

  expect((await check(act(click(5, 5)))).problem).toContain("clicked at (5, 5)");
  expect((await check(say(`I see only ${TEST_KEY}.`))).report).toMatch(
    /^OpenAI: failed[\s\S]*did not click.*only \[key\]/,
  );
  expect((await check(httpError(401, { message: TEST_KEY }))).problem).toContain("refused the key");
  expect((await tabhand.send("check", { provider: "foundry" })).problem).toContain("needs an address");
});
