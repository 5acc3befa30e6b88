import { expect, test } from "vitest";
import { pageIn, rangeIn, totalIn } from "./counts.ts";

test.for([
  ["Showing 11 to 20 of 1,057 entries", { from: 11, to: 20, of: 1057 }],
  ["(1-25/36) Per page: 25, 50", { from: 1, to: 25, of: 36 }],
  ["1–10 van 1.200", { from: 1, to: 10, of: 1200 }],
  ["1 - 20 out of 57", { from: 1, to: 20, of: 57 }],
  ["51-75 of 57", { from: 51, to: 57, of: 57 }],
  ["1-25 of 100+", undefined],
  ["1–5 of more than 5", undefined],
  ["Open 1-12/2024", undefined],
  ["3 - 7 March 2024", undefined],
  ["1-5 May 2024", undefined],
])("the range in %s", ([text, range]) => {
  expect(rangeIn(text)).toEqual(range);
});

test("a page's number, with the number of pages unless that is only a floor", () => {
  expect(["Page 2 of 7", "Seite 2 / 7", "Page 2 of 2+", "2 / 7"].map((text) => pageIn(text))).toEqual([
    { page: 2, pages: 7 },
    { page: 2, pages: 7 },
    { page: 2 },
    undefined,
  ]);
  expect(pageIn("2 / 7", true)).toEqual({ page: 2, pages: 7 });
});

test("a bare count of items is a total only in a pager", () => {
  const texts = ["1,057 results", "Showing 20 of 57", "About 900 results", "25 rows per page", "12 items", "Total: 45"];
  expect(texts.map((text) => totalIn(text))).toEqual([1057, 57, undefined, undefined, undefined, undefined]);
  expect(texts.slice(-2).map((text) => totalIn(text, true))).toEqual([12, 45]);
});
