import { expect, test } from "vitest";
import { authorize, commands } from "./index.ts";

const popup = (kind?, visible = true) => ({
  role: "inPage",
  tabId: 1,
  runId: "own",
  visible,
  pending: async () => kind && { id: "question", kind },
});
const may = async (name, params, sender) => !!(await authorize({ name, params }, sender));
const answer = (approve, more?) => ({ runId: "own", answer: { id: "question", approve }, ...more });

const POPUP_ONLY = ["inPage", "keepCorner", "leaveRun", "closeInPage", "openToolbar", "openFullTab", "copyTable"];
const CLIENT_ONLY = ["browse", "saveJob", "freeTab", "closeOwnTab"];
const CLIENTS_RUN = ["log", "stop", "table", "learnRoutine"];
const CLIENTS_BATCH = "addRows batch batchRows startBatch pauseBatch resendRows acceptUnmatched removeBatch".split(" ");
const client = { role: "client", isLaunched: false, runIds: new Set(["own"]), batchIds: new Set(["own"]) };
const ABOUT_A_RUN = [
  "log",
  "shot",
  "sent",
  "table",
  "tableColumns",
  "arrangeTable",
  "say",
  "answer",
  "pause",
  "stop",
  "resume",
  "moveToWindow",
  "disallowInTask",
];

/** A refusal for the role comes before parsing, so a complaint about the parameters means that the role got through. */
async function namesOpenTo(sender) {
  const names = Object.keys(commands);
  const open = await Promise.all(names.map((name) => may(name, null, sender).catch(() => true)));
  return names.filter((_, index) => open[index]).sort();
}

test.each(["nothing", "constructor", "__proto__"])("%s is no command, whoever sends it", async (name) => {
  for (const sender of [{ role: "page" }, { role: "bridge" }, popup()]) expect(await may(name, {}, sender)).toBe(false);
});

test("a role that no command lists may send nothing", async () => {
  expect(await namesOpenTo({ role: "agent" })).toEqual([]);
});

test.each(["page", "bridge"])("the role %s may send all but another role's own commands", async (role) => {
  const foreign = [...POPUP_ONLY, ...CLIENT_ONLY, ...(role === "page" ? ["nextDiskJob"] : [])];
  const others = Object.keys(commands).filter((name) => !foreign.includes(name));
  expect(await namesOpenTo({ role })).toEqual(others.sort());
});

test("a client can't answer, resume, change a setting, or list the history", async () => {
  const starting = ["start", "replay", "routines", "createBatch", "ledgerOutline", "addToLedger"];
  const serving = ["profile", "setSessionCredentials", "nextDiskJob", "tidied"];
  const open = [...CLIENT_ONLY, ...CLIENTS_RUN, ...CLIENTS_BATCH, ...starting, ...serving];
  expect(await namesOpenTo(client)).toEqual(open.sort());
});

test.each([...CLIENTS_RUN, ...CLIENTS_BATCH])("a client may send %s only about what it started", async (name) => {
  const about = (id) => ({ runId: id, batchId: id, from: 0, index: 0, limit: 1, rows: [], which: [] });
  expect([await may(name, about("own"), client), await may(name, about("other"), client)]).toEqual([true, false]);
});

test("a client marks rows as sent only in a browser that was started for it", async () => {
  const params = { routineId: "a", schemes: [], entries: [["key", { state: "done", stamp: "", at: 0 }]] };
  expect(await may("addToLedger", params, client)).toBe(false);
  expect(await may("addToLedger", params, { ...client, isLaunched: true })).toBe(true);
});

test("the in-page popup reaches no key, setting, routine or history", async () => {
  expect(await namesOpenTo(popup())).toEqual(
    [
      ...POPUP_ONLY,
      ...ABOUT_A_RUN,
      "start",
      "startRecording",
      "pointAtTable",
      "profile",
      "drafts",
      "keepDrafts",
    ].sort(),
  );
});

test.each(ABOUT_A_RUN)("the in-page popup may send %s only about its own run", async (name) => {
  const params = {
    ...answer(false),
    from: 0,
    id: "shot",
    index: 0,
    text: "Go on.",
    site: "",
    kind: "",
    columns: [{ from: "Id" }],
  };
  expect(await may(name, params, popup())).toBe(true);
  expect(await may(name, { ...params, runId: "other" }, popup())).toBe(false);
});

test.each(["check", "action", "write", "site", "limit"])(
  "the in-page popup approves a question of kind %s only while it is visible, and never for good",
  async (kind) => {
    expect(await may("answer", answer(true), popup(kind))).toBe(true);
    expect(await may("answer", answer(true), popup(kind, false))).toBe(false);
    expect(await may("answer", answer(true, { always: true }), popup(kind))).toBe(false);
    expect(await may("answer", answer(false), popup(kind, false))).toBe(true);
    expect(await may("resume", { runId: "own" }, popup(kind))).toBe(false);
  },
);

test("the in-page popup has the user point at a table only in its own tab", async () => {
  expect(await Promise.all([1, 2].map((tabId) => may("pointAtTable", { tabId }, popup())))).toEqual([true, false]);
});

test("the in-page popup may allow a write for the task, and never for the site", async () => {
  const allowing = (allow) => ({ runId: "own", answer: { id: "question", approve: true, allow } });
  expect(await may("answer", allowing("task"), popup("write"))).toBe(true);
  expect(await may("answer", allowing("task"), popup("write", false))).toBe(false);
  expect(await may("answer", allowing("site"), popup("write"))).toBe(false);
});

test("a covered popup may end a pause, but not approve a question that has taken its place", async () => {
  expect(await may("answer", answer(true), popup("pause", false))).toBe(true);
  const next = answer(true, { answer: { id: "next", approve: true } });
  expect(await may("answer", next, popup("pause", false))).toBe(false);
});

test("the in-page popup starts a task on its page as it is, under the user's settings", async () => {
  const start = (more) => may("start", { task: "Go", tabId: 1, ...more }, popup());
  expect(await start({ options: { readOnly: true, schema: {} } })).toBe(true);
  expect(await start({ options: { refusesWrites: true } })).toBe(true);
  expect(await start({ url: "https://example.com" })).toBe(false);
  expect(await start({ tabId: 2 })).toBe(false);
  expect(await may("resume", { runId: "own", tabId: 2 }, popup())).toBe(false);
  for (const options of [{ approveAll: true }, { baseUrl: "https://example.com" }, { ask: "risky" }]) {
    expect(await start({ options })).toBe(false);
    expect(await may("resume", { runId: "own", options }, popup())).toBe(false);
  }
});
