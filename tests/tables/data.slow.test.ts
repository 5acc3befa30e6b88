import { createHash, randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { read, utils } from "@e965/xlsx";
import { expect } from "vitest";
import { act, callTool, click, say, test } from "../support/index.ts";
import { cellsOf, extract, extracted, rowsUpTo, tableOf, virtualGrid } from "./pages.ts";

test("the command hands over a large file, and writes a table of 10,000 rows", async ({
  command,
  model,
  site,
  folder,
}) => {
  const [rows, bytes] = [rowsUpTo(10_000), randomBytes(5_000_000)];
  const [attached, out] = [join(folder, "Scan 1.JPG"), join(folder, "rows.XLSX")];
  writeFileSync(attached, bytes);
  const url = site.page(`<input type="file" style="height: 50px">${tableOf(rows)}<script>
    document.querySelector("input").onchange = async ({ target: { files: [file] } }) => {
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer())).toHex();
      fetch("/got", { method: "POST", body: [file.name, file.type, hash] });
    };</script>`);
  model.script(
    act(click(20, 10)),
    callTool("attach_files", { files: ["Scan 1.JPG"], drop: false }),
    extract(),
    say("Done."),
  );
  const run = command(["run", "Do it.", "--url", url, "--yes", "--json", "--attach", attached, "--out", out]);
  await run.exited;

  expect(run.events.slice(-2)).toMatchObject([
    { type: "table", rows: 10_000, complete: true },
    { status: "completed" },
  ]);
  expect(utils.sheet_to_json(read(readFileSync(out)).Sheets.Sheet1, { header: 1 })).toEqual([["Id", "Name"], ...rows]);
  const hash = createHash("sha256").update(bytes).digest("hex");
  expect(site.requests.find(({ path }) => path === "/got").body).toBe(`Scan 1.JPG,image/jpeg,${hash}`);
  expect(model.requests.at(-1).news.length).toBeLessThan(2000);
});

test("a virtual grid of 10,000 rows that is paused keeps its rows, and goes on without doubling any", async ({
  tabhand,
  model,
  site,
}) => {
  const rows = rowsUpTo(10_000);
  model.script(extract(), extract({ append: true }), say("Done."));
  const run = await tabhand.startRun(
    await tabhand.open(site.page(virtualGrid(rows, { numbered: true, height: 4000 }))),
  );
  await run.until(({ tables }) => tables[0]?.rows);
  await tabhand.send("pause", { runId: run.id });
  const partial = (await tabhand.send("table", { runId: run.id, index: 0 })).rows;
  expect(partial).toEqual(rows.slice(0, partial.length));
  await run.answer(true);
  const { tables } = await run.until((state) => state.ending && state, 60_000);
  expect(tables).toMatchObject([{ rows: 10_000, declared: 10_000, gaps: [], stop: "end" }]);
  expect((await tabhand.send("table", { runId: run.id, index: 0 })).rows).toEqual(rows);
  expect(model.requests[1].news).toContain(`the ${partial.length} rows read so far`);
});

test("pages that a script fetches are turned by their numbers, and a recipe finds the table once it has moved", async ({
  tabhand,
  model,
  site,
}) => {
  const rows = rowsUpTo(25);
  site.route("/rows", ({ path }, response) => {
    const from = Number(/\d+$/.exec(path)) * 10;
    setTimeout(() => response.end(cellsOf(rows.slice(from, from + 10))), 150);
  });
  const paged = `<section><h2>Stock</h2><div><table><tr><th>Id<th>Name</table></div><div><table><tbody id="rows"></table></div>
    <p id="pager"></p></section><script>
    const go = async (page) => {
      pager.innerHTML = [0, 1, 2].map((n) => \`<button onclick="go(\${n})" aria-current="\${n === page}">\${n + 1}</button>\`).join("");
      rows.innerHTML = await (await fetch("/rows?" + page)).text();
    };
    go(0)</script>`;
  const first = await extracted(tabhand, model, site.page(paged), extract());
  expect(first.sheets).toEqual([{ headers: ["Id", "Name"], rows }]);

  const { replay } = first.state.entries.findLast(({ type }) => type === "acted");
  const moved = site.page(`<h2>Sold</h2>${tableOf([["1", "other"]])}<iframe src="${site.page(paged)}"></iframe>`);
  const again = await extracted(tabhand, model, moved, callTool("extract_table", replay));
  expect(again.sheets).toEqual(first.sheets);
});

test.for([
  ["in an element", (number) => `<b>${number}</b>`],
  ["in bare text", (number) => `[${number}]`],
  ["a link to itself", (number) => `<a href="/list?${number}">${number}</a>`],
])("a pager of numbers is followed where the page's own is %s", async ([, own], { tabhand, model, site }) => {
  const rows = rowsUpTo(30);
  const url = site.route("/list", ({ path }, response) => {
    const page = Number(/\d+$/.exec(path));
    const links = [1, 2, 3].map((number) =>
      number === page ? own(number) : `<a href="/list?${number}">${number}</a>`,
    );
    const html = `${tableOf(rows.slice(page * 10 - 10, page * 10))}<p>${links.join(" ")} 30 items</p>`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
  });
  const { sheets } = await extracted(tabhand, model, `${url}?1`, extract());
  expect(sheets[0].rows).toEqual(rows);
});

test("a list that loads as it is scrolled is read to its end", async ({ tabhand, model, site }) => {
  const url = site.page(`<ul id="feed"></ul><p id="end">…</p><script>
    const add = () => feed.children.length < 90 && feed.insertAdjacentHTML("beforeend",
      Array.from({ length: 30 }, (_, at) => '<li style="height: 40px">Post ' + ((feed.children.length + at) >> 1)).join(""));
    add();
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && setTimeout(add, 200)).observe(end);</script>`);
  const { sheets } = await extracted(tabhand, model, url, extract());
  expect(sheets[0].rows).toEqual(Array.from({ length: 90 }, (_, at) => [`Post ${at >> 1}`]));
});

test("what was not read is said", async ({ tabhand, model, site }) => {
  const table = tableOf(rowsUpTo(10));
  const covered = `<div style="position: fixed; inset: 0"></div>`;
  const middle = site.page(`${table}<p>Showing 11 to 20 of 57</p><button>Next</button>${covered}`);
  const { told } = await extracted(
    tabhand,
    model,
    middle,
    extract({ all_pages: false }),
    extract(),
    extract({ max_rows: 4 }),
  );
  expect(told[0]).toMatch(/were NOT read\. The page says that there are 57 rows\. It began past the first page/);
  expect(told[1]).toContain("Something covers the next control");
  expect(told[2]).toContain("has 4 rows");

  const dead = await extracted(tabhand, model, site.page(`${table}<button>Next</button>`), extract());
  expect(dead.state.tables).toMatchObject([{ rows: 10, stop: "stalled" }]);
});

test("a grid in panes is joined by row, and a load-more button adds only what is new, asking once", async ({
  tabhand,
  model,
  site,
}) => {
  const url = site.page(`<div role="grid" aria-colcount="3">
    <div role="row" aria-rowindex="1"><b role="columnheader">Id</b><b role="columnheader">Name</b></div>
    <div id="pinned"></div><div id="rest"></div></div>
    <p><button class="active">25</button> <button>50</button> <button onclick="add(); this.disabled = count > 4">Show 2 more</button>
    <script>
      let count = 0;
      const add = () => [++count, ++count].forEach((n) => [pinned, rest].forEach((pane, at) => pane.insertAdjacentHTML("afterbegin",
        \`<div role="row" aria-rowindex="\${n + 1}"><i role="gridcell" aria-colindex="\${at + 1}">\${"ab"[at] + n}</i></div>\`)));
      add();
    </script>`);
  await tabhand.send("saveSettings", { ask: "every" });
  const { run, state } = await extracted(tabhand, model, url, extract({ table: "Name" }));
  expect(state.tables).toEqual([]);
  await run.answer(true);
  await run.ended();
  const { rows } = await tabhand.send("table", { runId: run.id, index: 0 });
  expect(rows.join(" ")).toBe("a1,b1 a2,b2 a3,b3 a4,b4 a5,b5 a6,b6");
  expect((await run.state()).tables).toMatchObject([{ gaps: ["columns"], stop: "end" }]);
});

test("a chooser that a script opens from a closed shadow root, or as a picker, gets a follow-up's file", async ({
  tabhand,
  model,
  site,
}) => {
  const tab = await tabhand.open(
    site.page(`<style>button { display: block; height: 50px }</style><button onclick="field.click()">One</button>
      <button onclick="field.showPicker()">Two</button><button onclick="pick()">Three</button><div id="host"></div><script>
      const field = host.attachShadow({ mode: "closed" }).appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
      got = [];
      field.onchange = () => got.push(field.files[0].name);
      const pick = async () => window.showOpenFilePicker ? got.push((await (await showOpenFilePicker())[0].getFile()).name) : field.click();
    </script>`),
  );
  const give = (y) => [act(click(10, y)), callTool("attach_files", { files: ["a.txt"], drop: false })];
  model.script(say("Which file?"), give(25), give(75), give(125), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  await run.ended();
  await tabhand.send("say", { runId: run.id, text: "This.", files: [{ name: "a.txt", type: "", data: "" }] });
  await run.ended();
  expect(await tab.evaluate("got")).toEqual(["a.txt", "a.txt", "a.txt"]);
  expect(model.requests.slice(0, 2).map(({ raw }) => raw.includes("attach_files"))).toEqual([false, true]);
});

test("the database of 0.1.0 is upgraded, and its runs can be read", async ({ tabhand }) => {
  const profile = JSON.parse(readFileSync("tests/fixtures/profile-0.1.0.json", "utf8"));
  await tabhand.evaluate(async ({ name, version, stores }) => {
    indexedDB.deleteDatabase(name);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { keyPath, indexes, records }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const { key, value, blob } of records) {
          const stored = blob ? new Blob([Uint8Array.fromBase64(blob.base64)], { type: blob.type }) : value;
          store.add(stored, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, profile);
  await tabhand.killBackground();

  const [signIn, ...others] = profile.stores.runs.records.map(({ key }) => key);
  const before = (id) => profile.stores.entries.records.filter(({ key }) => key[0] === id).map(({ value }) => value);
  const after = async (id) => (await tabhand.run(id).state()).entries;
  for (const id of others) expect(await after(id)).toEqual(before(id));
  // The upgrade changes one thing: it takes a routine's password out of the log.
  expect(JSON.stringify(before(signIn))).toContain("made-up-parameter-9");
  expect(JSON.stringify(await after(signIn))).not.toContain("made-up-parameter-9");
  expect(await after(signIn)).toHaveLength(before(signIn).length);
  for (const runId of [signIn, ...others]) await tabhand.send("remove", { runId });
});
