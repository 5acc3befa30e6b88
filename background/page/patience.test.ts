import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { PageUnresponsive, waitForPage } from "./patience.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a page that is busy for 15 seconds is waited for, and reported until it answers", async () => {
  const [awake, onBusy] = [sleep(15_000), vi.fn()];
  const waiting = waitForPage(
    awake.then(() => "reply"),
    { probe: () => awake, onBusy },
  );
  await vi.advanceTimersByTimeAsync(3000);
  expect(onBusy).toHaveBeenLastCalledWith(true);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await waiting).toBe("reply");
  expect(onBusy).toHaveBeenLastCalledWith(false);
});

test("slow work on a page that answers is not reported", async () => {
  const onBusy = vi.fn();
  const waiting = waitForPage(sleep(8000), { probe: async () => {}, onBusy });
  await vi.advanceTimersByTimeAsync(8000);
  await waiting;
  expect(onBusy).not.toHaveBeenCalled();
});

test("a page that hangs for good is given up after 45 seconds", async () => {
  const [never, failed] = [new Promise(() => {}), vi.fn()];
  waitForPage(never, { probe: () => never, onBusy() {} }).catch(failed);
  await vi.advanceTimersByTimeAsync(44_000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(failed).toHaveBeenCalledWith(expect.any(PageUnresponsive));
});
