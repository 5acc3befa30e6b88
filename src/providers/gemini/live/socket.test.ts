import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { english } from "../../../base/english.ts";
import { BRIEFING } from "../../../voice/briefing.ts";
import { LiveSocket } from "./socket.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Each socket is met with the next of `meetings`, and later ones with a broken network. */
async function dial(...meetings) {
  const [handles, heard, tools] = [[], [], []];
  class Socket {
    constructor() {
      setTimeout(() => this.onopen());
    }
    send(text) {
      handles.push(JSON.parse(text).setup.sessionResumption.handle);
      tools.push(JSON.parse(text).setup.tools);
      const { messages = [], code = 1006, reason } = meetings.shift() ?? {};
      for (const message of messages) this.onmessage({ data: JSON.stringify(message) });
      this.onclose?.({ code, reason });
    }
    close() {}
  }
  vi.stubGlobal("WebSocket", Socket);
  const access = () => ({ baseUrl: "http://127.0.0.1:1", key: "key", model: "live" });
  new LiveSocket(access, BRIEFING, (event) => heard.push(event), new AbortController().signal);
  await vi.runAllTimersAsync();
  return { handles, heard, tools, error: english(heard.at(-1).error) };
}

const RESUMABLE = {
  messages: [{ setupComplete: {} }, { sessionResumptionUpdate: { resumable: true, newHandle: "h" } }],
};

test("a first connection that fails is not tried again", async () => {
  expect(await dial()).toMatchObject({ handles: [undefined], error: expect.stringContaining("could not be reached") });
});

test("a lost connection is resumed six times, and then given up", async () => {
  const { handles, error } = await dial(RESUMABLE);
  expect(handles).toEqual([undefined, ...Array(6).fill("h")]);
  expect(error).toContain("was lost");
});

test("a refused handle gives way to a new conversation", async () => {
  const { handles, heard } = await dial(RESUMABLE, { code: 1008 }, RESUMABLE);
  expect(handles.slice(0, 3)).toEqual([undefined, "h", undefined]);
  expect(heard.filter(({ type }) => type === "connected").map(({ resumed }) => resumed)).toEqual([false, false]);
});

const NO_QUOTA = { code: 1011, reason: "You exceeded your current quota" };
const searches = (tools) => tools.map((declared) => declared.some(({ googleSearch }) => googleSearch));

test("a key without quota for Search converses without it, also after a reconnection", async () => {
  const { tools, heard } = await dial(NO_QUOTA, RESUMABLE);
  expect(searches(tools).slice(0, 3)).toEqual([true, false, false]);
  expect(heard[0]).toEqual({ type: "connected", resumed: false, search: false });
});

test("a key without any quota is tried twice, and told about billing", async () => {
  const { tools, error } = await dial(NO_QUOTA, NO_QUOTA);
  expect(searches(tools)).toEqual([true, false]);
  expect(error).toContain("Turn on billing");
});

test("a function's schema is in the field and the form that Live reads", async () => {
  const [start] = (await dial()).tools[0].at(-1).functionDeclarations;
  expect(Object.keys(start)).toEqual(["name", "description", "parameters"]);
  expect(start.parameters).toEqual({ type: "object", properties: { task: expect.anything() }, required: ["task"] });
});
