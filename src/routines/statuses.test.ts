// A row's status, on the real loop. The clock is faked, so that the replay's patience costs no time.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { actionsCall, FakeRun } from "../../tests/support/fake-run.ts";
import { english } from "../base/english.ts";
import { learn } from "./learn/learn.ts";
import { outcomeOf } from "./outcome.ts";
import { withLearned } from "./replies/learn-from-replay.ts";

const SITE = "https://crm.example";
const json = (body, status = 200) => ({ status, body: JSON.stringify(body) });
const fill = (name, more = {}) => ({ do: "fill", target: { role: "textbox", name }, value: "{Name}", ...more });
const click = (name, more = {}) => ({ do: "click", target: { role: "button", name }, ...more });
const SAVED = { expect: { texts: ["Saved"] } };
const knowing = (reply) => ({ ...SAVED, writes: [{ request: "POST /records", ...reply }] });
const after = (ms, reply) => new Promise((resolve) => setTimeout(resolve, ms, reply));

/** A form whose button says only "Go". */
const form = (onPress, more = {}) => ({
  url: `${SITE}/new`,
  controls: [
    { name: "Name", value: "" },
    { name: "Go", onPress },
  ],
  ...more,
});
/** The page posts, and shows `shows` once it has the reply. */
const posting = (reply, shows: object = { text: "Saved" }, request = {}) =>
  form((computer) => void computer.request(request, reply).then(() => Object.assign(computer.page, shows)));

function start(page, steps, { config = { approveAll: true } as object, standing = undefined } = {}) {
  const routine = { version: 1, name: "Add", parameters: [{ name: "Name", kind: "text", example: "Ada" }], steps };
  const replay = { routine, values: { Name: "Bob" }, repairs: false, batch: "batch", standing };
  const fake = Object.assign(new FakeRun(page, { config, replay }), { claims: 0 });
  fake.run.hooks = { before: async () => void fake.claims++ };
  return fake.start();
}

async function rest({ run }) {
  while (run.state.status === "running") await vi.advanceTimersByTimeAsync(100);
  return run.state.pending;
}

async function finish(fake) {
  expect(await rest(fake)).toBeUndefined();
  const outcome = outcomeOf(fake.run.state);
  const row = outcome.status === "completed" ? "done" : outcome.sent === "no" ? "failed" : "unknown";
  return { ...outcome, row, reason: english(outcome.reason ?? ""), claims: fake.claims };
}

const rowOf = (page, commit: object = SAVED) => finish(start(page, [fill("Name"), click("Go", commit)]));

async function approve(fake) {
  const { id } = await rest(fake);
  fake.run.answer({ id, approve: true });
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] }));
afterEach(() => void vi.useRealTimers());

test.each([
  ["done", "/ops/bob"],
  ["unknown", "/user/login"],
])("a row is %s where the redirect to %s should spell a fixed value and the row's own", async (row, redirectedTo) => {
  const page = posting({ status: 303, redirectedTo });
  page.controls.unshift({ name: "Owner", value: "" });
  const steps = [
    fill("Owner", { value: "ops" }),
    fill("Name"),
    click("Go", knowing({ status: 303, redirect: "/*/*" })),
  ];
  expect(await finish(start(page, steps))).toMatchObject({ row });
});

test.each([
  ["done", json({ id: 7 }, 201)],
  ["done", json({ error: null, errors: [], active: false })],
  ["done", { status: 200, body: "OK" }],
  ["failed", { status: 409 }],
  ["failed", json({ success: false })],
  ["failed", json({ status: "error" })],
  ["failed", json({ data: { add: { record: null, userErrors: [{ message: "No" }] } } })],
  ["failed", { status: 200, body: "ERROR: no such team" }],
  ["unknown", json({ id: 7, error: "The mail was not sent" })],
  ["unknown", { status: 500 }],
  ["unknown", { status: 408 }],
  ["unknown", { error: "The connection was reset." }],
])('a row is %s where the page says "Saved" and the server %j', async (row, reply) => {
  expect(await rowOf(posting(reply))).toMatchObject({ row, claims: 1 });
});

test.each([
  ["done", { status: 302, redirect: "/people/*" }, { status: 302, redirectedTo: "/people/81" }],
  ["done", { status: 302, redirect: "/people/*" }, { status: 302, redirectedTo: "/people/bob" }],
  ["unknown", { status: 302, redirect: "/people/*" }, { status: 302, redirectedTo: "/people/new" }],
  ["unknown", { status: 302, redirect: "/people" }, { status: 302, redirectedTo: "/people?error=1" }],
  ["unknown", { status: 302, redirect: "/people" }, { status: 200 }],
  ["done", { status: 200, keys: ["id", "name", "note"] }, json({ id: 2, name: "Bob" })],
  ["unknown", { status: 200, keys: ["id", "name"] }, json({ duplicate: 2 })],
  ["unknown", { status: 200, keys: ["stored"], flags: { stored: true } }, json({ stored: false })],
  ["done", { status: 200, text: "Added *" }, { status: 200, body: "Added Bob" }],
  ["unknown", { status: 200, text: "Added *" }, { status: 200, body: "No room" }],
])("a row is %s where the routine knows %j and the server answers %j", async (row, known, reply) => {
  expect(await rowOf(posting(reply), knowing(known))).toMatchObject({ row });
});

test("a slow refusal is waited for, although the page calls the row saved at once", async () => {
  const page = form((computer) => {
    computer.page.text = "Saved";
    void computer.request({}, after(90_000, json({ error: "No such team" }, 422)));
  });
  expect(await rowOf(page)).toMatchObject({ row: "failed", reason: expect.stringContaining("No such team") });
});

test("an accepted write is not done without the page's words, and not failed by a warning or a later error", async () => {
  expect(await rowOf(posting({ status: 200 }, {}))).toMatchObject({ row: "unknown" });
  expect(await rowOf(posting({ status: 201 }, { error: "That name is already in use" }))).toMatchObject({
    row: "unknown",
  });
  expect(await rowOf(posting(json({}), { error: "The list could not be shown" }))).toMatchObject({ row: "unknown" });
});

test("the form again beside a complaint is a refusal, also with a password field and a reformatted value", async () => {
  const again = form(() => {}, { error: "That name is taken", asksPassword: true });
  again.controls[0].value = "Bob";
  const page = form((computer) => void computer.request().then(() => computer.show(again)), { asksPassword: true });
  expect(await rowOf(page)).toMatchObject({
    row: "failed",
    cause: "rejected",
    reason: expect.stringContaining("is taken"),
  });
});

test.each([{ error: "Blocked." }, { status: 503 }, { status: 403 }])(
  "%j from another site says nothing",
  async (reply) => {
    const page = form((computer) => {
      void computer.request({ url: "https://counter.example/hit" }, reply);
      void computer.request().then(() => Object.assign(computer.page, { text: "Saved" }));
    });
    expect(await rowOf(page)).toMatchObject({ row: "done" });
  },
);

test("a refusal by the site's own API on another host counts", async () => {
  const page = posting({ status: 422 }, {}, { url: "https://api.example/records" });
  expect(await rowOf(page)).toMatchObject({ row: "failed" });
});

test("a row whose earlier write was accepted is never failed", async () => {
  const page = form(
    (computer) => void computer.request().then(() => computer.request({ url: "/teams" }, { status: 422 })),
  );
  expect(await rowOf(page)).toMatchObject({ row: "unknown" });
  const steps = [fill("Name"), click("Go", { optional: true }), click("Absent")];
  expect(await finish(start(posting({ status: 200 }), steps))).toMatchObject({ row: "unknown" });
});

test("a row without a write is a look-up, unless the routine knows of one or the press is consequential", async () => {
  const saying = () => form(({ page }) => Object.assign(page, { text: "Saved" }));
  expect(await rowOf(saying())).toMatchObject({ row: "done", sent: "no", claims: 0 });
  expect(await rowOf(saying(), { ...SAVED, consequence: "send" })).toMatchObject({
    row: "done",
    sent: "yes",
    claims: 1,
  });
  expect(await rowOf(saying(), knowing({ status: 200 }))).toMatchObject({ row: "unknown" });
  const silent = await rowOf(
    form(() => {}),
    { writes: [{ request: "POST /records" }] },
  );
  expect(silent).toMatchObject({ row: "failed", cause: "unsent" });
});

test.each([
  ["done", { status: 200 }],
  ["failed", { status: 422 }],
  ["unknown", { status: 500 }],
])("a row is %s where a field saves itself and gets %j", async (row, reply) => {
  const fake = start(
    form(() => {}),
    [fill("Name")],
  );
  fake.computer.queries.leaveField = async () => void fake.computer.request({}, after(20_000, reply));
  expect(await finish(fake)).toMatchObject({ row, claims: 1 });
});

test("a field that should save itself and doesn't is not done", async () => {
  const fake = start(
    form(() => {}),
    [fill("Name", { writes: [{ request: "POST /records" }] })],
  );
  expect(await finish(fake)).toMatchObject({ row: "failed", cause: "unsent" });
});

test("the first row's approval covers every write of that deed in later rows, and teaches the routine", async () => {
  const page = (slug) =>
    form(async (computer) => {
      await computer.request({ url: `/people/${slug}` }, json({ ok: true, id: 1 }));
      await computer.request({ method: "PUT", url: "/teams" }, { status: 204 });
      computer.page.text = "Bob was saved";
    });
  const first = start(page("bob"), [fill("Name"), click("Go")], { config: {} });
  expect(await rest(first)).toMatchObject({ kind: "write" });
  expect([first.computer.received, first.claims]).toEqual([[], 0]);
  await approve(first);
  const { standing, learned } = await finish(first);
  const { steps } = withLearned(first.run.state.replay.routine, learned);
  expect(steps[1]).toMatchObject({
    expect: { texts: ["* was saved"] },
    writes: [
      { request: "POST /people/*", status: 200, keys: ["ok", "id"], flags: { ok: true } },
      { request: "PUT /teams", status: 204 },
    ],
  });
  expect(await finish(start(page("other"), steps, { config: {}, standing }))).toMatchObject({ row: "done" });
});

test.each(["Go", "Submit order"])(
  "the user's own press of %s while the question waits is the only one",
  async (name) => {
    const page = posting({ status: 200 });
    page.controls[1].name = name;
    const fake = start(page, [fill("Name"), click(name, SAVED)], { config: {} });
    await rest(fake);
    const { requests } = fake.computer.runHooks;
    requests.onSent(
      { id: "own", method: "POST", url: `${SITE}/records`, via: "script", page: page.url, cause: "idle" },
      "user",
    );
    requests.onReply("own", { status: 200 });
    fake.computer.page.text = "Saved";
    if (fake.run.state.pending) await approve(fake);
    expect(await finish(fake)).toMatchObject({ row: "done", sent: "yes" });
    expect(fake.computer.received).toEqual([]);
  },
);

test.each([
  ["done", true],
  ["failed", false],
])("a press whose write was blocked and approved is made once more, and the row is %s", async (row, repeats) => {
  const request = { method: "POST", url: `${SITE}/records`, via: "script", page: SITE, cause: "step" } as const;
  let presses = 0;
  const page = form(({ runHooks: { requests }, page }) => {
    if (!presses++ || !repeats) return void requests.onBlocked({ ...request, id: `blocked ${presses}` });
    requests.onSent({ ...request, id: "again" }, "page");
    requests.onReply("again", { status: 200 });
    page.text = "Saved";
  });
  expect(await rowOf(page)).toMatchObject({ row });
  expect(presses).toBe(2);
});

async function routineOf(page, ...steps) {
  const fake = new FakeRun(page, { config: { approveAll: true } });
  const turns = steps.map(([name, text]) => () => [
    actionsCall([fake.click(name), ...(text ? [{ type: "type", text, whole: true }] : [])]),
  ]);
  await rest(fake.start(...turns, () => after(50, "Done.")));
  return learn(fake.run.journal.entries);
}

test("the learner keeps how a commit was answered, whatever its button says", async () => {
  const page = posting({ status: 303, redirectedTo: `${SITE}/people/ada?new=1` });
  const { version, steps } = await routineOf(page, ["Name", "Ada"], ["Go"]);
  expect(version).toBe(2);
  expect(steps[1]).toMatchObject(knowing({ status: 303, redirect: "/people/*" }));
});

test.each([
  ["Password", "Sign in", false, true],
  ["Password", "Go", false, true],
  ["Password", "Go", true, undefined],
  ["New password", "Create user", false, undefined],
])("%s and %s, with a write: %s, are a sign-in: %s", async (field, button, writes, optional) => {
  const controls = [
    { name: field, value: "", snapshot: { value: undefined } },
    { name: button, onPress: (computer) => writes && void computer.request() },
    { name: "Team", value: "" },
  ];
  const { steps } = await routineOf({ url: SITE, controls }, [field, "hunter2!"], [button], ["Team", "Sales"]);
  expect(steps.map((step) => step.optional)).toEqual([optional, optional, undefined]);
});
