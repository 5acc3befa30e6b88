import { beforeEach, expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { act, callTool, flagged, RawReply, say, test, until } from "../support/index.ts";
import { ADD, ORDER, postsTo, shopPage, WRITE } from "./shop.ts";

beforeEach(refuseSecondTry);

const CHECKS = [{ id: "sc_1", code: "sensitive_domain", message: "A shop." }];

/**
 * Runs in an extension page. It takes the database between the background's writes, and keeps it once the log has this
 * many entries, so that the background is caught exactly there.
 */
async function holdLogAt(length) {
  const request = (asked) => new Promise((resolve) => asked.addEventListener("success", () => resolve(asked.result)));
  const database = await request(indexedDB.open("tabhand"));
  const hold = Object.assign((globalThis.hold = {}), { held: false, released: false });
  const watch = async () => {
    while (!hold.released) {
      const entries = database.transaction("entries", "readwrite").objectStore("entries");
      hold.held = (await request(entries.count())) >= length;
      while (hold.held && !hold.released) await request(entries.count());
    }
    database.close();
  };
  void watch();
}

/** A step whose outcome is unknown cancels the rest of its call. Only the note's steps come before the order in theirs. */
function diedWritingNote(entries) {
  const unknown = entries.findIndex(({ outcome }) => outcome === "unknown");
  if (unknown < 0) return false;
  const before = entries.slice(0, unknown);
  const [, secondTurn] = before.flatMap(({ type }, index) => (type === "turn" ? index : []));
  return (
    secondTurn !== undefined &&
    before.slice(secondTurn).filter(({ type, within }) => type === "acted" && !within).length < WRITE.length
  );
}

test("the background dies at every transition, and nothing is done twice", async ({ tabhand, model, site }) => {
  const url = shopPage(site);
  const turns = [[flagged(CHECKS, ADD), callTool("list_tabs")], act(...WRITE, ORDER), say("Done.")];
  // A request that the death cut off is sent again, and gets the same turn.
  const turnFor = ({ input }) => turns[input.filter(({ type }) => type === "computer_call").length];
  model.script(...Array.from({ length: 1000 }, () => turnFor));

  const caughtAfter = new Set();
  for (let length = 1, total = Infinity; length < total; length++) {
    await tabhand.reset(model.baseUrl);
    site.requests.length = 0;
    const tab = await tabhand.open(url);
    await tabhand.evaluate(holdLogAt, length);
    // While the database is held no command is answered, and the death loses the reply.
    const approveAll = async () => {
      const [{ id } = {}] = await tabhand.send("runs", {});
      const state = id && (await tabhand.run(id).state());
      if (state?.pending) await tabhand.send("answer", { runId: id, answer: { id: state.pending.id, approve: true } });
      return state?.ending && state;
    };
    tabhand.startRun(tab).catch(() => {});
    const finished = until(() => approveAll().catch(() => false), `the end, after a death at entry ${length}`);

    await until(() => tabhand.evaluate("hold.held"));
    // Whatever does not wait for the write gets its chance to happen.
    await sleep(200);
    await tabhand.killBackground();
    await tabhand.evaluate("hold.released = true");

    const { ending, entries } = await finished;
    const unknown = entries.filter(({ outcome }) => outcome === "unknown");
    const label = `death after entry ${length}, "${entries[length - 1]?.type}"`;
    expect(ending, label).toMatchObject({ status: "completed" });
    const asked = entries.flatMap(({ need }) => need?.kind ?? []);
    const reachesOrder = !diedWritingNote(entries);
    expect(asked, label).toEqual(reachesOrder ? ["check", "action"] : ["check"]);
    if (!reachesOrder) expect(postsTo(site, "/orders"), label).toEqual([]);
    const sent = [postsTo(site, "/add"), postsTo(site, "/orders")];
    // A death can lose the order while it is held, but it never leaves before the log says so.
    const loggedAsSent = entries.filter(({ type, status }) => type === "write-update" && status === "sent");
    expect(sent[1].length, label).toBeLessThanOrEqual(loggedAsSent.length);
    expect(Math.max(...sent.map((posts) => posts.length)), label).toBeLessThanOrEqual(1);
    const isWhole = !unknown.length && sent[1].length > 0;
    if (unknown.length) expect(model.requests.at(-1).text, label).toContain("outcome is unknown");
    else expect(sent, label).toEqual([[""], isWhole ? ["note=Gift"] : []]);
    caughtAfter.add(entries[length - 1]?.type);
    if (isWhole) total = entries.length;
  }
  expect([...caughtAfter]).toEqual(
    expect.arrayContaining(["turn", "waiting", "answered", "acting", "acted", "result"]),
  );
}, 600_000);

test("an approval that was left for a minute still waits after a death", async ({ tabhand, model, site }) => {
  model.script(act(ORDER), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)));
  const pending = await run.pending();
  await sleep(60_000);
  await tabhand.killBackground();
  expect(await run.answer(true)).toEqual(pending);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(postsTo(site, "/orders")).toHaveLength(1);
}, 120_000);

test("a slow press that a death cuts off is not repeated, and is called unknown", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(shopPage(site));
  // The click is still being handled when the server hears of it. A plain GET shows that, since it is never held.
  site.route("/pressed", () => {});
  const presses = () => site.requests.filter(({ path }) => path === "/pressed");
  await tab.evaluate(() => {
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      void fetch("/pressed");
      for (const end = Date.now() + 4000; Date.now() < end; );
    };
  });
  model.script(act(ORDER, ADD), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  await until(() => presses().length);
  await tabhand.killBackground();
  await run.ended();
  expect((await run.state()).entries.filter(({ type }) => type === "acted")).toMatchObject([{ outcome: "unknown" }]);
  expect(model.requests[1].news).toContain("outcome is unknown");
  expect([presses().length, postsTo(site, "/add").length]).toEqual([1, 0]);
});

test("with no page open to wake it, an alarm takes the run up again", async ({ tabhand, model, site }) => {
  model.script(new RawReply(() => {}), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(shopPage(site)));
  await model.request(0);
  await tabhand.killBackground();
  await until(() => model.requests[1], "the second request", 70_000);
  expect(await run.ended()).toMatchObject({ status: "completed" });
}, 120_000);
