import { expect } from "vitest";
import { describeRoutineStep } from "../../src/routines/describe.ts";
import { callTool, keypress, say, TEST_KEY, test, typeText } from "../support/index.ts";
import { refill } from "../support/members.ts";
import { DRAWN_LISTS, MEMBER_FORM, MOVED_MEMBER_FORM, NOTE_FRAME, ORDER_PAGE, ordersPage } from "./pages.ts";
import { collect, replay, show, turnsOf } from "./show.ts";

const selectAll = keypress("CTRL", "A");
// A click is refused where the page has scrolled since the screenshot, so the model scrolls a turn ahead.
const scrollDown = { type: "scroll", x: 300, y: 300, scroll_x: 0, scroll_y: 1000 };

test("a form that was filled with detours and mistakes is replayed on a rearranged copy", async ({
  tabhand,
  model,
  site,
}) => {
  const url = site.page(MEMBER_FORM);
  site.page("<h1>Help</h1>", "/help");
  site.route("/slow", (_, response) => setTimeout(() => response.end(), 200));
  const members = collect(site, "/members", (form) =>
    form.email === "taken@example.com"
      ? `<p class="error">That address is taken.</p>${MEMBER_FORM}${refill(form)}`
      : `<h1>Members</h1><p>Thank you, ${form.name}. You are number ${members.length}.`,
  );
  const shown = await show({ tabhand, model }, url, [
    "#help",
    callTool("navigate", { url }),
    ["#n", typeText("Ada Lovelase"), selectAll, typeText("Ada"), typeText(" Lovelace\tada@example.com\t5550100")],
    ["#c", typeText("Port"), keypress("ENTER"), "#d", typeText("2031-03-15")],
    ["#plus", "#oops", "#oops", "#news", "#t", typeText("One\nTwo"), "h1", "#send"],
  ]);
  expect(shown.routine.steps.map(describeRoutineStep)).toEqual([
    'fill "Full name *" with "{Full name}"',
    'fill "Email:" with "{Email}"',
    'fill "Phone" with "{Phone}"',
    'choose "{Country}" for "Country"',
    'fill "Joins on" with "{Joins on}"',
    'choose "{Plan}" for "Plan"',
    'set "Newsletter" to "{Newsletter}"',
    'fill "Notes" with "{Notes}"',
    'click "Submit"',
    'read "Number" from "You are number …."',
  ]);
  expect(shown.routine.steps.at(-2)?.expect).toEqual({ texts: ["Thank you, *"] });
  const requests = model.requests.length;

  expect(await (await replay(tabhand, shown)).ended()).toMatchObject({ status: "completed" });
  expect(members[1]).toEqual(members[0]);

  const moved = { url: site.page(MOVED_MEMBER_FORM), approveAll: true };
  const values = {
    "full name": "李 {Email} 007",
    EMAIL: "li@example.com",
    Phone: "5550199",
    Country: "Niger",
    "Joins on": "2032-01-02",
    Plan: "basic",
    Newsletter: "no",
    Notes: "a\tb\n\nc",
  };
  expect(await (await replay(tabhand, shown, values, moved)).ended()).toMatchObject({ status: "completed" });
  expect(members[2]).toEqual({
    name: "李 {Email} 007",
    email: "li@example.com",
    phone: "555-0199",
    country: "ne",
    date: "2032-01-02",
    plan: "basic",
    notes: "a\tb\r\n\r\nc",
  });

  const long = await replay(tabhand, shown, { ...values, "full name": "A name of more than twenty letters" }, moved);
  expect(await long.ended()).toMatchObject({
    stuck: { step: 0, cause: "value" },
    error: expect.stringContaining('holds "A name of more than "'),
  });
  const empty = await replay(tabhand, shown, { "Full name": "" });
  expect(await empty.ended()).toMatchObject({ stuck: { step: 8, cause: "value" } });
  expect(members).toHaveLength(3);

  const taken = await replay(tabhand, shown, { Email: "taken@example.com" });
  expect(await taken.ended()).toMatchObject({
    stuck: { step: 8, cause: "rejected" },
    error: expect.stringContaining("That address is taken."),
  });
  expect(model.requests).toHaveLength(requests);
});

test("choices in drawn lists and suggestions become parameters", async ({ tabhand, model, site }) => {
  const trips = collect(site, "/trips", () => "<p role=status>Booked.");
  const shown = await show({ tabhand, model }, site.page(DRAWN_LISTS), [
    "#class",
    ["[role=option]:last-child", "#to", typeText("Par")],
    ["#cities li", "#from", typeText("New")],
    [keypress("DOWN"), keypress("ENTER"), "#meal"],
    ["#meals li", "#send"],
  ]);
  expect(shown.routine.parameters.map(({ name, example }) => `${name}=${example}`)).toEqual([
    "Class=Second",
    "To=Paris, France",
    "From=New York, USA",
    "Meal=Fish",
  ]);
  const values = { Class: "First", To: "Porto", From: "Paris, Texas", Meal: "Vegan" };
  expect(await (await replay(tabhand, shown, values)).ended()).toMatchObject({ status: "completed" });
  expect(trips[1]).toEqual({ class: "First", to: "Porto, Portugal", from: "Paris, Texas", meal: "Vegan" });

  const unsure = await (await replay(tabhand, shown, { To: "Paris" })).ended();
  expect(unsure.error).toContain('2 options go by the name "Paris"');
  expect(trips).toHaveLength(2);
});

test("a row is found by the words that the task named, and fields in shadow roots and frames", async ({
  tabhand,
  model,
  site,
}) => {
  const url = site.page(ordersPage(["Bolt Holdings", "Acme", "Bolt"]));
  site.page(ORDER_PAGE, "/order");
  site.page(NOTE_FRAME, "/note");
  const notes = collect(site, "/notes", () => "<p>The note was added.");
  const shown = await show(
    { tabhand, model },
    url,
    [
      "a[href$=Acme]",
      ["address-box>>#Delivery", typeText("1 Quay"), scrollDown],
      ["iframe>>[name=note]", typeText("Ring\n")],
    ],
    "Add a note to the order of Acme.",
  );
  const values = { Customer: "Bolt", "Delivery Street": "2 Lane", Note: "Knock" };
  expect(await (await replay(tabhand, shown, values)).ended()).toMatchObject({ status: "completed" });
  expect(notes[1]).toEqual({ order: "?for=Bolt", Billing: "", Delivery: "2 Lane", note: "Knock" });
});

test("a replay asks before it commits, and a model repairs the step whose target was renamed", async ({
  tabhand,
  model,
  site,
}) => {
  const form = (label: string): string =>
    `<form method="post" action="/pay"><label>${label} <input name="sum"></label><button>Pay now</button></form>`;
  const payments = collect(site, "/pay", () => "<h1>Payment received</h1>");
  const shown = await show({ tabhand, model }, site.page(form("Amount")), [["input", typeText("5"), "button"]]);

  await tabhand.send("setKey", { provider: "openai", key: TEST_KEY });
  model.script(...turnsOf(shown.tab, [["input", typeText("7"), "button"]]), say("Entered."));
  const url = site.page(form("Sum to pay"));
  const run = await replay(tabhand, shown, { Amount: "7" }, { url });
  const pending = await run.until(({ pending }) => pending, 30_000);
  expect(pending).toMatchObject({ kind: "action", proposal: { consequence: "pay", values: [{ value: "7" }] } });
  // The model's own click on the button went beyond its step.
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain("beyond the one step");
  expect(payments).toHaveLength(1);
  await run.answer(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(payments[1]).toEqual({ sum: "7" });

  const repaired = await tabhand.send("learnRoutine", { runId: run.id });
  expect(repaired.id).toBe(shown.routine.id);
  expect(repaired.steps.map(describeRoutineStep)).toEqual(['fill "Sum to pay" with "{Amount}"', 'click "Pay now"']);
});

const RESETS = { "at once": "add.value = ''", "a moment later": "setTimeout(() => { add.value = '' }, 50)" };

for (const [when, reset] of Object.entries(RESETS)) {
  test(`each choice in a select that resets itself ${when} is replayed`, async ({ tabhand, model, site }) => {
    const url =
      site.page(`<label>Add filter <select id="add"><option value="">Pick one<option>Owner<option>Budget<option>Town</select></label>
      <button id="apply" onclick="out.value = 'Filtered by' + rows.textContent">Apply</button><output id="out"></output><div id="rows"></div>
      <script>add.onchange = () => { rows.append(" " + add.value); ${reset} }</script>`);
    const choose = (option) => ["#add", typeText(option), keypress("ENTER")];
    const shown = await show({ tabhand, model }, url, [choose("Owner"), choose("Town"), "#apply"]);
    expect(shown.routine.steps.map((step) => step.do)).toEqual(["choose", "choose", "click"]);
    const [first, second] = shown.routine.parameters.map(({ name }) => name);
    const run = await replay(tabhand, shown, { [first]: "Budget", [second]: "Owner" });
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(await shown.tab.text()).toContain("Filtered by Budget Owner");
  });
}
