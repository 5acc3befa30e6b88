import { afterEach, expect, test, vi } from "vitest";
import { FakeRun } from "../../tests/support/fake-run.ts";
import { until } from "../../tests/support/until.ts";
import { PlannerError } from "../ports/planner.ts";
import { fold } from "../state/fold.ts";
import { logOfRequest, requestsIn } from "../state/requests.ts";

const PAGE = { url: "https://shop.test/" };
const limited = (retryAfterMs) => new PlannerError("Too many requests.", "passing", retryAfterMs);

afterEach(() => void vi.useRealTimers());

test("a wait that is too long to sit out is named", async () => {
  const { error } = await new FakeRun(PAGE).start(limited(900_000)).ended();
  expect(error).toBe("Too many requests. It asks to wait 15 minutes. Resume the run then.");
});

test("a failure that outlasts the retries says what to do", async () => {
  const { error } = await new FakeRun(PAGE).start(...Array(7).fill(limited(1))).ended();
  expect(error).toBe("Too many requests. Resume the run later, or use another model.");
});

test("a server that stays silent is named", async () => {
  vi.useFakeTimers();
  const { run } = new FakeRun(PAGE).start();
  await vi.advanceTimersByTimeAsync(29_000);
  expect(run.activity).toMatchObject({ kind: "thinking" });
  await vi.advanceTimersByTimeAsync(2000);
  expect(run.activity).toEqual({ kind: "silent", host: "api.openai.com" });
  run.stop();
});

test("requests that were refused, paused or stopped are listed, each as it left", async () => {
  const fake = new FakeRun(PAGE).start(limited(1));
  const { requests } = fake.planner;
  await until(() => requests.length === 2);
  fake.run.pause("user");
  await fake.answer(true, "Only the blue ones.");
  fake.planner.script("Done.");
  await fake.ended();
  fake.run.say("And the red ones?", fake.run.state.config);
  await until(() => requests.length === 4);
  fake.run.stop();

  const { entries } = fake.run.journal;
  const listed = requestsIn(entries).map((index) => {
    const { briefing, conversation } = fold(logOfRequest(entries, index));
    return JSON.stringify({ briefing, conversation });
  });
  expect(listed).toEqual(requests);
  expect(logOfRequest(entries, 0)).toBeUndefined();
});
