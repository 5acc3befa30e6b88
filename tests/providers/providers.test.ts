import { expect } from "vitest";
import { Authority } from "../support/authority.ts";
import { act, callTool, click, httpError, passesKeyTest, say, TEST_KEY, test, until } from "../support/index.ts";

const COUNTER = `<button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>`;
const json = (response, body) =>
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
const connect = (tabhand, provider, connection) =>
  tabhand.send("saveSettings", { provider, connections: { [provider]: { model: "mine", ...connection } } });

async function fill(page, values) {
  for (const entry of Object.entries(values)) {
    await page.until(([name, value]) => {
      const field = document.querySelector(`[name=${name}]`);
      field.value = value;
      return ["input", "change"].every((type) => field.dispatchEvent(new Event(type, { bubbles: true })));
    }, entry);
  }
}

async function expectSentToBeTrue(tabhand, run, requests) {
  const turns = (await run.state()).entries.flatMap(({ type }, index) => (type === "turn" ? index : []));
  const shown = await Promise.all(turns.map((index) => tabhand.send("sent", { runId: run.id, index })));
  expect(shown.map(({ body }) => body)).toEqual(requests.map(({ body }) => body));
}

test("the first run takes a compatible server with no key, and its function acts", async ({ tabhand, model, site }) => {
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const page = await tabhand.open("popup/tab.html#new");
  await fill(page, { provider: "gemini" });
  await page.shows("to improve its products");
  await fill(page, { provider: "compatible" });
  await page.shows("Only if the server asks");
  await fill(page, { model: "local", baseUrl: model.baseUrl });
  model.script(...passesKeyTest((...actions) => callTool("computer_actions", { actions })));
  await page.click({ name: "Save and continue" });
  await page.shows("The connection works");

  const tab = await tabhand.open(site.page(COUNTER));
  model.script(callTool("computer_actions", { actions: [click(50, 50)] }), say("Done."));
  expect(await (await tabhand.startRun(tab)).ended()).toMatchObject({ status: "completed" });
  expect(await tab.text()).toBe("1");
  expect(model.requests[0].headers).not.toHaveProperty("authorization");
  await expect(tabhand.startRun(tab, { provider: "foundry" })).rejects.toThrow("Foundry needs an address");
});

test("Entra signs in, refreshes, and says when the sign-in has run out", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  const authority = new Authority(otherSite);
  authority.userAgrees = false;
  const page = await tabhand.open("popup/tab.html");
  await fill(page, { provider: "foundry", signIn: "entra", ...authority.app, model: "mine", baseUrl: model.baseUrl });
  await page.click({ name: "Save" });
  await page.shows("You were not signed in. AADSTS65004");
  // A token this short-lived is renewed for each request.
  Object.assign(authority, { userAgrees: true, tokenSeconds: 60 });
  await page.click({ name: "Save" });
  await page.shows("You are signed in.");

  model.script(act(click(50, 50)), () => {
    authority.refreshToken = undefined;
    return act(click(50, 50));
  });
  const run = await tabhand.startRun(await tabhand.open(site.page(COUNTER)));
  expect(await run.ended()).toMatchObject({ resumable: true, error: expect.stringContaining("sign-in has run out") });
  expect((await tabhand.send("profile", {})).keys).not.toContain("foundry");

  authority.tokenSeconds = 3600;
  await tabhand.send("signIn", authority.app);
  await tabhand.killBackground();
  model.script(act(click(50, 50)), say("Done."));
  await tabhand.send("resume", { runId: run.id });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const bearers = [1, 2, 4, 4].map((index) => `Bearer ${authority.issued[index]}`);
  expect(model.requests.map(({ headers }) => headers.authorization)).toEqual(bearers);
  expect(JSON.stringify([await run.state(), await tabhand.send("profile", {})])).not.toMatch(/(access|refresh)-\w{8}-/);
  await tabhand.send("signOut", {});
  expect((await tabhand.send("profile", {})).keys).not.toContain("foundry");
});

test("hosted screenshots go up once and are deleted; a lost chain falls back", async ({ tabhand, model, site }) => {
  const held = new Set();
  let count = 0;
  model.site.route("/v1/files", ({ body }, response) => {
    const id = `file-${++count}`;
    if (/expires_after\[seconds\]"\s+3600/.test(body) && body.includes("JFIF")) held.add(id);
    model.site.route(`/v1/files/${id}`, ({ method }, reply) =>
      json(reply, { deleted: method === "DELETE" && held.delete(id) }),
    );
    json(response, { id });
  });
  await connect(tabhand, "openai", { baseUrl: model.baseUrl, screenshots: "file", chain: true });
  model.script(act(click(50, 50)), act(click(50, 50)), httpError(400, { code: "previous_response_not_found" }));
  const run = await tabhand.startRun(await tabhand.open(site.page(COUNTER)));
  await model.request(3);
  expect([...held]).toEqual(["file-1", "file-2", "file-3"]);
  model.script(say("Done."));
  expect(await run.ended()).toMatchObject({ status: "completed" });
  await until(() => !held.size, "the files to be deleted");

  model.script(say("Again."));
  await tabhand.send("say", { runId: run.id, text: "And?" });
  await run.ended();
  await tabhand.send("tidied", {});
  expect(held.size).toBe(0);
  const sent = model.requests.map(({ body, raw }) => [
    !!body.previous_response_id,
    raw.match(/(?<=file-)\d/g).join(""),
  ]);
  expect(sent).toEqual([
    [false, "1"],
    [true, "2"],
    [true, "3"],
    [false, "123"],
    [false, "455"],
  ]);
  await expectSentToBeTrue(tabhand, run, model.requests.toSpliced(2, 1));
});

test("linked screenshots keep the upload token from the model, and Stop deletes them", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  otherSite.fallback = (_, response) => response.writeHead(201).end();
  const page = await tabhand.open("popup/tab.html");
  await fill(page, { screenshots: "url", uploadUrl: `${otherSite.origin}/shots?sig=may-write` });
  await page.click({ name: "Save" });
  await page.shows("Saved");
  model.script(act(click(50, 50)));
  const run = await tabhand.startRun(await tabhand.open(site.page(COUNTER)));
  const { images, raw } = await model.request(1);
  await tabhand.send("stop", { runId: run.id });
  await tabhand.send("tidied", {});
  const seen = otherSite.requests.map(({ method, path }) => `${method} ${otherSite.origin}${path}`);
  const expected = images.flatMap((link) => ["PUT", "DELETE"].map((method) => `${method} ${link}?sig=may-write`));
  expect(images).toHaveLength(2);
  expect(seen.toSorted()).toEqual(expected.toSorted());
  expect(JSON.stringify([raw, await run.state(), await tabhand.send("profile", {})])).not.toContain("may-write");
  await expectSentToBeTrue(tabhand, run, model.requests.slice(0, 1));
});

test("the connection test tries a typed key without saving it, and a change clears its verdict", async ({
  tabhand,
  model,
}) => {
  const page = await tabhand.open("popup/tab.html#model");
  const verdictGoes = () => page.until(() => !document.querySelector(".reports").textContent);
  async function tryKey(verdict, ...replies) {
    model.script(...replies);
    await page.click({ name: "Test connection" });
    await page.shows(verdict);
    return model.requests.at(-1).headers.authorization;
  }
  expect(await tryKey("OpenAI works", ...passesKeyTest())).toBe(`Bearer ${TEST_KEY}`);
  await fill(page, { key: "sk-typed-0123456789" });
  await verdictGoes();
  expect(await tryKey("I see [key]", say("I see sk-typed-0123456789"))).toBe("Bearer sk-typed-0123456789");
  model.script(httpError(401, {}));
  await tabhand.send("check", { provider: "openai" });
  expect(model.requests.at(-1).headers.authorization).toBe(`Bearer ${TEST_KEY}`);
  await page.click("form.saving [type=submit]");
  await verdictGoes();
  expect(await tryKey("refused the key", httpError(401, {}))).toBe("Bearer sk-typed-0123456789");
});
