import { expect, test } from "vitest";
import { isSameControl, isSameRow } from "./likeness.ts";

test.each([
  ["Resend in 29 s", "Resend in 8 s", true],
  ["Saving.", "Saving...", true],
  ["Ada|Online", "Ada|Away", true],
  ["Follow", "Unfollow", false],
  ["Open INV-204", "Open INV-205", false],
  ["+", "×", false],
  ["", "Accept", false],
])("a control that read %j and reads %j is the same: %s", (before, now, same) => {
  expect(isSameControl(before.split("|"), now.split("|"))).toBe(same);
});

const firstOf = (rows) => {
  const [texts, ...others] = rows.split(", ").map((row) => [...row.split("|"), "Open"]);
  return { texts, others };
};

test.each([
  ["Ada|3 s, Bo|9 s", "Ada|9 s, Bo|15 s", true],
  ["Ada|Queued, Bo|Done", "Ada|Done, Bo|Done", true],
  ["Job 1|10%, Job 2|40%", "Job 1|20%, Job 2|50%", true],
  ["Ada, Bo", "Bo, Ada", false],
  ["Order 1, Order 2", "Order 2, Order 1", false],
  ["Order 2, Order 1", "Order 3, Order 2", false],
  ["Ada|Admin, Bo|Admin", "Cy|Admin, Di|Admin", false],
])("the first row of %j is the first of %j: %s", (before, now, same) => {
  expect(isSameRow(firstOf(before), firstOf(now))).toBe(same);
});
