import { expect, test } from "vitest";
import { summarize } from "./summary.ts";

test("a long run's summary keeps what must not be done twice", () => {
  const step = (name, consequence) => [
    { type: "acting", step: { tool: { name, args: {} } }, consequence },
    { type: "acted", step: { tool: { name, args: {} } }, outcome: "done" },
  ];
  const later = Array.from({ length: 100 }, () => step("later"));
  const summary = summarize({
    entries: [step("browse"), step("buy", "pay"), ...later].flat(),
    state: { writes: { all: [] } },
  });
  expect(summary).toContain("Done: buy");
  expect(summary).not.toContain("browse");
});
