import { expect, test } from "vitest";
import { sheetOf } from "./assemble.ts";
import { countRecords } from "./banners.ts";

const column = (name, more) => ({ key: name, name, ...more });
const BANNERS = [column("plain", { banner: "text" }), column("bold", { banner: "text" })];

/** A line that begins with "-" is a plain banner, and one with "*" a bold one. A page's last banner is its footer. */
function page(...lines) {
  const rows = lines.map((line) =>
    line[0] === "-" ? ["", line.slice(1), ""] : line[0] === "*" ? ["", "", line.slice(1)] : [line, "", ""],
  );
  const footer = rows.at(-1)[0] ? [] : [rows.pop()];
  return { columns: [column("Order"), ...BANNERS], rows, footer };
}

const linesOf = (...parts) => {
  const { headers, rows } = sheetOf(parts);
  return [headers, ...rows].map(String);
};

test("a note stays with its own record, also at the end of a page", () => {
  const parts = [page("A", "-door", "B", "-gate"), page("C", "D", "-porch"), page("E", "-door")];
  expect(linesOf(...parts)).toEqual(["Order,Note", "A,door", "B,gate", "C,", "D,porch", "E,door"]);
  expect(parts.map(countRecords)).toEqual([2, 2, 1]);
});

test("a group's heading holds on the next page, and is told from the notes by its look", () => {
  expect(linesOf(page("*North", "A", "-door"), page("B", "*South", "C", "-gate"))).toEqual([
    "Order,Group,Note",
    "A,North,door",
    "B,North,",
    "C,South,gate",
  ]);
});

test("a remark under every page comes once, at the end", () => {
  expect(linesOf(page("A", "-No VAT"), page("B", "-No VAT"))).toEqual(["Order", "A", "B", "No VAT"]);
});

test("banners that could be headings or notes stay rows, where they stood", () => {
  expect(linesOf(page("-one", "A", "-two", "B", "-three"))).toEqual(["Order", "one", "A", "two", "B", "three"]);
});

test("the note that closed a growing list is kept once", () => {
  expect(linesOf(page("A", "-door"), page("-door", "B", "-gate"))).toEqual(["Order,Note", "A,door", "B,gate"]);
});

const withSpare = (spare, rows) => ({ columns: [column("Id"), column("Edit", { spare })], rows, footer: [] });

test("a column is left out only if no page has data in it", () => {
  const controls = withSpare(true, [["1", "Edit"]]);
  expect(linesOf(controls, withSpare(undefined, [["2", ""]]))).toEqual(["Id", "1", "2"]);
  expect(linesOf(controls, withSpare(false, [["2", "Locked"]]), controls)).toEqual([
    "Id,Edit",
    "1,Edit",
    "2,Locked",
    "1,Edit",
  ]);
});

test("a choice orders and renames columns, and can bring back a spare one", () => {
  const choice = [{ from: "edit" }, { from: "Id", name: "Number" }, { from: "Gone" }];
  expect(sheetOf([withSpare(true, [["1", "Edit"]])], choice)).toEqual({
    headers: ["Edit", "Number", "Gone"],
    rows: [["Edit", "1", ""]],
  });
});
