import { expect, test } from "vitest";
import { FakeRun } from "../../tests/support/fake-run.ts";
import { until } from "../../tests/support/until.ts";
import { ClientDriver, callOf } from "./driver.ts";
import { learnJob } from "./job.ts";
import { choosableIn } from "./options.ts";

const SITE = "https://crm.test";
const FORM = `${SITE}/new`;
const formPage = (url = FORM) => ({
  url,
  controls: [
    { name: "Name", value: "" },
    { name: "Go", onPress: (computer) => void computer.request() },
    { name: "Pay now" },
  ],
});
const [FILL, GO, PAY] = [
  { type: "fill", ref: "e1", value: "Ada" },
  { type: "click", ref: "e2" },
  { type: "click", ref: "e3" },
];

function driven({ usedReferences = 0, config = {}, ...setup } = {}) {
  const driver = new ClientDriver();
  const client = { id: "one", name: "Agent", grants: [], drives: { usedReferences } };
  const onChange = () => driver.follow(fake.run);
  const fake = new FakeRun(formPage(), { config: { textOnly: true, client, ...config }, driver, onChange, ...setup });
  const call = (name, args = {}, signal = new AbortController().signal) =>
    driver.ask(fake.run, callOf(name, args), signal);
  const act = (actions, signal?) => call("act", { actions }, signal);
  return { fake: fake.start(), call, act };
}

async function outlined(setup?) {
  const client = driven(setup);
  await client.call("outline");
  return client;
}

test("a call waits for the user's approval, and its reply says how the server answered", async () => {
  const { fake, act } = await outlined();
  const replying = act([FILL, GO]);
  expect(await fake.pending()).toMatchObject({ kind: "write" });
  expect(fake.computer.received).toEqual([]);
  await fake.answer(true);
  expect(await replying).toMatchObject({ failed: false, text: expect.stringContaining("The server answered 200") });
  expect([fake.computer.received.length, fake.computer.captures]).toEqual([1, 0]);
});

test.each([
  ["a held write", GO],
  ["an action", PAY],
])("when the client gives up on %s, nothing is sent, and it can ask again", async (_, action) => {
  const { fake, act } = await outlined();
  const patience = new AbortController();
  const replying = act([action], patience.signal);
  const { id } = await fake.pending();
  patience.abort();
  await expect(replying).rejects.toThrow();
  expect(() => fake.run.answer({ id, approve: true })).toThrow();

  const again = act([action]);
  await fake.pending();
  expect([fake.computer.received, fake.computer.done.includes("click Pay now")]).toEqual([[], false]);
  await fake.answer(true);
  expect((await again).text).toMatch(/^Of your earlier call: .*stopped waiting.*Of this call:\nActions done: 1 of 1/s);
  expect(fake.computer.received.length + fake.computer.done.filter((each) => each === "click Pay now").length).toBe(1);
});

test("a page that tries again after the client gave up sends nothing, and asks nobody", async () => {
  const { fake, act } = await outlined();
  const patience = new AbortController();
  act([GO], patience.signal).catch(() => {});
  await fake.pending();
  patience.abort();
  expect(await fake.computer.request()).toBe(false);
  expect(fake.run.state.pending).toBeUndefined();
});

test("a site that the client gave up waiting for is asked about again", async () => {
  const { fake, call } = await outlined();
  const patience = new AbortController();
  call("navigate", { url: "https://other.test/" }, patience.signal).catch(() => {});
  await fake.pending();
  patience.abort();
  void call("navigate", { url: "https://other.test/" });
  expect(await fake.pending()).toMatchObject({ proposal: { newSites: ["https://other.test"] } });
  expect(fake.computer.done).toEqual([]);
});

test("a client hears that the user declined, and that the write never left", async () => {
  const { fake, act } = await outlined();
  const replying = act([GO]);
  await fake.answer(false);
  expect(await replying).toMatchObject({ failed: true, text: expect.stringMatching(/never sent.*Do not try again/s) });
});

test("a paused run does nothing for the client, and says how it goes on", async () => {
  const { fake, act } = await outlined();
  fake.run.pause("takeover");
  expect(await act([FILL])).toMatchObject({ failed: true, text: expect.stringContaining("press Resume") });
  await fake.answer(true);
  expect(fake.computer.done).toEqual([]);
  expect(await act([FILL])).toMatchObject({ failed: false });
});

test("a call that was made before the client heard the user's words is not done", async () => {
  const { fake, act } = await outlined();
  fake.run.say("Use Bob.", fake.run.state.config);
  expect(await act([FILL])).toMatchObject({ failed: true, text: expect.stringMatching(/"Use Bob\.".*not done/s) });
  expect(fake.computer.done).toEqual([]);
});

test("points need a screenshot that the client has seen since the page last changed", async () => {
  const { fake, call, act } = await outlined();
  const click = () => call("computer_actions", { actions: [{ type: "click", ...fake.computer.pointOf("Name") }] });
  expect(await click()).toMatchObject({ failed: true, image: expect.any(String) });
  expect(await click()).toMatchObject({ failed: false });
  await act([FILL]);
  expect(await click()).toMatchObject({ failed: true, text: expect.stringContaining("screenshot") });
});

test("references go on from those of the client's last run, and an old one is refused", async () => {
  const { call, act } = driven({ usedReferences: 40 });
  expect(await call("outline")).toMatchObject({ text: expect.stringContaining('"Go" [e42]'), usedReferences: 43 });
  expect(await act([GO])).toMatchObject({ failed: true, text: expect.stringContaining("No outline has given") });
});

test("a client learns the names of its page's secrets, and no other name and no value", async () => {
  const secrets = [
    { site: SITE, name: "PASSWORD", value: "tulip-key-77" },
    { site: "https://bank.test", name: "PIN", value: "998877" },
  ];
  const { fake, call, act } = driven({ secrets });
  const texts = [await call("outline"), await act([{ ...FILL, value: "{{PASSWORD}}" }])].map(({ text }) => text);
  expect(fake.computer.done).toEqual(["type tulip-key-77"]);
  expect(texts[0]).toContain("is typed: {{PASSWORD}}");
  expect(texts.join()).not.toMatch(/tulip|PIN/);
});

test.each(["ask_user", "give_up", "google_search", "mcp_notes_add"])("%s is not a client's tool", async (name) => {
  const servers = [
    { name: "notes", url: "https://notes.test/", tools: [{ name: "add", description: "", parameters: {} }] },
  ];
  const { call } = driven({ servers });
  expect(await call(name)).toMatchObject({ failed: true, text: expect.stringContaining("navigate, list_tabs") });
});

test("a job is learned from the opening that led to its write, without the work before it", async () => {
  const { fake, call, act } = driven({ config: { approveAll: true } });
  for (const value of ["Ada", "Bob"]) {
    fake.computer.pages.set(FORM, formPage());
    const { text } = await call("navigate", { url: FORM });
    const [name, go] = text.match(/e\d+(?=\])/g);
    await act([
      { ...FILL, ref: name, value },
      { ...GO, ref: go },
    ]);
  }
  await until(() => fake.computer.received.length === 2);
  const { entries } = fake.run.journal;
  expect(learnJob(entries, 'Add "Bob"', FORM)).toMatchObject({
    start: FORM,
    parameters: [{ name: "Name", example: "Bob" }],
    steps: [{ do: "fill" }, { do: "click" }],
  });
  expect(() => learnJob(entries, "", `${SITE}/other`)).toThrow(`You have opened: ["${FORM}"]`);
});

test("no option of a client's makes a run ask less", () => {
  const client = { id: "other", name: "Other", grants: [SITE] };
  const given = { approveAll: true, attended: false, ask: "risky", client, uploadUrl: SITE, model: "small" };
  expect(choosableIn(given)).toEqual({ model: "small" });
});
