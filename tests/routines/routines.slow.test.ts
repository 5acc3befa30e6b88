import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { describeRoutineStep } from "../../src/routines/describe.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { act, click, keypress, say, test, typeText } from "../support/index.ts";
import { extract } from "../tables/pages.ts";
import { collect, replay, routineOf, show } from "./show.ts";

const fill = (name: string, value: string): Routine["steps"][number] => ({
  do: "fill",
  target: { role: "textbox", name },
  value,
});
const FORM = `<form method="post" action="/again"><button>Send</button></form>`;
const SEND = { do: "click", target: { role: "button", name: "Send" }, expect: { texts: ["Thank you"] } } as const;

test("a sign-in is skipped once done, a refused attempt is left out, and a form of two pages is followed", async ({
  tabhand,
  model,
  site,
}) => {
  let signedIn = false;
  const signIn = `<form method="post" action="/session"><label>Email <input name="user"></label>
    <label>Password <input name="password" type="password"></label><button>Sign in</button></form>`;
  const first = (code = "", complaint = ""): string => `${complaint}<form method="post" action="/first">
    <label>Email <input name="email" value="${code && "ada@example.com"}"></label><label>Code <input name="code" value="${code}"></label><button>Next</button></form>`;
  const url = site.route("/start", (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(signedIn ? first() : signIn),
  );
  const sessions = collect(site, "/session", () => (signedIn = true) && first());
  const firsts = collect(site, "/first", ({ code = "" }) =>
    code.length < 4
      ? first(code, "<p>A code has four digits.")
      : `<form method="post" action="/last"><label>City <input name="city"></label>
        <button onclick="return confirm('Really?')">Send</button></form>`,
  );
  const lasts = collect(site, "/last", () => "<h1>Thank you</h1>");
  await tabhand.send("setSecret", { site: site.origin, name: "PW", value: "open sesame" });
  const shown = await show({ tabhand, model }, url, [
    ["[name=user]", typeText("clerk\t{{PW}}\n")],
    ["[name=email]", typeText("ada@example.com\t12"), "button"],
    ["[name=code]", keypress("CTRL", "A"), typeText("0012"), "button"],
    ["[name=city]", typeText("Porto"), "button"],
  ]);
  expect(shown.routine.steps.map((step) => describeRoutineStep(step) + (step.optional ? "?" : ""))).toEqual([
    'fill "Email" with "clerk"?',
    'fill "Password" with "{{PW}}"?',
    'press Enter in "Password"?',
    'fill "Email" with "{Email}"',
    'fill "Code" with "{Code}"',
    'click "Next"',
    'fill "City" with "{City}"',
    'click "Send"',
  ]);
  expect(JSON.stringify(shown.routine)).not.toContain("sesame");

  expect(await (await replay(tabhand, shown, { Code: "0034", City: "Faro" })).ended()).toMatchObject({
    status: "completed",
  });
  expect([sessions.length, firsts.at(-1)?.code, lasts.at(-1)?.city]).toEqual([1, "0034", "Faro"]);

  signedIn = false;
  const asking = await replay(tabhand, shown, { City: "Braga" }, {});
  for (
    let state = await asking.state();
    !state.ending;
    state = await asking.until((now) => (now.pending ?? now.ending) && now)
  ) {
    if (state.pending) await asking.answer(true);
  }
  expect([sessions.at(1)?.password, lasts.length, lasts.at(-1)?.city]).toEqual(["open sesame", 3, "Braga"]);

  signedIn = false;
  const routine = routineOf(url, [fill("Code", "1234")]);
  expect((await (await replay(tabhand, { ...shown, routine })).ended()).stuck).toEqual({ step: 0, cause: "login" });
});

test("a replay goes on in a hidden tab whose timers are throttled, and extracts what the first run did", async ({
  tabhand,
  model,
  site,
}) => {
  site.route("/found", ({ path }, response) => {
    const query = new URL(path, site.origin).searchParams.get("q");
    const rows = [1, 2, 3].map((number) => `<tr><td>${query} ${number}<td>0${number}`).join("");
    response.writeHead(200, { "content-type": "text/html" }).end(`<table><tr><th>Name<th>Code${rows}</table>`);
  });
  const url = site.page(
    `<form action="/found"><input name="q" aria-label="Search" oninput="value = value.toLowerCase()"></form>`,
  );
  const shown = await show({ tabhand, model }, url, [["input", typeText("ash\n")], extract({ all_pages: false })]);
  await tabhand.open("about:blank");
  await shown.tab.until(async () => {
    const began = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 10));
    return document.hidden && performance.now() - began > 300;
  });
  const run = await replay(tabhand, shown, { Search: "birch" });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const { tables, entries } = await run.state();
  expect(tables).toMatchObject([{ rows: 3 }]);
  expect(await shown.tab.evaluate(() => [document.hidden, location.search])).toEqual([true, "?q=birch"]);
  expect(entries.filter((entry) => "observation" in entry)).toEqual([]);
});

test("a replay never guesses between twins, and never takes a fault of the server for a refusal", async ({
  tabhand,
  site,
}) => {
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const tab = await tabhand.open("about:blank");
  const stuck = async (html: string, steps: Routine["steps"]) =>
    (await replay(tabhand, { tab, routine: routineOf(site.page(html), steps) })).ended();
  expect((await stuck("<button>Send</button><button>Send</button>", [SEND])).error).toContain(
    'step 1 (click "Send"). The page has 2 such',
  );

  site.route("/broken", (_, response) => response.writeHead(500).end());
  const failing = `<button onclick="fetch('/broken', { method: 'POST' }).then(() => said.textContent = 'Try again')">Send</button><p id="said" class="error">`;
  expect((await stuck(failing, [SEND])).stuck).toEqual({ step: 0, cause: "unconfirmed" });

  collect(site, "/again", () => `<p>That code is already in use.</p>${FORM}`);
  expect(await stuck(FORM, [SEND])).toMatchObject({
    stuck: { cause: "rejected" },
    error: expect.stringContaining("already in use"),
  });

  const scripted = (then: string): string => `<label>Name <input id="who"></label>
    <button onclick="${then}; said.textContent = 'Name is required'">Send</button><p id="said" class="error">`;
  const named = [fill("Name", "Ada"), SEND];
  expect((await stuck(scripted("who.value = ''"), named)).stuck).toEqual({ step: 1, cause: "unconfirmed" });
  expect((await stuck(scripted(""), named)).stuck).toEqual({ step: 1, cause: "rejected" });

  const rounding = `<label>Sum <input onblur="value = parseInt(value)"></label><button>Send</button>`;
  expect((await stuck(rounding, [fill("Sum", "1.5"), SEND])).error).toContain(
    'step 1 (fill "Sum" with "1.5"). The field holds "1"',
  );
});

test("the command saves a run, and replays it with other values and no key", async ({
  command,
  model,
  site,
  folder,
}) => {
  const url = site.page(`<form method="post" action="/send"><label>Your name <input name="name" autofocus></label>
    <button style="position: fixed; inset: 100px 0 0 0">Send</button></form>`);
  const sent = collect(site, "/send", () => "<h1>Thank you</h1>");
  const file = join(folder, "routine.json");
  model.script(act(click(120, 10), typeText("Ada"), click(10, 110)), say("Sent."));
  const first = command(["run", "Send my name", "--url", url, "--yes", "--json", "--save", file]);
  expect(await first.exited).toBe(0);
  expect(await first.event("saved")).toMatchObject({ parameters: ["Your name"] });
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ version: 2, start: url });

  const wrong = command(["replay", file, "--set", "Age=3"]);
  expect(await wrong.exited).toBe(2);
  expect(wrong.stderr).toContain('no parameter "Age". It has "Your name"');

  const second = command(["replay", file, "--json", "--set", "your NAME=a=b"], { OPENAI_API_KEY: "" });
  expect(await second.event("routine")).toEqual({ type: "routine", sites: [site.origin], commits: ['click "Send"'] });
  second.write({ id: (await second.event("approval")).id, approve: true });
  expect(await second.exited).toBe(0);
  expect(sent).toEqual([{ name: "Ada" }, { name: "a=b" }]);
  expect(model.requests).toHaveLength(2);
});

test("a calendar for a field that takes no typing is turned to the day, and asking every time covers each action", async ({
  tabhand,
  model,
  site,
}) => {
  const url = site.page(`<label>Day <input readonly onclick="draw(0)"></label> <label>Guest <input id="guest"></label>
    <div id="calendar" style="position: absolute; width: 300px" hidden></div><script>
    function draw(month) {
      const day = (_, at) => new Date(Date.UTC(2031, month, at + 1)).toISOString().slice(0, 10);
      const cell = (date) => "<button data-date=" + date + " onclick='pick(this)'>" + Number(date.slice(8)) + "</button>";
      calendar.innerHTML = "<button onclick='draw(" + (month + 1) + ")'>Next month</button>" + Array.from({ length: 28 }, day).map(cell).join("");
      calendar.hidden = false;
    }
    function pick(cell) { document.querySelector("input").value = cell.dataset.date; calendar.hidden = true; }
    </script>`);
  const shown = await show({ tabhand, model }, url, [
    "input",
    "#calendar button",
    ["[data-date$='-15']", "#guest", typeText("Ada")],
  ]);
  expect(shown.routine.parameters.map(({ example }) => example)).toEqual(["2031-02-15", "Ada"]);
  const run = await replay(tabhand, shown, { Day: "2031-03-02", Guest: "Bo" }, { ask: "every" });
  let asked = 0;
  for (; (await run.until((state) => (state.pending ?? state.ending) && state)).pending; asked++)
    await run.answer(true);
  expect(await shown.tab.evaluate(() => [...document.querySelectorAll("input")].map(({ value }) => value))).toEqual([
    "2031-03-02",
    "Bo",
  ]);
  // The start page, the field, two months, the day, and the guest's click and text.
  expect(asked).toBe(7);
});
