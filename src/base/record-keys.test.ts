import { expect, test } from "vitest";
import { holdsKey, isNamesake, isPassing, neighboursOf } from "./record-keys.ts";

/** Whether a line of a later row names its record, given the line that the first run saw for its own key. */
const holds = ([seen, seenKey], text, key) => holdsKey(text, key, neighboursOf(seen, seenKey));

test.each([
  [["Bug #7 (New): Printer ticket T107", "T107"], "Task #18 (Closed): T118 is broken", "T118"],
  [["Invoice for Bo Ray – 3 days ago", "Bo Ray"], "Invoice for Ann Lee – just now", "Ann Lee"],
  [["Bo Ray (Porto)", "Bo Ray"], "Ann Lee (Leeds)", "ann lee"],
  [["Bug #12", "12"], "Feature #7", "7"],
  [["Fix the printer today", "printer"], "Order toner", "toner"],
  [["bob@example.com", "bob"], "ann@example.com", "ann"],
  [["Inbox (3)", "Inbox"], "Archive", "Archive"],
])("after %j, %j is the record of %j", (first, text, key) => {
  expect(holds(first, text, key)).toBe(true);
});

test.each([
  [["INV-12 – Draft", "INV-12"], "INV-70 – Draft", "INV-7"],
  [["INV-12 – Draft", "INV-12"], "INV-7-B – Draft", "INV-7"],
  [["INV-12 – Draft", "INV-12"], "INV-7/2 – Draft", "INV-7"],
  [["INV-12 – Draft", "INV-12"], "Credit note – INV-7", "INV-7"],
  [["Bo Ray (Porto)", "Bo Ray"], "Mary Ann Lee (Leeds)", "Ann Lee"],
  [["Bo Ray (Porto)", "Bo Ray"], "Ann Lee Smith (Leeds)", "Ann Lee"],
  [["Invoice for Bo Ray", "Bo Ray"], "Invoice for Mary Ann Lee", "Ann Lee"],
  [["User bob", "bob"], "User joanna", "anna"],
  [["User bob", "bob"], "User anna_b", "anna"],
  [["Bug #12: Printer", "12"], "Bug #31: 7 printers", "7"],
  [["Plan", "Plan"], "Report (2)", "Report"],
  [["User bob", "bob"], "User anna", ""],
])("after %j, %j is not the record of %j", (first, text, key) => {
  expect(holds(first, text, key)).toBe(false);
});

test("without the first run's neighbours, a key may follow a verb or a small word, but not another name", () => {
  const lines = ["Edit Ann Lee", "Order of Ann Lee", "4711 Ann Lee", "Ann Lee, Porto", "Mary Ann Lee", "Ann Leeson"];
  expect(lines.filter((line) => holdsKey(line, "Ann Lee"))).toEqual(lines.slice(0, 4));
});

test.each([
  [["INV-70", "Draft"], "INV-7", true],
  [["Mary Ann Lee"], "Ann Lee", true],
  [["joanna"], "anna", true],
  [["INV-7", "Replaces INV-70"], "INV-7", false],
  [["Garden hose"], "A1", false],
  [["Order toner today"], "toner", false],
  [["Desk lamp", "2012-05-01"], "12", false],
])("a result that shows %j, for a search for %j, is a namesake: %j", (texts, key, expected) => {
  expect(isNamesake(texts, key)).toBe(expected);
});

test("times, counts and amounts pass, and names and codes don't", () => {
  const passing = ["3 minutes ago", "14:02", "2031-03-15", "15 Mar 2031", "Yesterday", "12", "€ 4,50", "3 comments"];
  expect([...passing, "Ann Lee", "INV-7", "May Smith", "Room 12"].filter(isPassing)).toEqual(passing);
});
