import { expect } from "vitest";
import { test } from "../support/index.ts";
import { extract, extracted, wideGrid } from "./pages.ts";

const STYLE = `<style>
  .tools { position: relative; left: -9999em } tr:hover .tools { position: static }
  .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
  .badge { margin-left: 8px; background: #ddd } .loss::before { content: "-" } .line { display: flex } .line > * { width: 90px }
  </style>`;

const post = (title, right) => `<tr><th><label class="spoken">Select ${title}</label><input type="checkbox">
  <td><a href="/${title}">${title}</a><div class="tools"><a href="#">Amend</a> | <a href="#">Bin</a></div>
  <td><a href="/ana">ana</a><td><span aria-hidden="true">—</span><span class="spoken">No tags</span>
  <td><button>${right}</button><td><i class="icon-check"></i><td><a href="#">Edit</a> <button aria-label="Delete ${title}">×</button><td>`;
const POST_HEADERS = `<tr><td><input type="checkbox"><th>Title ▲<span class="spoken">Sort ascending</span><th>Author<th>Tags<th>Right
  <th><img alt="Checked"><th>Actions<th>`;
const POSTS = `<table><caption>Posts</caption><thead>${POST_HEADERS}<tbody>${post("One", "View")}${post("Two", "Edit")}<tfoot>${POST_HEADERS}</table>`;

const FIGURES = `<table><caption>Figures</caption><tr><td><b>Price</b><td><b>Stock</b><td><b>Sold</b><td><b>Result</b>
  <tr><td>$12<sup>99</sup><td>5<span class="badge">2 reserved</span><td>1,234<sup><a href="#note">1</a></sup><td class="loss">40
  <tr><td><del>20</del><ins>15</ins><td>1<mark style="padding: 5px">2</mark>3<td>8 m<sup>2</sup><td>7<i style="opacity: 0">9</i> <button>Copy</button></table>`;

const ticket = (number, labels) => `<div class="${number === 2 ? "pinned " : ""}flex-entry"><input type="checkbox">
  <div><a class="u-no-underline" href="/t/${number}">Ticket ${number}</a>
  <span class="labels">${labels.map((label) => `<a href="/l/${label}">${label}</a>`).join("")}</span></div>
  <div class="muted">opened <time>May ${number}</time> by <a href="/ana">ana</a></div><p><b>Site:</b> Porto</p><button>Watch</button></div>`;
const TICKETS = `<h2>Tickets</h2><div>${ticket(1, ["bug"])}${ticket(2, ["bug", "urgent"])}${ticket(3, [])}${ticket(4, [])}</div>`;

const line = (...cells) => `<div class="line">${cells.map((cell) => `<div>${cell}</div>`).join("")}</div>`;
const BOXES = `<h2>Boxes</h2><div>${line("<b>Part</b>", "<b>Count</b>")}${line("Bolt", 4)}${line("Nut", "")}${line("Pin", 6)}</div>`;

const NOTES = `<table><caption>Notes</caption><tr><th>Order<th>Customer<tr><th colspan="2">North<tr><td>A1<td>Ana
  <tr><td colspan="2">At the door<tr><td>A2<td>Li<tr><td colspan="2">At the gate<tr><td colspan="2">1-2 of 2</table>`;

test("cells hold what a person sees, under the headers that a person would give", async ({ tabhand, model, site }) => {
  const url = site.page(STYLE + POSTS + FIGURES + NOTES + TICKETS + BOXES);
  const calls = ["Posts", "Figures", "Notes", "Tickets", "Boxes"].map((table) => extract({ table, all_pages: false }));
  const { sheets, state } = await extracted(tabhand, model, url, calls);
  const [posts, figures, notes, tickets, boxes] = sheets.map(({ headers, rows }) => [headers, ...rows]);
  expect(posts).toEqual([
    ["Title", "Author", "Tags", "Right", "Checked"],
    ["One", "ana", "—", "View", "✓"],
    ["Two", "ana", "—", "Edit", "✓"],
  ]);
  expect(figures).toEqual([
    ["Price", "Stock", "Sold", "Result"],
    ["$12.99", "5\n2 reserved", "1,234 [1]", "-40"],
    ["20 15", "123", "8 m²", "7"],
  ]);
  expect(notes).toEqual([
    ["Order", "Customer", "Group", "Note"],
    ["A1", "Ana", "North", "At the door"],
    ["A2", "Li", "North", "At the gate"],
  ]);
  expect(state.tables[2]).toMatchObject({ rows: 2, declared: 2, stop: "end" });
  expect(tickets).toEqual([
    ["Title", "Link", "Labels", "Opened", "By", "Site"],
    ...["bug", "bug, urgent", "", ""].map((labels, at) => [
      `Ticket ${at + 1}`,
      `${site.origin}/t/${at + 1}`,
      labels,
      `May ${at + 1}`,
      "ana",
      "Porto",
    ]),
  ]);
  expect(boxes.join(" ")).toBe("Part,Count Bolt,4 Nut, Pin,6");
});

test("a routine of 0.1.0 finds its table by headers that had words for screen readers, also under the pointer", async ({
  tabhand,
  site,
}) => {
  const tab = await tabhand.open(
    site.page(`${STYLE}<ul><li><a href="/a">Home</a><li><a href="/b">Posts</a><li><a href="/c">Help</a></ul>${POSTS}`),
  );
  await tab.hover("tbody td");
  const headers = ["Column 1", "Title ▲\nSort ascending", "Author", "Tags", "Right", "Checked", "Actions", "Column 8"];
  const steps = [{ do: "extract", table: { role: "table", name: "Posts", headers, allPages: true } }];
  const routine = { format: "tabhand-routine", version: 1, id: "posts", name: "Posts", parameters: [], steps };
  const run = tabhand.run(await tabhand.send("replay", { routine, values: {}, tabId: tab.id }));
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const { rows } = await tabhand.send("table", { runId: run.id, index: 0 });
  expect(rows.map(([title]) => title)).toEqual(["One", "Two"]);
});

test("a grid that draws only some columns at a time is read across, by its numbers or by their places", async ({
  tabhand,
  model,
  site,
}) => {
  const grid = Array.from({ length: 16 }, (_, row) => [..."ABCDEFGHIJKLM"].map((column) => column + (row || "")));
  const url = site.page(`<h2>First</h2>${wideGrid(grid, true)}<h2>Second</h2>${wideGrid(grid, false)}`);
  const { sheets, state } = await extracted(tabhand, model, url, [
    extract({ table: "First" }),
    extract({ table: "Second" }),
  ]);
  expect(sheets).toEqual(Array(2).fill({ headers: grid[0], rows: grid.slice(1) }));
  expect(state.tables).toMatchObject(Array(2).fill({ gaps: [], stop: "end", recipe: { headers: grid[0] } }));
});

const count = (figure, words) =>
  `<a href="/notes" style="display: block"><b aria-hidden="true">${figure}</b><span class="spoken">${figure} ${words}</span></a>`;
const PAGES = `<table><tr><th>Title<th>Notes<th>Date<th>Owner<th>Seen
  <tr><td><a href="/1">Rates — 2024</a> — <span class="page-state">Draft,</span> <span class="page-state">Pinned</span>
    <td>${count(3, "read")}${count(1, "unread")}<td>Changed<br>2024/05/03 at 9:15<td>Ana<br>2024-01-01
    <td><time datetime="2024-05-03T09:15">2 days ago</time>
  <tr><td><a href="/2">Terms</a> <span class="badge">Late</span> since May<td>${count(2, "read")}<td>2024/05/04<td><a href="/li">Li</a> <i class="estate">Porto</i>
    <td><time datetime="2023-02-01T08:00">1 Feb 2023</time></table>`;

test("a value is freed of its label, and a count or a date says what it means", async ({ tabhand, model, site }) => {
  const { sheets } = await extracted(tabhand, model, site.page(STYLE + PAGES), extract());
  expect(sheets.map(({ headers, rows }) => [headers, ...rows])).toEqual([
    [
      ["Title", "Notes", "Date", "Owner", "Seen", "Title label", "Date label"],
      [
        "Rates — 2024",
        "3 read\n1 unread",
        "2024/05/03 at 9:15",
        "Ana\n2024-01-01",
        "2024-05-03 09:15:00",
        "Draft, Pinned",
        "Changed",
      ],
      ["Terms Late since May", "2", "2024/05/04", "Li Porto", "1 Feb 2023", "", ""],
    ],
  ]);
});

test("labels that only the first page has don't lose the table on the next", async ({ tabhand, model, site }) => {
  const page = (cell, more = "") => site.page(`<table><tr><th>Id<th>Title<tr><td>7<td>${cell}</table>${more}`);
  const next = `<a rel="next" href="${page('<a href="/2">Terms</a>')}">Next</a>`;
  const columns = ["Title label", "Title"].map((from) => ({ from, name: null }));
  const first = page('<a href="/1">Rates</a> <b class="badge">Draft</b>', next);
  const { sheets, state } = await extracted(tabhand, model, first, extract({ columns }));
  expect(sheets[0].rows).toEqual([
    ["Draft", "Rates"],
    ["", "Terms"],
  ]);
  expect(state.tables[0].stop).toBe("end");
});
