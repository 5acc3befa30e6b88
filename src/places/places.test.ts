import { expect, test } from "vitest";
import { placeOfText } from "./describe.ts";
import { valuesAt } from "./find.ts";

const pageOf = (values, rows = [], url = "https://a.test/") => ({ url, values, rows });
const line = (text) => pageOf([{ in: "text", text }]);

/** A table of codes and credits. */
function tableOf(...lines) {
  const rows = lines.map(([code, credit]) => [
    { text: code, header: "Code" },
    { text: credit, header: "Credit" },
  ]);
  return pageOf(
    rows.flatMap((cells, row) => cells.map(({ text, header }) => ({ in: "cell", column: header, text, row }))),
    rows,
  );
}

test.each([
  ["Issue #31 created.", "31", "Issue #1204 created.", "1204"],
  ["Your total is 12.50.", "12.50", "Your total is 1,300.00.", "1,300.00"],
  ["Total 12.50, paid", "12.50", "Total 1,300.00, due", "1,300.00"],
  ["Handled by Ann on 3 May", "Ann", "Handled by Jon Onslow on 12 June", "Jon Onslow"],
  ["On 2031-01-02 by Ann.", "Ann", "On 2032-11-30 by Dr. Who.", "Dr. Who"],
  ["Issue #31 created.", "31", "Issue #31 deleted.", undefined],
])("in %j, %j is found again in %j", (first, text, later, value) => {
  expect(valuesAt(placeOfText(text, line(first)).place, line(later))).toEqual(value ? [value] : []);
});

test("a cell is known by its row's whole key in its own column", () => {
  const { place } = placeOfText("150", tableOf(["INV-70", "20"], ["INV-7", "150"]));
  expect(place).toEqual({ in: "cell", column: "Credit", record: "INV-7", keyColumn: "Code" });
  expect(valuesAt(place, tableOf(["INV-7", "3"], ["INV-70", "4"]))).toEqual(["3"]);
  expect(valuesAt(place, tableOf(["INV-70", "INV-7"]))).toEqual([]);
});

test("a table's only row needs no key, and two rows are never one", () => {
  const { place } = placeOfText("150", tableOf(["INV-7", "150"]));
  expect(valuesAt(place, tableOf(["INV-8", "3"]))).toEqual(["3"]);
  expect(valuesAt(place, tableOf(["INV-8", "3"], ["INV-9", "3"]))).toHaveLength(2);
});

test("a caption is preferred to the search box that holds the same text", () => {
  const box = { in: "caption", caption: "Search", text: "Ann", field: true };
  const page = pageOf([box, { in: "caption", caption: "Owner:", text: "Ann" }]);
  expect(placeOfText("Ann", page).place).toEqual({ in: "caption", caption: "Owner" });
});

test.each([
  ["/issues/31?tab=2", "/issues/207"],
  ["/edit?mode=1&id=31#top", "/edit?mode=2&id=207"],
])("a value that only the address %s has is found in %s", (first, later) => {
  const { place } = placeOfText("31", pageOf([], [], `https://a.test${first}`));
  expect(valuesAt(place, pageOf([], [], `https://a.test${later}`))).toEqual(["207"]);
});

test("a part of a block that merely follows some words is no place", () => {
  const page = pageOf([{ in: "caption", caption: "Show more", guessed: true, text: "Code Name\nC1 Ann Lee" }]);
  expect(placeOfText("Ann Lee", page)).toBeUndefined();
});

test("a bare line is no place, and neither is a piece of a word", () => {
  expect([placeOfText("Ann", line("Ann")), placeOfText("7", line("Invoice INV-70"))]).toEqual([undefined, undefined]);
});
