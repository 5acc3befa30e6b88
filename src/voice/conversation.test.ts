import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Redactor } from "../gate/secrets/redactor.ts";
import { Conversation } from "./conversation.ts";
import { Transcript } from "./transcript.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const user = (text) => ({ type: "words", speaker: "user", text });
const start = (id) => ({ type: "call", id, name: "start_task", args: { task: id } });
const CONNECTED = { type: "connected", resumed: true, search: true };
const RECONNECTING = { type: "reconnecting" };
const TURN_OVER = { type: "turn-over" };

function converse() {
  const [sent, started, spoke] = [[], [], vi.fn()];
  let listener = (_event) => {};
  const conversation = new Conversation({
    dial(hear) {
      listener = hear;
      return (said) => sent.push(said);
    },
    tasks: { start: async (task) => void started.push(task), redactor: () => new Redactor() },
    transcript: new Transcript(),
    speaker() {},
    changed() {},
    spoke,
    signal: new AbortController().signal,
  });
  listener(CONNECTED);
  async function hear(...events) {
    for (const event of events) listener(event);
    await vi.runAllTimersAsync();
  }
  return { conversation, hear, sent, started, spoke };
}

test("neither a reconnection nor a cough counts as speech", async () => {
  const { hear, spoke, started } = converse();
  await hear(RECONNECTING, CONNECTED, user("<noise> ."), start("unasked"), TURN_OVER);
  expect(spoke).not.toHaveBeenCalled();
  expect(started).toEqual([]);
  await hear(user("你好"));
  expect(spoke).toHaveBeenCalledOnce();
});

test("a request allows one task, even when its transcript comes after the call", async () => {
  const { hear, started } = converse();
  await hear(start("first"), user("Open it"));
  await hear(user(", please."), start("second"));
  expect(started).toEqual(["first"]);
});

test("after a search result, nothing starts until the user speaks in a new turn", async () => {
  const { hear, started } = converse();
  await hear(user("Any news?"), { type: "found", finding: {} }, start("injected"));
  await hear(TURN_OVER, start("later"));
  await hear(TURN_OVER, user("Open it."), start("asked"));
  expect(started).toEqual(["asked"]);
});

test("the latest sound is kept through a reconnection", async () => {
  const { conversation, hear, sent } = converse();
  await hear(RECONNECTING);
  const sounds = Array.from({ length: 80 }, (_, index) => String(index));
  for (const data of sounds) conversation.sound(data);
  expect(sent).toEqual([]);
  await hear(CONNECTED);
  expect(sent.map(({ data }) => data)).toEqual(sounds.slice(-50));
});
