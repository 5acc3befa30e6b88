import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { digestOf, searchIn } from "./search.ts";

const search = searchIn([
  { id: "a", task: "Book a table in São Paulo", url: "https://food.example/", status: "completed", answer: "At 19:00" },
  { id: "b", task: "Order a TABLE (oak)", url: "https://shop.example/desks", status: "failed" },
  { id: "c", task: "東京の天気", url: "", status: "completed" },
]);

test.each([
  ["", "", "abc"],
  ["  table ", "", "ab"],
  ["paulo SAO", "", "a"],
  ["table shop.example", "", "b"],
  ["19:00", "", "a"],
  ["(oak", "", "b"],
  ["天気", "", "c"],
  [".*", "", ""],
  ["undefined", "", ""],
  ["", "completed", "ac"],
  ["table", "failed", "b"],
])("%j with the status %j finds %j", (words, status, ids) => {
  expect(search({ words, status }).map(({ id }) => id)).toEqual([...ids]);
});

test("a run that release 0.1.0 stored is found by an earlier answer, a follow-up and a later page", () => {
  const { runs } = JSON.parse(readFileSync("tests/fixtures/export-0.1.0.json", "utf8"));
  const summaries = runs.map(({ id, entries: [{ task, url }] }) => ({ id, task, url }));
  const search = searchIn(summaries, new Map(runs.map(({ id, entries }) => [id, digestOf(entries)])));
  for (const words of ["qx-1042", "when DELIVERY", "friday", "/page-0", "order qx-1042 friday"]) {
    expect(search({ words, status: "" })).toMatchObject([{ task: "Order a lamp" }]);
  }
  expect(search({ words: "qx-1042 sale", status: "" })).toEqual([]);
});

test("a run that began in a new tab has the site that it went to, and all of a long answer counts", () => {
  const digest = digestOf([
    { type: "started", task: "Look", url: "about:blank" },
    { type: "result", observation: { url: "https://shop.example/lamps" } },
    { type: "ended", text: `${"word ".repeat(500)}Zoë` },
  ]);
  expect(digest.host).toBe("shop.example");
  const search = searchIn([{ id: "a", task: "Look", url: "about:blank" }], new Map([["a", digest]]));
  expect(search({ words: "shop.example zoe", status: "" })).toHaveLength(1);
});
