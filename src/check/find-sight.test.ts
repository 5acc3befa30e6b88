import { expect, test } from "vitest";
import { findSight } from "./find-sight.ts";

const PAGE = { size: { width: 1280, height: 800 }, button: { x: 820, y: 540, width: 240, height: 90 } };
const missed = (missedAt) => ({ passed: [], problem: "It missed.", isBlind: true, missedAt });

test.for([
  ["on a grid", {}, missed({ x: 734, y: 731 }), { points: "grid" }],
  ["in pixels", { points: "grid" }, missed({ x: 1203, y: 468 }), { points: "pixels" }],
  ["at random", {}, missed({ x: 640, y: 400 }), { textOnly: true }],
  ["nowhere", {}, missed(), { textOnly: true }],
])("for a model that points %s, the setting that works is found", async ([, given, first, works]) => {
  const tried = [];
  const outcome = await findSight(given, PAGE, async (sight) => (tried.push(sight) > 1 ? { passed: [] } : first));
  expect([outcome.worksWith, tried[1]]).toEqual([works, works]);
});

test("nothing is claimed of a setting that fails too, and a refused key is tried only once", async () => {
  expect(await findSight({}, PAGE, async () => missed())).toEqual(missed());
  let tries = 0;
  await findSight({}, PAGE, async () => ({ passed: [], problem: `Refused ${++tries}.` }));
  expect(tries).toBe(1);
});
