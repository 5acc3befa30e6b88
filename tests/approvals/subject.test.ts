import { expect } from "vitest";
import { openInspector } from "../gate/inspector.ts";
import { test } from "../support/index.ts";

const ORDER = `<main><form method=post><p>Free delivery over $50</p><button data-aim>Place order</button></form>
  <aside><div style="display:flex"><span>Blue kettle</span><span>$24.00</span></div><p>Gift wrapped</p>
  <dl><dt>Total</dt><dd>$24.00</dd></dl><p role=timer>04:59</p></aside></main>`;
const ROWS = `<table><tr><td>Ada<td>Paid<td><button>Delete</button>
  <tr><td><a href=/bob>Bob</a><td>Overdue<td><button data-aim>Delete</button></table>`;
const DIALOG = `<p>Invoices</p><div role=dialog><p>Delete invoice <b>1042</b>?</p><div><button data-aim>Yes</button></div></div>`;
const CARD = `<div><h3>Lamp</h3><p>Owned by Ada</p><div><button data-aim>Delete</button></div></div><div>Desk</div>`;

test("an inspection tells the order, row, dialog or card that a control acts on", async ({ tabhand, site }) => {
  const inspect = await openInspector(tabhand, site);
  expect((await inspect(ORDER)).inspection.amounts.lines).toEqual([
    "Free delivery over $50",
    "Blue kettle · $24.00",
    "Gift wrapped",
    "Total · $24.00",
  ]);
  expect((await inspect(ROWS)).inspection.record.lines).toEqual(["Bob · Overdue"]);
  expect((await inspect(DIALOG)).inspection.record.lines).toEqual(["Delete invoice 1042?"]);
  expect((await inspect(CARD)).inspection.record.lines).toEqual(["Lamp", "Owned by Ada"]);
});

test("values that are hidden or omitted are compared, but not those that a page renews", async ({ tabhand, site }) => {
  const inspect = await openInspector(tabhand, site);
  const long = "word ".repeat(400).trim();
  const lines = Array.from({ length: 203 }, (_, index) => `<input name=line${index} value=x>`);
  const { inspection } = await inspect(`<form method=post><button data-aim>Send</button>
    <input name=account value=20417164300127><textarea name=note>${long}</textarea><input type=password name=pin value=1>
    <input name=card value=4242424242424242><input type=hidden name=payee value=7><input type=hidden name=csrf value=a>
    ${lines.join("")}</form>`);
  const dots = "••••••••";
  expect(inspection.values.slice(0, 4).map(({ value }) => value)).toEqual(["20417164300127", long, dots, dots]);
  expect(inspection).toMatchObject({ values: { length: 200 }, omittedValues: 7 });

  let { revision } = inspection;
  const noticed = [];
  for (const name of ["pin", "csrf", "card", "payee", "line202"]) {
    const now = await inspect.afterSetting(name, "5555555555554444");
    if (now.revision !== revision) noticed.push(name);
    revision = now.revision;
  }
  expect(noticed).toEqual(["pin", "card", "payee", "line202"]);
});
