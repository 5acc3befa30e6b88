import fc from "fast-check";
import { expect, test } from "vitest";
import { cursorAfter, pageChangeOf, seamOf } from "./stitch.ts";

const marksOf = (prints, { from = 0, to = prints.length, shift = 0, element = (at) => at } = {}) =>
  prints.slice(from, to).map((print, offset) => {
    const top = (from + offset) * 20 + shift;
    return { element: element(from + offset, offset), print, top, bottom: top + 20, left: 0 };
  });
const after = (marks) => cursorAfter(marks, marks.length);
const distinct = Array.from({ length: 50 }, (_, at) => at);

test("overlapping windows give every row once, however many are equal and whichever elements show them", () => {
  const elements = fc.constantFrom(
    (at) => at,
    (at) => at % 12,
    (_, offset) => offset,
  );
  const steps = fc.array(fc.integer({ min: 0, max: 11 }), { minLength: 1 });
  const whole = fc.property(
    fc.array(fc.nat(1), { minLength: 1, maxLength: 200, size: "max" }),
    steps,
    elements,
    (prints, steps, element) => {
      let marks = marksOf(prints, { to: 12, element });
      const taken = marks.map(({ print }) => print);
      for (let turn = 0, from = 0; from + 12 < prints.length; turn++) {
        const cursor = after(marks);
        from += steps[turn] ?? 7;
        marks = marksOf(prints, { from, to: from + 12, element });
        const seam = seamOf(cursor, marks);
        expect(seam.gap).toBeUndefined();
        taken.push(...marks.slice(seam.from).map(({ print }) => print));
      }
      expect(taken).toEqual(prints);
    },
  );
  fc.assert(whole, { seed: 1, numRuns: 300 });
});

test.each([
  ["rows that were measured anew", marksOf(distinct, { from: 6, to: 16, shift: 47 }), { from: 4 }],
  ["a window that only touches", marksOf(distinct, { from: 10, to: 20 }), { from: 0 }],
  ["a window that jumped", marksOf(distinct, { from: 11, to: 20 }), { from: 0, gap: "skipped" }],
  [
    "a row put in front",
    marksOf([99, ...distinct.slice(0, 10)], { element: (at) => at - 1 }),
    { from: 11, gap: "changed" },
  ],
  ["a value updated in place", marksOf(distinct.with(9, 99), { to: 12 }), { from: 10, gap: "changed" }],
  [
    "a row in a placeholder's stead",
    marksOf(distinct.with(9, 99), { to: 12, element: (at) => at + 50 }),
    { from: 9, gap: "changed" },
  ],
])("%s", (_, marks, seam) => {
  expect(seamOf(after(marksOf(distinct, { to: 10 })), marks)).toEqual(seam);
});

test.each([
  ["same", marksOf(distinct, { to: 10, shift: 30 })],
  ["grown", marksOf(distinct, { to: 20 })],
  ["grown", marksOf(distinct, { from: 7, to: 20 })],
  ["other", marksOf(distinct.slice(10, 20))],
  ["other", marksOf([...distinct.slice(20, 25), ...distinct.slice(5, 10)])],
])("after a turn of the page, the rows are %s", (turn, marks) => {
  expect(pageChangeOf(after(marksOf(distinct, { to: 10 })), marks)).toBe(turn);
});
