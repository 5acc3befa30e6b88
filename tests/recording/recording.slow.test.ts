import { expect } from "vitest";
import { withDeadline } from "../../src/base/async.ts";
import { collect, replay } from "../routines/show.ts";
import { act, click, say, test, until } from "../support/index.ts";
import { barIn, barShows, entered, linesOf, pressInBar } from "./hand.ts";

const PICK_MS = 20_000;
const TABLE = `<h2>Stock</h2><table><tr><th>Item<th>Count<tr><td>Bolts<td>12<tr><td>Nuts<td>40</table>`;

test("pointing picks a control in a frame or a table, keeps the click from the page, and Escape cancels", async ({
  tabhand,
  site,
  otherSite,
}) => {
  const inner = otherSite.page(`<button style="width: 200px; height: 80px" onclick="fetch('/hit')">Archive</button>`);
  const tab = await tabhand.open(
    site.page(`<iframe src="${inner}"></iframe><div onclick="fetch('/hit')">${TABLE}</div>`),
  );

  const control = tabhand.send("point", { tabId: tab.id, mode: "control" });
  await barShows(tabhand, tab, "Click the button");
  await entered(tabhand, tab, "tabhandPoints");
  await (await tabhand.find(inner)).click("button");
  expect(await withDeadline(control, PICK_MS, () => new Error("No answer: control."))).toMatchObject({
    url: inner,
    control: { target: { role: "button", name: "Archive" } },
  });

  const table = tabhand.send("point", { tabId: tab.id, mode: "table" });
  await barShows(tabhand, tab, "Click the table");
  await tab.click("td");
  expect(await withDeadline(table, PICK_MS, () => new Error("No answer: table."))).toMatchObject({
    table: { role: "table", name: "Stock", headers: ["Item", "Count"] },
  });

  const cancelled = tabhand.send("point", { tabId: tab.id, mode: "field" });
  await barShows(tabhand, tab, "Click the field");
  await tab.press("Escape");
  expect(await withDeadline(cancelled, PICK_MS, () => new Error("No answer: cancelled."))).toBeNull();
  await until(async () => !(await barIn(tabhand, tab)), "the bar to go");
  expect([...site.requests, ...otherSite.requests].map(({ path }) => path)).not.toContain("/hit");
});

test("a job is recorded through a sign-in, a menu, a frame and a dead background, and replays", async ({
  tabhand,
  site,
}) => {
  let signedIn = false;
  const home = `<style>li ul { display: none } li:hover ul { display: block }</style>
    <ul><li><a href="/people">People</a><ul><li><a href="/new">New guest</a></ul></ul>
    <button id="forged" onclick="this.textContent = 'Forged'">Forge</button>`;
  const url = site.route("/start", (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(
      signedIn
        ? home
        : `<form method="post" action="/session"><label>User <input name="user"></label>
          <label>Password <input name="password" type="password"></label><button>Sign in</button></form>`,
    ),
  );
  collect(site, "/session", () => (signedIn = true) && home);
  const saved: unknown[] = [];
  site.route("/guests", ({ body }, response) => {
    saved.push(JSON.parse(body));
    response.writeHead(201, { "content-type": "application/json" }).end(`{"ok":true,"id":${saved.length}}`);
  });
  site.page(
    `<form><label>Name <input name="guest"></label><label>Room <select name="room"><option>Single<option>Twin</select></label>
      <label><input type="checkbox" name="late"> Late</label><iframe src="/notes"></iframe><button>Save</button></form><p role="status"></p>
    <script>document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      const body = { ...Object.fromEntries(new FormData(event.target)), notes: frames[0].notes.value };
      await fetch("/guests", { method: "POST", body: JSON.stringify(body) });
      document.querySelector("p").textContent = "Guest " + body.guest + " was saved.";
    }</script>`,
    "/new",
  );
  site.page(`<textarea id="notes" aria-label="Notes" style="width: 290px; height: 140px"></textarea>`, "/notes");

  await tabhand.send("setKey", { provider: "openai", key: "" });
  const tab = await tabhand.open(url);
  const id = await tabhand.send("startRecording", { tabId: tab.id });
  await barShows(tabhand, tab, "Recording");
  await tab.click("[name=user]");
  await tab.type("clerk");
  await barShows(tabhand, tab, "Fill “User” with “clerk”");
  await tab.press("Tab");
  await tab.type("open sesame");
  await tab.press("Enter");
  await tab.shows("People");
  await barShows(tabhand, tab, "Press Enter");
  await tab.evaluate(() => document.getElementById("forged").click());
  await until(async () => (await tabhand.send("log", { runId: id, from: 0 })).entries.some(isLine("People")), "a look");
  await tab.hover({ name: "People" });
  await tab.click({ name: "New guest" });
  await tab.shows("Room");
  await barShows(tabhand, tab, "New guest");
  await entered(tabhand, tab);
  await tab.click("[name=guest]");
  await tab.type("Adx");
  await tabhand.killBackground();
  await tab.press("Backspace");
  await tab.type("a");
  await tab.press("Tab");
  await tab.press("ArrowDown");
  await tab.click("[name=late]");
  await tab.click("iframe");
  await tab.type("Quiet");
  await barShows(tabhand, tab, "Quiet");
  await tab.click({ name: "Save" });
  await tab.shows("was saved");
  await pressInBar(tabhand, tab, "Done");
  await (await tabhand.find(`#routines/run.${id}`)).shows("Guest * was saved.");

  const routine = await tabhand.send("learnRoutine", { runId: id });
  expect(linesOf(routine)).toEqual([
    'fill "User" with "clerk"?',
    'fill "Password" with "{{PASSWORD}}"?',
    'press Enter in "Password"?',
    'point at "People"',
    'click "New guest"',
    'fill "Name" with "{Name}"',
    'choose "{Room}" for "Room"',
    'set "Late" to "{Late}"',
    'fill "Notes" with "{Notes}"',
    'click "Save"',
  ]);
  expect(routine.steps.at(-1)).toMatchObject({
    writes: [{ request: "POST /guests", status: 201, flags: { ok: true } }],
  });
  expect(JSON.stringify(await tabhand.send("log", { runId: id, from: 0 }))).not.toContain("sesame");
  expect(await barIn(tabhand, tab)).toBeUndefined();

  signedIn = false;
  const values = { Name: "Grace", Room: "Single", Late: "no", Notes: "Cot" };
  expect(await (await replay(tabhand, { routine, tab }, values)).ended()).toMatchObject({ status: "completed" });
  expect(saved).toEqual([
    { guest: "Ada", room: "Twin", late: "on", notes: "Quiet" },
    { guest: "Grace", room: "Single", notes: "Cot" },
  ]);
  expect(site.requests.filter(({ body }) => body.includes("open+sesame"))).toHaveLength(2);
});

test("a recording follows a link into a new tab and back, and reads what is pointed at or copied", async ({
  tabhand,
  site,
}) => {
  const stock = site.page(`<dl><dt>Total<dd>52 pieces</dl>${TABLE}<h3>Batch</h3><p id="code">QX-417</p>`, "/stock");
  const tab = await tabhand.open(
    site.page(`<a href="${stock}" target="_blank">Stock</a><input aria-label="Note">
    <button onclick="confirm('Sure?')">Keep</button><script>window.confirm = () => true</script>`),
  );
  const id = await tabhand.send("startRecording", { tabId: tab.id, afterwards: "nothing" });
  await barShows(tabhand, tab, "Recording");
  await tab.click({ name: "Stock" });
  const view = await tabhand.find("/stock");
  await view.shows("52 pieces");
  const tabs = await tabhand.evaluate(() => chrome.tabs.query({}));
  const other = Object.assign(view, { id: tabs.find(({ url }) => url === stock).id });
  await pressInBar(tabhand, other, "Read a table");
  await barShows(tabhand, other, "Click the table");
  await other.click("td");
  await barShows(tabhand, other, "Extract");
  await other.drag({ x: 1, y: (await other.pointOf("#code")).y }, "#code");
  await other.press("Control", "c");
  await pressInBar(tabhand, other, "Read a value");
  await barShows(tabhand, other, "Click the value");
  await other.click("dd");
  await barShows(tabhand, other, "Read “Total”");
  await tabhand.evaluate((id) => chrome.tabs.update(id, { active: true }), tab.id);
  await tab.click("input");
  await tab.press("Control", "v");
  await tab.click({ name: "Keep" });
  await tabhand.send("finishRecording", {});
  expect((await tabhand.send("learnRoutine", { runId: id })).steps).toMatchObject([
    { do: "click", target: { name: "Stock" } },
    { do: "extract", table: { headers: ["Item", "Count"] } },
    { do: "read", name: "Value" },
    { do: "read", name: "Total", from: { in: "caption", caption: "Total" } },
    { do: "switch", tab: 1 },
    { do: "fill", value: "{Value}" },
    { do: "click", confirms: true },
  ]);
});

test("what the user does after taking over from a model is part of the routine, and no model hears of it", async ({
  tabhand,
  model,
  site,
}) => {
  const forms = collect(site, "/send", () => "<h1>Thank you</h1>");
  const tab = await tabhand.open(
    site.page(`<form method="post" action="/send"><input name="city" aria-label="City" style="height: 60px">
      <label><input type="checkbox" name="gift"> Gift</label><input name="code" aria-label="Code"><button>Send</button></form>`),
  );
  model.script(act(click(20, 20), { type: "type", text: "Porto" }), () => new Promise(() => {}), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true, attended: true });
  await until(() => model.requests.length === 2, "the second turn");
  await run.until(({ open }) => !open.length);
  await tab.click("[name=gift]");
  await run.until(({ pending }) => pending?.kind === "pause");
  await entered(tabhand, tab);
  await tab.click("[name=code]");
  await barShows(tabhand, tab, "It notes your steps");
  await tab.type("K-77");
  await tab.click({ name: "Send" });
  await tab.shows("Thank you");
  await run.until(({ writes }) => writes.all[0]?.reply);
  await run.answer(true);
  await run.ended();

  const routine = await tabhand.send("learnRoutine", { runId: run.id });
  expect(routine.parameters.map(({ example }) => example)).toEqual(["Porto", "yes", "K-77"]);
  expect(routine.steps.at(-1)).toMatchObject({ do: "click", writes: [{ request: "POST /send", status: 200 }] });
  expect(forms).toHaveLength(1);
  expect(JSON.stringify(model.requests.map(({ body }) => body))).not.toContain("K-77");
});

const isLine = (text) => (entry) => entry.event?.lines?.some((line) => line.text === text);
