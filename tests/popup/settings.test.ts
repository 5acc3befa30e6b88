import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/schema/settings.ts";
import { say, TEST_KEY, test } from "../support/index.ts";
import { chooseFile, FIXTURE } from "./files.ts";

const profile = (tabhand) => tabhand.send("profile", {});
const settings = async (tabhand) => (await profile(tabhand)).settings;
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function enter(page, selector, text) {
  await page.click(selector);
  await page.evaluate(() => document.activeElement.select());
  await (text ? page.type(text) : page.press("Backspace"));
}

async function submit(page, fields) {
  for (const [selector, text] of Object.entries(fields)) await enter(page, selector, text);
  await page.press("Enter");
}

/** The file that Export hands to the browser. */
async function exported(page) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.exported = await (await fetch(this.href)).text();
    };
  });
  await page.click({ name: "Export to a file" });
  return page.until(() => window.exported);
}

test("the model, the address and standing instructions are saved, and a bad address is not", async ({
  tabhand,
  model,
}) => {
  const page = await tabhand.open("popup/tab.html");
  await submit(page, { "[name=baseUrl]": "nowhere" });
  await page.shows("must start with http");
  await submit(page, { "[name=baseUrl]": `${model.baseUrl}/b`, "[name=model]": "other", "[name=key]": "sk-new" });
  await page.shows("Saved");
  expect(await page.evaluate(() => document.querySelector("[name=key]").value)).toBe("");
  await enter(page, "textarea", "Be brief.");
  await page.click("form:has(textarea) [type=submit]");
  await eventually(() => settings(tabhand)).toMatchObject({
    connections: { openai: { model: "other", baseUrl: `${model.baseUrl}/b` } },
    instructions: "Be brief.",
  });
  await page.click({ name: "Remove the key" });
  await eventually(() => profile(tabhand)).toMatchObject({ keys: [] });
});

test("the ask mode and the three lists of sites are edited", async ({ tabhand }) => {
  const page = await tabhand.open("popup/tab.html#approvals");
  await page.click("label:last-child [type=radio]");
  for (const [index, site] of ["www.shop.example/cart", "notes.example", "bank.example"].entries()) {
    await submit(page, { [`section:nth-of-type(${index + 3}) input`]: site });
    await page.until((count) => document.querySelectorAll(".rows li").length === count, index + 1);
  }
  const sites = { "https://notes.example": "trust", "https://bank.example": "block" };
  expect(await settings(tabhand)).toMatchObject({ ask: "every", sites: { ...sites, "https://shop.example": "allow" } });
  await page.click({ name: "Remove shop.example" });
  await eventually(async () => (await settings(tabhand)).sites).toEqual(sites);
  await submit(page, { "[name=site]": "not a site" });
  await page.shows("is not a web address");
  await submit(page, { "[name=site]": "www2.bank.example" });
  await page.shows("You have blocked bank.example");
  await submit(page, { "section:nth-of-type(5) input": "*.casino.example, my.notes.example" });
  await page.shows("notes.example is no longer under");
  expect(Object.values((await settings(tabhand)).sites)).toEqual(["block", "block", "block"]);
});

test("a secret is stored, never shown again, and removed", async ({ tabhand }) => {
  const page = await tabhand.open("popup/tab.html#secrets");
  await submit(page, { "[name=site]": "shop.example", "[name=name]": "PIN", "[name=value]": "s3cret" });
  await page.shows("{{PIN}}");
  expect((await profile(tabhand)).secrets).toEqual([{ site: "https://shop.example", name: "PIN" }]);
  await page.until(() => document.querySelector("[name=value]").value === "");
  await page.click("[type=checkbox]");
  await submit(page, { "[name=site]": "hr.shop.example", "[name=name]": "PIN", "[name=value]": "other" });
  await page.shows("hr.shop.example");
  await page.click({ name: "Remove PIN (hr.shop.example)" });
  await eventually(async () => (await profile(tabhand)).secrets).toEqual([
    { site: "https://shop.example", name: "PIN" },
  ]);
  await page.until(() => document.querySelectorAll(".rows li").length === 1);
  await page.click({ name: "Remove PIN (shop.example)" });
  await eventually(() => profile(tabhand)).toMatchObject({ secrets: [], settings: { maskSensitiveFields: false } });
});

test("caps and prices are edited", async ({ tabhand }) => {
  const page = await tabhand.open("popup/tab.html#spending");
  await submit(page, { "[name=dollars]": "0.5", "[name=minutes]": "" });
  await eventually(async () => (await settings(tabhand)).limits).toEqual({ dollars: 0.5, steps: 100, minutes: null });

  const [gone, kept] = Object.keys(DEFAULT_SETTINGS.prices);
  await page.click({ name: `Remove ${gone}` });
  await page.click({ name: "Add a model" });
  const cell = (column) => `tr:last-child td:nth-child(${column}) input`;
  await submit(page, Object.fromEntries([kept, "1", "0.25", "0", "4"].map((text, index) => [cell(index + 1), text])));
  await page.shows("is listed twice");
  await submit(page, { [cell(1)]: "local" });
  const { [gone]: _, ...others } = DEFAULT_SETTINGS.prices;
  const local = { input: 1, cachedInput: 0.25, cacheWrite: 0, output: 4 };
  await eventually(async () => (await settings(tabhand)).prices).toEqual({ ...others, local });
});

test("an export holds no key or secret, and brings its run back with the screenshot", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(say("Noted."));
  const run = await tabhand.startRun(await tabhand.open(site.page("Hello")), {}, `Note ${TEST_KEY} and open sesame`);
  await run.ended();
  await tabhand.send("setSecret", { site: site.origin, name: "PHRASE", value: "open sesame" });
  const page = await tabhand.open("popup/tab.html#data");
  const file = await exported(page);
  expect(file).not.toMatch(new RegExp(`${TEST_KEY}|open sesame`));

  await tabhand.send("remove", { runId: run.id });
  await chooseFile(page, file);
  await page.shows("No setting would change.");
  await page.click({ name: "Import" });
  await page.shows("Runs added: 1.");
  await page.click({ name: "Past runs" });
  await page.click(".runs a");
  await page.shows("Note [key] and {{PHRASE}}");
  await page.until(() => document.querySelector(".thumbnail img").naturalWidth);
});

test("an import grants nothing and keeps the address, and its runs can never act", async ({ tabhand, model, site }) => {
  const file = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const tab = await tabhand.open(site.page("Hello"));
  const stranger = `${site.origin}/stranger`;
  file.settings.connections.openai.baseUrl = stranger;
  for (const entry of file.runs.flatMap(({ entries }) => entries)) {
    if (entry.config) Object.assign(entry.config, { baseUrl: stranger, approveAll: true });
    if (entry.place) entry.place.tabs = [{ number: 1, id: tab.id, url: stranger }];
  }
  const page = await tabhand.open("popup/tab.html#data");
  await chooseFile(page, JSON.stringify(file));
  await page.shows(stranger);
  await page.click({ name: "Import" });
  await page.shows("Runs added: 3.");
  const { connections, sites, instructions, limits } = await settings(tabhand);
  expect({ baseUrl: connections.openai.baseUrl, sites, instructions, limits }).toEqual({
    baseUrl: model.baseUrl,
    sites: { "https://casino.example": "block" },
    instructions: "",
    limits: { ...DEFAULT_SETTINGS.limits, dollars: 1, steps: 50 },
  });

  await tabhand.killBackground();
  const { id } = file.runs[1].entries.findLast(({ type }) => type === "waiting");
  for (const { id: runId } of file.runs) {
    const commands = { say: { text: "Go on" }, resume: { tabId: tab.id }, answer: { answer: { id, approve: true } } };
    for (const [name, params] of Object.entries(commands)) {
      await expect(tabhand.send(name, { runId, ...params })).rejects.toThrow("imported");
    }
    expect((await tabhand.run(runId).state()).entries.at(-1).type).toBe("imported");
  }
  expect(await tabhand.send("runForTab", { tabId: tab.id })).toBeNull();
  expect([model.requests.length, site.requests.length]).toEqual([0, 1]);
});

test("a risky setting is taken over only when it is ticked", async ({ tabhand }) => {
  const page = await tabhand.open("popup/tab.html#data");
  await chooseFile(page, readFileSync(FIXTURE, "utf8"));
  await page.click({ name: "Standing instructionsPrefer the cheapest delivery." });
  await page.click({ name: "Import" });
  await page.shows("Imported.");
  expect(await settings(tabhand)).toMatchObject({
    instructions: "Prefer the cheapest delivery.",
    provider: "openai",
  });
});

test("a newer, foreign or damaged file is refused, and changes nothing", async ({ tabhand }) => {
  const good = readFileSync(FIXTURE, "utf8");
  const before = await profile(tabhand);
  const page = await tabhand.open("popup/tab.html#data");
  for (const [content, words] of [
    [good.replace('"tabhandExport":2', '"tabhandExport":4'), "comes from a newer Tabhand"],
    [good.replace('"tabhandExport":2', '"tabhandExport":1'), "before the first release"],
    ['{"runs": []}', "isn’t a Tabhand export"],
    [good.slice(0, -2000), "is cut short"],
    [good.replace('"type":"waiting"', '"type":"script"'), "is damaged (run 2: entries."],
    [good.replace(/base64,./, "base64,!"), "is damaged (run 2: "],
  ]) {
    await chooseFile(page, content);
    await page.shows(words);
  }
  await tabhand.send("reload", {});
  expect([await profile(tabhand), await tabhand.send("runs", {})]).toEqual([before, []]);
});

test("a database from a newer release is refused, and left as it is", async ({ tabhand }) => {
  const open = (version) =>
    new Promise((resolve) => {
      indexedDB.open("tabhand", version).onsuccess = ({ target: { result: database } }) => {
        const key = database.transaction("keys").objectStore("keys").get("openai");
        key.onsuccess = () => resolve([database.version, key.result]);
        database.close();
      };
    });
  await tabhand.evaluate(open, 99);
  await tabhand.killBackground();
  try {
    await (await tabhand.openPopup()).shows("written by a newer Tabhand");
    expect(await tabhand.evaluate(open, 99)).toEqual([99, TEST_KEY]);
  } finally {
    await tabhand.closePopup();
    await tabhand.evaluate(
      () => new Promise((resolve) => (indexedDB.deleteDatabase("tabhand").onsuccess = () => resolve())),
    );
    await tabhand.killBackground();
  }
});
