import { expect, test } from "vitest";
import { sleep, withDeadline } from "./async.ts";

const late = () => new Error("Late.");

test("work that never ends misses its deadline", async () => {
  await expect(withDeadline(new Promise(() => {}), 10, late)).rejects.toThrow("Late.");
});

test("the time for which the machine stands still is not held against the work", async () => {
  const work = sleep(1).then(() => sleep(20).then(() => "Done."));
  const result = withDeadline(work, 1400, late);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
  expect(await result).toBe("Done.");
});
