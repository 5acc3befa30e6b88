import { expect, test, vi } from "vitest";
import { runToEnd } from "./run.ts";

const { show, toEnd } = vi.hoisted(() => ({ show: vi.fn(), toEnd: vi.fn() }));

vi.mock("./follow.ts", () => ({
  Follower: class {
    toEnd = toEnd;
  },
}));
vi.mock("./setup.ts", () => ({ setSessionCredentials() {}, optionsOf() {}, takeOver() {} }));

const send = async (name) => (name === "learnRoutine" ? Promise.reject(new Error("Too many steps.")) : "run");
const surroundings = {
  output: { show, withdraw() {} },
  open: async () => ({ link: { send, downloadsEnded() {} }, close() {} }),
};

async function result() {
  const invocation = { command: "run", task: "Task", profile: "work", save: "a.json" };
  await runToEnd(invocation, surroundings, new AbortController().signal);
  return show.mock.lastCall[0];
}

test("a run whose routine is not saved can't be resumed, and one that lost its browser can", async () => {
  toEnd.mockResolvedValue({ status: "completed" });
  expect(await result()).toMatchObject({
    status: "failed",
    error: expect.stringMatching("not saved"),
    resumable: false,
  });
  toEnd.mockRejectedValue(new Error("The browser closed."));
  expect(await result()).toMatchObject({ status: "failed", resumable: true });
});
