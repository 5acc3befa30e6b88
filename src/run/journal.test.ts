import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Journal } from "./journal.ts";

const step = { action: { type: "screenshot" } };
const picture = (id) => ({ shot: { id, bytes: 1 }, dataUrl: "data:," });

vi.mock("../state/fold.ts", () => ({ fold: () => ({ config: {} }), apply: () => {} }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open() {
  const writes = [];
  const store = { append: async ({ entries }) => void writes.push(entries.map(({ type }) => type)) };
  return { writes, journal: new Journal("run", [], store, () => {}) };
}

test("a batch takes one write an action, and none comes between its last action and the request", async () => {
  const { journal, writes } = open();
  for (let count = 0; count < 4; count++) {
    journal.record({ type: "acting", step });
    await vi.advanceTimersByTimeAsync(15);
    journal.record({ type: "acted", step });
    await vi.advanceTimersByTimeAsync(15);
  }
  await vi.advanceTimersByTimeAsync(80);
  journal.record({ type: "result" }, picture("a"));
  await vi.advanceTimersByTimeAsync(30);
  expect(writes).toEqual([["acting"], ...Array(3).fill(["acted", "acting"])]);
  await vi.advanceTimersByTimeAsync(10);
  expect(writes.at(-1)).toEqual(["acted", "result"]);
});

test.each([["acted"], ["result", picture("a")]])(
  "a stream of %s entries cannot put the write off",
  async (type, shown) => {
    const { journal, writes } = open();
    for (let count = 0; count < 20; count++) {
      journal.record({ type }, shown);
      await vi.advanceTimersByTimeAsync(10);
    }
    expect(writes).not.toEqual([]);
    await vi.runAllTimersAsync();
    expect(writes.flat()).toHaveLength(20);
  },
);
