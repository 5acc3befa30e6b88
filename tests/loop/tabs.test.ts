import { expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { act, browserName, callTool, click, say, screenshot, test } from "../support/index.ts";

const BIG = "<style>a, button { display: block; width: 100px; height: 100px }</style>";
const PRESS = click(50, 50);
const painted = (colour) => `<body style="background: ${colour}">`;

const urlsOf = (tabhand, part) =>
  tabhand.evaluate(
    async (part) => (await chrome.tabs.query({})).flatMap(({ url }) => (url.includes(part) ? url : [])),
    part,
  );
const isRed = async (tabhand, image) => (await tabhand.pixels(image, { x: 500, y: 300 })).colours[0][1] < 50;

for (const [name, opener] of Object.entries({
  "a link": `<a href="/second" target="_blank">Open</a>`,
  "a script": `<button onclick="window.open('/second')">Open</button>`,
  "an inline handler": `<button onclick="open('/second', '_blank', '')">Open</button>`,
  "a script that gives the address later": `<button onclick="const w = window.open(); setTimeout(() => w.location = '/second', 50)">Open</button>`,
})) {
  test(`follows the one tab that ${name} opens`, async ({ tabhand, model, site }) => {
    const second = site.page(painted("#f00"), "/second");
    model.script(act(PRESS), say("Done."));
    await (await tabhand.startRun(await tabhand.open(site.page(BIG + opener)))).ended();
    expect(await urlsOf(tabhand, "/second")).toEqual([second]);
    expect(await isRed(tabhand, model.requests[1].screenshot)).toBe(true);
  });
}

test("lists, opens, switches and closes the run's tabs alone", async ({ tabhand, model, site }) => {
  await tabhand.open(site.page("<title>Private</title>"));
  const tab = await tabhand.open(site.page("<title>First</title>"));
  model.script(
    callTool("open_tab", { url: site.page("<title>Second</title>", "/second") }),
    callTool("list_tabs"),
    callTool("switch_tab", { tab: 1 }),
    callTool("close_tab", { tab: 2 }),
    callTool("close_tab", { tab: 1 }),
    say("Done."),
  );
  await (await tabhand.startRun(tab)).ended();
  const news = model.requests.map((request) => request.news);
  expect(news[2].match(/"title":"\w+"/g)).toEqual([`"title":"First"`, `"title":"Second"`]);
  expect(news[3]).toContain(`"title":"First"`);
  expect(news[5]).toContain("stays open");
  expect(await urlsOf(tabhand, "/second")).toEqual([]);
});

test("a sign-in popup gets a real click, is followed, and answers its opener", async ({ tabhand, model, site }) => {
  site.page(`${BIG}<button onclick="opener.postMessage('token', '*'); window.close()">Next</button>`, "/popup");
  const tab = await tabhand.open(
    site.page(`${BIG}<button onclick="window.open('/popup', 'login', 'width=500,height=400')">Open</button>
      <script>onmessage = ({ data }) => { document.title = data }</script>`),
  );
  model.script(act(PRESS), act(PRESS), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  expect(await run.pending()).toMatchObject({ kind: "gesture" });
  await tab.click("button");
  await run.until(({ ending }) => ending);
  expect(model.requests[1].news).toContain("/popup");
  expect(model.requests[2].news).toMatch(/Tab 2 closed[\s\S]*"title":"token"/);
});

test("a closed tab fails the run, and Resume opens its page again", async ({ tabhand, model, site }) => {
  const url = site.page(painted("#f00"), "/kept");
  const tab = await tabhand.open(url);
  const run = await tabhand.startRun(tab);
  await model.request(0);
  await tabhand.evaluate((id) => chrome.tabs.remove(id), tab.id);
  model.script(act(PRESS), say("Done."));
  expect(await run.ended()).toMatchObject({
    status: "failed",
    resumable: true,
    error: expect.stringMatching(/closed/),
  });
  await tabhand.send("resume", { runId: run.id });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await urlsOf(tabhand, "/kept")).toEqual([url]);
  expect(await isRed(tabhand, model.requests[1].screenshot)).toBe(true);
});

test("no pixel of another tab is sent, however the user switches", async ({ tabhand, model, site }) => {
  const other = await tabhand.open(site.page(painted("#f00")));
  const tab = await tabhand.open(site.page(painted("#0f0")));
  model.script(...Array.from({ length: 5 }, () => act(screenshot())), say("Done."));
  const run = await tabhand.startRun(tab);
  const front = (id) => tabhand.evaluate((id) => chrome.tabs.update(id, { active: true }).then(() => {}), id);
  for (let turn = 0; turn < 40 && !(await run.state()).ending; turn++) {
    await front(other.id);
    await sleep(30);
    await front(tab.id);
    await sleep((turn * 37) % 200);
  }
  await run.ended();
  expect(model.requests[5].images).toHaveLength(6);
  for (const image of model.requests[5].images) expect(await isRed(tabhand, image)).toBe(false);
});

test("a hidden tab goes on in Firefox, and in Chromium once it has a window", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(painted("#0f0")));
  await tabhand.open(site.page(painted("#f00")));
  model.script(say("Done."));
  const run = await tabhand.startRun(tab);
  if (browserName === "chrome") {
    await run.until(({ activity }) => activity?.kind === "hidden");
    expect(model.requests).toEqual([]);
    await tabhand.send("moveToWindow", { runId: run.id });
  }
  await run.ended();
  expect(await isRed(tabhand, model.requests[0].screenshot)).toBe(false);
});

test("a point from before a change of zoom is not used", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(
    site.page(`${BIG}<button onclick="clicks++">Count</button><script>clicks = 0</script>`),
  );
  const zoom = (factor) => tabhand.evaluate((id, factor) => chrome.tabs.setZoom(id, factor), tab.id, factor);
  const run = await tabhand.startRun(tab);
  await model.request(0);
  await zoom(1.5);
  await tab.until("devicePixelRatio > 1.4");
  model.script(act(PRESS), act(click(140, 140)), say("Done."));
  await run.ended();
  await zoom(1);
  expect(model.requests[1].news).toContain("zoomed or resized");
  expect(await tab.evaluate("clicks")).toBe(1);
});

test("a page that does not load is explained, and an empty reply does not hang", async ({ tabhand, model, site }) => {
  const broken = site.route("/broken", (_, response) => response.destroy());
  const empty = site.route("/empty", (_, response) => response.writeHead(204).end());
  model.script(callTool("navigate", { url: empty }), callTool("navigate", { url: broken }), say("Done."));
  await (await tabhand.startRun(await tabhand.open(site.page("<title>First</title>")))).ended();
  expect(model.requests[1].news).toContain(`"title":"First"`);
  expect(model.requests[2].news).toContain("could not be loaded");
});
