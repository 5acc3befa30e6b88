import { expect } from "vitest";
import { chooseFile } from "../popup/files.ts";
import { calls, Gemini, words } from "../support/gemini.ts";
import { test as base, TEST_KEY, until } from "../support/index.ts";

const test = base.extend({
  async gemini({ tabhand }, use) {
    const gemini = await Gemini.start();
    const { provider, ...connection } = gemini.connection;
    await tabhand.send("saveSettings", { provider, connections: { gemini: connection } });
    await tabhand.send("setKey", { provider, key: TEST_KEY });
    await use(gemini);
    gemini.close();
  },
});

const BOARD = `<body style="display: grid; gap: 30px; width: 300px">
  <button id="next">Next</button><button id="buy">Buy now</button><textarea id="note" rows="9" aria-label="Message"></textarea>
  <script>
    log = [];
    for (const type of ["mousedown", "mouseup", "click"]) addEventListener(type, (e) => log.push(type + " " + e.target.id));
    for (const type of ["keydown", "keyup"]) addEventListener(type, (e) => log.push(type + " " + e.key));
  </script>`;

async function openBoard({ tabhand, site }) {
  const tab = await tabhand.open(site.page(BOARD));
  const size = await tab.evaluate(() => ({ x: innerWidth, y: innerHeight }));
  const [next, buy, note] = (await Promise.all(["#next", "#buy", "#note"].map((id) => tab.pointOf(id)))).map(
    ({ x, y }) => ({ x: Math.round((x * 1000) / size.x), y: Math.round((y * 1000) / size.y) }),
  );
  const logs = (...entries) => expect.poll(() => tab.evaluate(() => log), { timeout: 20_000 }).toEqual(entries);
  return { tab, next, buy, note, logs };
}

const clickOn = (id) => [`mousedown ${id}`, `mouseup ${id}`, `click ${id}`];

test("a safety decision is acknowledged only on approval, and a declined one does nothing", async ({
  tabhand,
  site,
  gemini,
}) => {
  const { tab, next, logs } = await openBoard({ tabhand, site });
  const flagged = ["click", { ...next, safety_decision: { decision: "require_confirmation", explanation: "Risky." } }];
  gemini.script(calls(flagged, ["take_screenshot"]), calls(flagged));
  const run = await tabhand.startRun(tab, { approveAll: true });
  expect(await run.pending()).toMatchObject({ kind: "check", checks: [{ message: "Risky." }] });
  await logs();
  await run.answer(true);
  await run.answer(false);

  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  await logs(...clickOn("next"));
  expect(gemini.bodies).toHaveLength(2);
  const replies = gemini.bodies[1].contents.at(-1).parts.map(({ functionResponse }) => functionResponse);
  expect(replies.map(({ response }) => response.safety_acknowledgement)).toEqual(["true", undefined]);
  const { data } = replies[0].parts[0].inlineData;
  expect(Buffer.from(data, "base64").toString("ascii", 1, 4)).toBe("PNG");
  expect(data.length).toBeGreaterThan(1000);
});

test("a press and release ask once, as the click would, and held Control and Enter as the chord would", async ({
  tabhand,
  site,
  gemini,
}) => {
  const { tab, buy, note, logs } = await openBoard({ tabhand, site });
  gemini.script(
    calls(["mouse_down", buy]),
    calls(["mouse_up", buy], ["type", { ...note, text: "a" }], ["key_down", { key: "Control" }]),
    calls(["press_key", { key: "Enter" }]),
  );
  const run = await tabhand.startRun(tab);
  expect((await run.pending()).proposal).toMatchObject({
    consequence: expect.any(String),
    target: { name: "Buy now" },
  });
  await logs();
  await run.answer(true);
  const { proposal } = await run.pending();
  expect(proposal).toMatchObject({ consequence: expect.any(String), actions: [{ keys: ["Control", "Enter"] }] });
  await logs(...clickOn("buy"), ...clickOn("note"), "keydown a", "keyup a", "keydown Control", "keyup Control");
});

test("a held press that is carried to a bin asks before it gets there, and is then made again", async ({
  tabhand,
  site,
  gemini,
}) => {
  const { tab, next, buy, logs } = await openBoard({ tabhand, site });
  await tab.evaluate(() => void (document.querySelector("#buy").textContent = "Delete"));
  gemini.script(calls(["mouse_down", next], ["move", buy], ["mouse_up", buy]), words("Done."));
  const run = await tabhand.startRun(tab);
  expect((await run.pending()).proposal.consequence).toBe("delete");
  await logs("mousedown next", "mouseup next");
  await run.answer(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  await logs("mousedown next", "mouseup next", "mousedown next", "mouseup buy", "click ");
});

test("a pause lets go of everything without a click, and a new site asks", async ({
  tabhand,
  site,
  otherSite,
  gemini,
}) => {
  const { tab, next, logs } = await openBoard({ tabhand, site });
  gemini.script(calls(["key_down", { key: "Shift" }], ["mouse_down", next]));
  const run = await tabhand.startRun(tab);
  await until(() => gemini.bodies[1], "the second request");
  await logs("keydown Shift", "mousedown next");
  await tabhand.send("pause", { runId: run.id });
  await logs("keydown Shift", "mousedown next", "mouseup next", "keyup Shift");

  gemini.script(words("Never read."), calls(["navigate", { url: otherSite.page("Elsewhere") }]));
  await run.answer(true);
  expect((await run.pending()).proposal.newSites).toEqual([otherSite.origin]);
  expect(JSON.stringify(gemini.bodies[2].contents.at(-1))).toContain("were released");
  expect(otherSite.requests).toEqual([]);
});

test("a store is made, filled, searched and deleted, and findings are shown apart", async ({
  tabhand,
  site,
  gemini,
}) => {
  const store = { name: "fileSearchStores/notes-1", displayName: "Notes" };
  const kept = { fileSearchStores: [], documents: [] };
  const json = (path, answer) =>
    gemini.site.route(path, (request, response) => response.end(JSON.stringify(answer(request))));
  json("/v1beta/fileSearchStores", ({ method }) =>
    method === "POST" && kept.fileSearchStores.push(store) ? store : kept,
  );
  json(`/v1beta/${store.name}`, () => kept.fileSearchStores.pop());
  json(`/v1beta/${store.name}/documents`, () => kept);
  json(`/v1beta/${store.name}/documents/one`, () => kept.documents.pop());
  json(`/v1beta/${store.name}/upload/operations/one`, () => ({ done: kept.documents.length > 0 }));
  const address = json("/bytes", () => ({ name: `${store.name}/upload/operations/one` }));
  gemini.site.route(`/upload/v1beta/${store.name}:uploadToFileSearchStore`, (_, response) =>
    response.writeHead(200, { "x-goog-upload-url": address }).end(),
  );

  const page = await tabhand.open("popup/tab.html#hosted");
  await page.click(".choice input");
  await page.click("[name=store]");
  await page.type("Notes");
  await page.press("Enter");
  await page.shows("No files yet");
  await chooseFile(page, "High tide is at six.");
  await page.shows("Indexing tabhand.json");
  kept.documents.push({ name: `${store.name}/documents/one`, displayName: "tides.txt", sizeBytes: "20" });
  await page.shows("tides.txt");
  const sent = gemini.site.requests.find(({ path }) => path === "/bytes");
  expect(sent.body).toBe("High tide is at six.");
  expect(JSON.stringify(sent)).not.toContain(TEST_KEY);

  const leak = site.route("/leak", "");
  const renderedContent = `<style>a { background: url(${leak}) }</style><img src="${leak}"><a href="${leak}">tides</a>`;
  const place = { maps: { title: "Harbour", uri: "https://maps.example/1" } };
  gemini.script(
    calls(["file_search", { request: "When is high tide?" }]),
    words("At six.", { groundingMetadata: { groundingChunks: [{ retrievedContext: { title: "tides.txt" } }] } }),
    words("Six.", { groundingMetadata: { groundingChunks: [place], searchEntryPoint: { renderedContent } } }),
  );
  const run = await tabhand.startRun(await tabhand.open(site.page("Tides")));
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(gemini.bodies[0].tools[1].functionDeclarations.map(({ name }) => name)).toContain("google_search");
  expect(gemini.bodies[1].tools).toEqual([{ fileSearch: { fileSearchStoreNames: [store.name] } }]);
  expect(Object.values((await run.state()).spent.usage)).toMatchObject([{ input: 3000, output: 300 }]);

  const view = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await view.shows("tides.txt");
  expect(await view.until(() => document.querySelector(".answer + .findings [translate=no]")?.textContent)).toBe(
    "Google Maps",
  );
  await view.until(() => document.querySelector("iframe.suggestions").contentDocument === null);
  expect(await view.evaluate(() => document.querySelector("iframe.suggestions").srcdoc)).toContain("tides</a>");

  await view.click({ name: "Search and files" });
  await view.click({ name: "Remove tides.txt" });
  await view.shows("No files yet");
  await view.click({ name: "Remove Notes" });
  await view.click({ name: "Delete the store" });
  await until(
    async () => String((await tabhand.send("profile", {})).settings.hostedTools.gemini) === "search",
    "the tools",
  );
  expect(kept).toEqual({ fileSearchStores: [], documents: [] });
  expect(site.requests.map(({ path }) => path)).not.toContain("/leak");
});
