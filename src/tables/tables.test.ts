import { expect, test } from "vitest";
import { Redactor } from "../gate/secrets/redactor.ts";
import { TABLE_REDUCERS } from "../state/tables.ts";
import { sheetOf } from "./assemble.ts";
import { chooseByDescription, fitting, placeAmong } from "./choose.ts";
import { Collector, MOST_ROWS } from "./collector.ts";
import { redactPart } from "./redact.ts";

const columns = (...names) => names.map((name) => ({ key: name, name }));
const table = (name, headers, more) => ({
  role: "table",
  name,
  headers,
  shown: headers,
  count: 5,
  firstRow: [],
  ...more,
});

test("parts are lined up by column, and a repeated footer comes once", () => {
  const first = { columns: columns("a", "b"), rows: [["1", "2"]], footer: [["sum", "9"]] };
  const second = { columns: columns("b", "c", "a"), rows: [["4", "5", "3"]], footer: [["9", "", "sum"]] };
  expect(sheetOf([first, second]).rows.map(String)).toEqual(["1,2,", "3,4,5", "sum,9,"]);
});

test("a secret goes from headers and cells, also where cells part it", () => {
  const part = { columns: columns("a", "Hunter2", "c"), rows: [["x hun", "te", "r2 y hunter2"]], footer: [] };
  const { columns: named, rows } = redactPart(part, new Redactor([{ name: "P", value: "hunter2" }]));
  expect([named, rows]).toEqual([columns("a", "{{P}}", "c"), [["x {{P}}", "", " y {{P}}"]]]);
});

test("a recipe follows its table's headers and name, and never its place", () => {
  const recipe = { role: "table", name: "Orders (12)", headers: ["Id", "Total"] };
  const moved = table("Orders (14)", ["Total ▲", "Note", "ID"], { role: "grid" });
  const [returns, people] = [table("Returns", ["Id", "Total"]), table("Orders (12)", ["Id", "Name"])];
  expect(fitting([people, returns, moved], recipe)).toEqual([moved]);
  expect(fitting([people], recipe)).toEqual([]);
  expect(fitting([moved, moved], recipe)).toHaveLength(2);
});

test("a recipe knows a header by its words for screen readers too, and a wide grid by the headers that it draws", () => {
  const recipe = { role: "table", name: "", headers: ["Select All", "Title Sort ascending."] };
  const posts = table("", ["Select All", "Title"], { marked: ["Select All", "Title Sort ascending."] });
  expect(fitting([table("", ["Select All", "Title"]), posts], recipe)).toEqual([posts]);
  expect(fitting([posts], { ...recipe, headers: ["Column 1", "Title", "Column 3"] })).toEqual([posts]);
  const wide = table("", ["A", "B"], { wide: true });
  const others = [table("", ["A", "B"]), table("", ["A", "X"], { wide: true })];
  expect(fitting([wide, ...others], { ...recipe, headers: ["A", "B", "C"] })).toEqual([wide]);
});

test("one of several equal tables is known by its place only while there are as many", () => {
  const recipe = { twin: { at: 1, of: 2 } };
  expect([2, 1, 3].map((length) => placeAmong(Array(length), recipe))).toEqual([1, undefined, undefined]);
  expect([1, 2].map((length) => placeAmong(Array(length), {}))).toEqual([0, undefined]);
});

test("without words, a table is taken unasked only if it stands out among those that are no menus", () => {
  const [orders, list] = [table("Orders", ["Id", "Total"]), table("", ["Text"], { role: "list" })];
  const [menu, cards] = [
    { ...list, count: 50, minor: true },
    { ...list, count: 15 },
  ];
  const choose = (...tables) => chooseByDescription(tables, null);
  expect(choose(orders, list, menu)).toEqual([orders]);
  expect(choose(orders, cards, menu)).toEqual([orders, cards]);
  expect(choose(list, cards, menu)).toEqual([cards]);
  expect(choose(orders, { ...orders, count: 2 })).toHaveLength(2);
  expect(choose(menu)).toEqual([menu]);
  expect(chooseByDescription([orders, list], " TOTAL")).toEqual([orders]);
});

test("a page's one table is taken for words that come near its own, and not for others", () => {
  const orders = table("Orders", ["Id", "Total"]);
  expect(["the order list", "invoices"].map((wish) => chooseByDescription([orders], wish))).toEqual([[orders], []]);
});

test("past the limit, rows are refused and that is said", () => {
  const entries = [];
  const run = { redactor: new Redactor(), journal: { keepFile() {} }, record: (entry) => entries.push(entry) };
  const collector = new Collector(run, { recipe: {}, rows: MOST_ROWS - 1, characters: 0 }, []);
  expect(collector.take({ columns: columns("a"), rows: [["1"], ["2"]], footer: [], gaps: [] })).toBe("full");
  collector.close({});
  expect(entries.flatMap(({ part }) => part?.rows ?? [])).toEqual([1]);
});

/** The table after these calls, each of which appends one page. */
function appended(...calls) {
  const state = { tables: [], open: [] };
  const parts = [];
  const run = {
    redactor: new Redactor(),
    journal: { keepFile() {} },
    record: (entry) => TABLE_REDUCERS.gathered(state, entry),
  };
  for (const { cells, mostRows, declared, stop = "end", opensList = true } of calls) {
    TABLE_REDUCERS.extracting(state, { recipe: { mostRows }, append: true });
    const [table] = state.tables;
    const part = { columns: columns("a"), rows: [...cells].map((cell) => [cell]), footer: [] };
    const before = table.rows;
    const collector = new Collector(run, table, [...parts], opensList);
    const stopped = collector.take({ ...part, gaps: [], declared });
    collector.close({});
    run.record({ stop: stopped ?? stop });
    parts.push({ ...part, rows: part.rows.slice(0, table.rows - before) });
  }
  return state.tables[0];
}

test("the rows asked for are counted for each call", () => {
  const table = appended({ cells: "abc", mostRows: 2 }, { cells: "xyz", mostRows: 2 });
  expect(table).toMatchObject({ rows: 4, stop: "enough", gaps: [] });
});

test.for([
  ["another list", { stop: "more" }, {}, ["unfinished"]],
  ["another list after too few rows", { declared: 9 }, { declared: 2 }, ["unfinished"]],
  ["another list after a whole one", {}, {}, []],
  ["the same page again", { stop: "halted" }, { cells: "abcd" }, []],
  ["a later page", { stop: "more" }, { opensList: false }, []],
  ["a page with the same total", { stop: "more", declared: 4 }, { declared: 4 }, []],
])("what a list lacks is kept unless the next call goes on with it: %s", ([, first, second, gaps]) => {
  expect(appended({ cells: "ab", ...first }, { cells: "xy", ...second })).toMatchObject({ rows: 4, gaps });
});

test("an earlier list's rows don't make up for those that the last one lacks", () => {
  expect(appended({ cells: "abc", declared: 3 }, { cells: "x", declared: 2 })).toMatchObject({ rows: 4, declared: 5 });
});
