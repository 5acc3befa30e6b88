import { expect } from "vitest";
import { savedBy } from "../popup/files.ts";
import { act, callTool, click, say, test } from "../support/index.ts";
import { cellsOf, extract, extracted, rowsUpTo, tableOf, virtualGrid } from "./pages.ts";

test("tables and lists are found in frames and shadow roots, and copied as written", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.send("setSecret", { site: site.origin, name: "PIN", value: "97531864" });
  const sales = `<table><caption>Sales</caption>
    <thead><tr><th rowspan=2>Region<th colspan=2>2024<tr><th>Q1<th>Q2<th hidden>Unseen</thead>
    <tr><th rowspan=2>North<td>00123<td>=1+1<tr><td colspan=2>1,<b>234</b>.50<br>EUR<i hidden>unseen</i>
    <tr hidden><td>unseen<tr><td><img alt="South"><td><input value="1e5"><td><input type=password value=unseen>
    <tr><td>pin <b>9753</b>1864<td><td><pre>a  b</pre><tfoot><tr><td>Total<td>1<td>2</table>`;
  const card = (name, sale = "") =>
    `<div class="card"><h3><a href="/${name}">${name}</a></h3>${sale}<span class="price">€ 5</span></div>`;
  const cards = card("Mug") + card("Lamp", `<span class="badge">Sale</span>`) + card("Pen");
  const url = site.page(`<nav><ul><li>One<li>Two<li>Three</ul></nav><h2>Products</h2><div>${cards}</div>
    <iframe src="${site.page(`<div id="host"></div><script>host.attachShadow({ mode: "closed" }).innerHTML = \`${sales}\`</script>`)}"></iframe>
    <iframe src="${otherSite.page(tableOf([["1", "foreign"]]))}"></iframe>`);
  const calls = [extract({ table: "nothing" }), extract({ table: "sales" }), extract({ table: "2" })];
  const { sheets, told, run } = await extracted(tabhand, model, url, calls);

  expect(told[0]).toMatch(`one of these 2. Left out, as the user has not allowed it: ${otherSite.origin}.`);
  expect(sheets).toEqual([
    {
      headers: ["Region", "2024 / Q1", "2024 / Q2"],
      rows: [
        ["North", "00123", "=1+1"],
        ["North", "1,234.50\nEUR", "1,234.50\nEUR"],
        ["South", "1e5", "[hidden]"],
        ["pin {{PIN}}", "", "a  b"],
        ["Total", "1", "2"],
      ],
    },
    {
      headers: ["Title", "Link", "Price", "Badge"],
      rows: ["Mug", "Lamp", "Pen"].map((name) => [
        name,
        `${site.origin}/${name}`,
        "€ 5",
        name === "Lamp" ? "Sale" : "",
      ]),
    },
  ]);
  expect(model.requests[1].text).not.toMatch(/unseen|9753|foreign/i);

  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await page.shows("4 rows");
  await page.shows("00123");
  await page.shows("Your secrets were replaced");
  expect(await savedBy(page, "Save as CSV")).toContain(`Region,2024 / Q1,2024 / Q2\r\nNorth,00123,"'=1+1"\r\n`);
  expect(await savedBy(page, "Save as Excel")).toMatch(/^PK/);
});

test("each click for a next page is logged and judged, and equal rows are all kept", async ({
  tabhand,
  model,
  site,
}) => {
  const rows = rowsUpTo(33);
  site.route("/orders", ({ path }, response) => {
    const page = Number(/\d+$/.exec(path));
    const next = page < 2 ? `<a href="?page=${page + 1}" aria-label="Next page">›</a>` : "";
    const html = `<h1>Orders</h1>${tableOf(rows.slice(page * 11, page * 11 + 11))}<div style="height: 900px"></div>${next}`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(`<!doctype html>${html}`);
  });
  const { sheets, told, state } = await extracted(tabhand, model, `${site.origin}/orders`, extract());
  expect(sheets[0].rows).toEqual(rows);
  expect(told[0]).toMatch(/^The table has 33 rows .* pages read: 3\. No further rows.* 11 rows equal/);
  expect(model.requests[1].text).not.toContain("Row 15");
  const clicks = state.entries.filter(({ type }) => type === "acting");
  expect(clicks).toMatchObject(Array(2).fill({ within: true, target: { role: "link", name: "Next page" } }));
  const { replay } = state.entries.findLast(({ type }) => type === "acted");
  const next = { role: "link", name: "Next page" };
  expect(replay.recipe).toEqual({ role: "table", name: "Orders", headers: ["Id", "Name"], allPages: true, next });

  const more = `document.querySelector('tbody').insertAdjacentHTML('beforeend', '${cellsOf(rows.slice(2, 4))}'); this.remove()`;
  const url = site.page(`${tableOf(rows.slice(0, 2))}<button onclick="${more}">Buy more rows</button>`);
  const paid = await extracted(tabhand, model, url, extract({ next: "Buy more rows" }));
  expect([paid.state.pending.proposal.target.name, paid.sheets[0].rows.length]).toEqual(["Buy more rows", 2]);
  await tabhand.killBackground();
  await paid.run.answer(true);
  await paid.run.ended();
  expect((await tabhand.send("table", { runId: paid.run.id, index: 0 })).rows).toEqual(rows.slice(0, 4));
});

test("a grid that draws only what is in view gives every row once", async ({ tabhand, model, site }) => {
  const rows = [...rowsUpTo(40), ...Array(50).fill(["same", "same"]), ...rowsUpTo(15)];
  const { sheets, state } = await extracted(tabhand, model, site.page(virtualGrid(rows)), extract());
  expect([sheets[0].rows, state.tables[0].gaps, state.tables[0].stop]).toEqual([rows, [], "end"]);
});

const BOX = `style="display: block; width: 200px; height: 50px"`;
const REPORT = `<script>
  got = [];
  const report = async (files) => got.push(await Promise.all([...files].map(async (f) => [f.name, f.type, await f.text()])));
  const pick = () => Object.assign(document.createElement("input"), { type: "file", onchange() { report(this.files) } }).click();
</script>`;
const give = (files, drop = false) => callTool("attach_files", { files, drop });

test("attached files reach a field, a button, a frame and a drop zone, each time through the gate", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.send("setSiteRule", { site: otherSite.origin, rule: "allow" });
  const tab = await tabhand.open(
    site.page(`${REPORT}<input type="file" multiple aria-label="Papers" ${BOX} onchange="report(this.files)">
      <button ${BOX} onclick="pick()">Browse</button>
      <div ${BOX} ondragover="event.preventDefault()" ondrop="event.preventDefault(); report(event.dataTransfer.files)">Drop here</div>
      <iframe src="${otherSite.page(`${REPORT}<button ${BOX} onclick="pick()">Browse</button>`, "/frame")}"></iframe>`),
  );
  const cv = ["Zoe\u0308 CV.PDF", "application/pdf", "%PDF"];
  const [first, second] = [
    ["notes", "", ""],
    ["notes", "", "2"],
  ];
  const files = [cv, first, second].map(([name, type, text]) => ({ name, type, data: btoa(text) }));
  model.script(
    give(["notes"]),
    act(click(50, 25)),
    give(["/etc/passwd"]),
    give(["Zoë CV.PDF", "notes"]),
    act(click(50, 75)),
    give(["notes", "notes (2)"]),
    give(["notes (2)"]),
    [act({ type: "move", x: 50, y: 125 }), give(["Zoë CV.PDF"], true)],
    [act(click(50, 180)), give(["notes (2)"])],
    say("Done."),
  );
  const run = tabhand.run(await tabhand.send("start", { task: "Upload them.", tabId: tab.id, files }));
  const values = [{ value: "Zoë CV.PDF" }, { value: "notes" }];
  expect((await run.pending()).proposal).toMatchObject({ consequence: "upload", target: { name: "Papers" }, values });
  expect(await tab.evaluate("got")).toEqual([]);
  for (const site_ of [site, site, site, otherSite]) expect((await run.answer(true)).proposal.site).toBe(site_.origin);
  await run.ended();

  expect(await tab.evaluate("got")).toEqual([[cv, first], [second], [cv]]);
  expect(await (await tabhand.find("/frame")).evaluate("got")).toEqual([[second]]);
  const news = model.requests.map((request) => request.news);
  expect(news[1]).toContain("No file chooser is open");
  expect(news[2]).toContain("A file chooser is open, for one or more files");
  expect(news[3]).toContain("do not fit attach_files");
  expect(news[6]).toContain("one file at a time");
});

test("the downloads that a run starts are listed and told of, and no others", async ({
  tabhand,
  model,
  site,
  onTestFinished,
}) => {
  const stem = crypto.randomUUID();
  onTestFinished(() =>
    tabhand.evaluate(async (stem) => {
      for (const { id } of await chrome.downloads.search({ query: [stem] })) await chrome.downloads.removeFile(id);
    }, stem),
  );
  const file = site.route("/file", ({ path }, response) =>
    response
      .writeHead(200, { "content-disposition": `attachment; filename="${stem}-${path.split("?")[1]}.txt"` })
      .end("12345"),
  );
  site.route("/moved", (_, response) => response.writeHead(302, { location: `${file}?link` }).end());
  const save = `Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['123'])), download: '${stem}-blob.txt' }).click()`;
  const url = site.page(`<a href="/moved" ${BOX}>Invoice</a><button ${BOX} onclick="${save}">Export</button>`);
  const tab = await tabhand.open(url);
  const usersOwn = async () => {
    await tabhand.evaluate(
      (url, filename) => chrome.downloads.download({ url, filename }),
      `${file}?own`,
      `${stem}-own.txt`,
    );
    return act(click(50, 75));
  };
  // Chromium lets a tab save one file without a person's click.
  model.script([act(click(50, 25)), callTool("open_tab", { url })], usersOwn, say("Done."));
  const run = await tabhand.startRun(tab);
  await run.ended();
  expect((await run.state()).downloads).toMatchObject([
    { name: `${stem}-link.txt`, bytes: 5, state: "complete" },
    { name: `${stem}-blob.txt`, bytes: 3, state: "complete" },
  ]);
  expect(model.requests[1].news).toContain(`"${stem}-link.txt" was saved`);
  expect(model.requests[2].news).toContain(`"${stem}-blob.txt" was saved`);
  await (await tabhand.open(`popup/tab.html#runs/${run.id}`)).shows(`${stem}-blob.txt`);
});
