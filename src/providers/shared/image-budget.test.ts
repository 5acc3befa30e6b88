import { expect, test } from "vitest";
import { firstKeptImage } from "./image-budget.ts";

const looks = (count, bytes) =>
  Array.from({ length: count }, () => ({ kind: "result", observation: { shot: { bytes } } }));

test.for([20_000, 120_000, 300_000])("screenshots of %i bytes stay under a megabyte, and none comes back", (bytes) => {
  const firsts = Array.from({ length: 100 }, (_, index) => firstKeptImage(looks(index + 1, bytes)));
  for (const [index, first] of firsts.entries()) expect(((index + 1 - first) * bytes * 4) / 3).toBeLessThanOrEqual(1e6);
  expect(firsts).toEqual(firsts.toSorted((a, b) => a - b));
});

test("on plain pages a request holds 3 to 12 screenshots, and the cached prefix changes at every tenth step", () => {
  const firsts = Array.from({ length: 30 }, (_, index) => firstKeptImage(looks(index + 1, 20_000)));
  expect([...new Set(firsts)]).toEqual([0, 10, 20]);
  const held = firsts.map((first, index) => index + 1 - first).slice(5);
  expect([Math.min(...held), Math.max(...held)]).toEqual([3, 12]);
});

test("the latest screenshot is sent whatever its size", () => {
  expect(firstKeptImage(looks(3, 2_000_000))).toBe(2);
});
