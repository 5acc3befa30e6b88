import { afterEach, expect, test, vi } from "vitest";
import { abortable } from "../../base/async.ts";
import { LONGEST_SILENCE_MS, withSilenceLimit } from "./silence.ts";

afterEach(() => void vi.useRealTimers());

test("each event renews the wait, and a silence ends the request with its cure", async () => {
  vi.useFakeTimers();
  let request = {};
  const outcome = withSilenceLimit(new AbortController().signal, (signal, heard) => {
    request = { signal, heard };
    return abortable(new Promise(() => {}), signal);
  }).catch((error) => error);
  vi.advanceTimersByTime(LONGEST_SILENCE_MS - 1);
  request.heard();
  vi.advanceTimersByTime(LONGEST_SILENCE_MS - 1);
  expect(request.signal.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect(await outcome).toMatchObject({ fault: "passing", message: expect.stringContaining("Check the server") });
});
