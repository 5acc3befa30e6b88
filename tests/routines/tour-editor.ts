import { expect } from "vitest";
import type { Routine } from "../../src/schema/routine.ts";
import { stop, type Tour } from "../popup/tour.ts";
import { barShows } from "../recording/hand.ts";
import { Batch } from "../support/batch.ts";
import { until } from "../support/index.ts";
import type { View } from "../support/view.ts";
import { collect, routineOf } from "./show.ts";

// The site has gained a second "Street". It also saves the trial's order as its page goes, which must not get out.
const FORM = `<h1>New order</h1><form method="post" action="/orders">
  <p><label>Name <input name="name"></label></p>
  <fieldset><legend>Billing</legend><label>Street <input name="billing"></label></fieldset>
  <fieldset><legend>Delivery</legend><label>Street <input name="street"></label></fieldset>
  <p><label>Note <input name="note"></label></p>
  <button>Save</button></form>
<script>
  onpagehide = () => document.forms[0].note.value.includes("Bakery") && navigator.sendBeacon("/orders", "name=Bakery");
</script>`;

const fill = (name: string, value: string) => ({ do: "fill" as const, target: { role: "textbox", name }, value });
const OPEN_STEP = ".routine-steps details[open]";

async function retype(page: View, field: string, text: string): Promise<void> {
  await page.click(field);
  await page.press("Control", "a");
  await page.type(text);
}

/** A routine that no longer fits its site is tried, mended and tried again. Its schedule and its failed row follow. */
export async function editor(tour: Tour): Promise<void> {
  const { tabhand, otherSite } = tour;
  const orders = collect(otherSite, "/orders", () => "<h1>The order was saved</h1>");
  const start = otherSite.page(FORM);
  const save = { do: "click" as const, target: { role: "button", name: "Save" }, expect: { texts: ["* was saved"] } };
  const steps = [fill("Name", "{Name}"), fill("Street", "{Street}"), fill("Note", "Ring twice"), save];
  const parameters: Routine["parameters"] = [
    { name: "Name", kind: "text", example: "Example Bakery" },
    { name: "Street", kind: "text", example: "1 Example Street" },
  ];
  const routine = { ...routineOf(start, steps, parameters), id: crypto.randomUUID(), name: "Place an order" };
  await tabhand.send("putRoutine", { routine });
  const values = { Name: "Sample Cycles", Street: "2 Sample Lane" };
  await tabhand.send("addSchedule", { job: { kind: "routine", routineId: routine.id, values }, cron: "0 9 1 * *" });
  const batch = await Batch.of(tabhand, routine, "Name,Street\nBolt Works,3 Bolt Road");
  await batch.start();
  expect((await batch.atRest()).counts.failed).toBe(1);

  const page = await tabhand.open(`popup/tab.html#routines/${routine.id}`);
  await page.click({ name: "Try it" });
  await stop(tour, page, "trial-failed", "Mend step 2");
  await page.click({ name: "Mend step 2" });
  await page.click({ name: "Point at the field" });
  await pointAt(tour, start, "[name=street]");
  await page.shows("Delivery");

  await retype(page, ".parameter-row input", "Customer");
  await page.click(".fixed-values li:last-child button");
  await page.shows("with “{Note}”");
  await page.click({ name: "Undo" });
  await page.click(`${OPEN_STEP} summary`);
  await page.click(".routine-steps > :nth-child(3) summary");
  await retype(page, `${OPEN_STEP} .field:nth-of-type(4) input`, "For {customer}, room {Room}");
  await page.click({ name: "Save" });
  await stop(tour, page, "editor-unknown", "First say what {Room} stands for (step 3)");
  await page.click({ name: "Keep as text" });
  await page.click(`${OPEN_STEP} summary`);

  await page.click({ name: "Add a step after step 1" });
  await stop(tour, page, "editor-add", "Stop the row if…");
  await page.click(".add-step button:nth-last-child(5)");
  await retype(page, `${OPEN_STEP} input`, "No such customer");
  await stop(tour, page, "editor-condition", "If “No such customer” is there");
  await page.click({ name: "Schedules" });
  await stop(tour, page, "editor-leaving", "Discard your edits?");
  await page.click({ name: "Keep editing" });

  await page.click({ name: "Try it" });
  await stop(tour, page, "trial-values", "A trial does the steps");
  await page.click({ name: "Start the trial" });
  await stop(tour, page, "trial-passed", "It works up to step 7");
  expect(await page.text()).toMatch(/What would be sent.*1 Example Street.*For Example Bakery, room \{Room\}/s);
  await page.click({ name: "Close" });
  await page.click({ name: "Save" });
  await page.shows("Run it");

  await page.click({ name: "Schedules" });
  await page.until(() => /Customer\s+Sample Cycles/.test(document.body.innerText));
  await page.click({ name: "Edit the schedule of Place an order" });
  await retype(page, "dialog .parameters input", "Sample Mills");
  await stop(tour, page, "schedule-editor", "Day of the month");
  await page.click("dialog [type=submit]");
  await stop(tour, page, "schedule-values", "Sample Mills");
  await page.click({ name: "Delete the schedule of Place an order" });
  await stop(tour, page, "schedule-deleting", "switch it off instead");
  await page.click("dialog .button");
  expect(await tabhand.send("schedules", {})).toMatchObject([
    { cron: "0 9 1 * *", job: { values: { Customer: "Sample Mills", Street: "2 Sample Lane" } } },
  ]);

  expect(orders).toEqual([]);
  await page.evaluate((id) => location.assign(`#batches/${id}`), batch.id);
  await stop(tour, page, "batch-mended", "The routine has been edited");
  await page.click({ name: "Retry the failed rows" });
  await batch.approve();
  expect((await batch.atRest()).counts.done).toBe(1);
  expect(orders).toEqual([
    { name: "Bolt Works", billing: "", street: "3 Bolt Road", note: "For Bolt Works, room {Room}" },
  ]);
  const learned = async () =>
    (await tabhand.send("routines", {})).find(({ id }) => id === routine.id)?.steps.at(-1)?.writes;
  expect(await until(learned, "the saved routine to know its write")).toEqual([
    { request: "POST /orders", status: 200 },
  ]);

  await page.evaluate((id) => location.assign(`#routines/${id}`), routine.id);
  await page.click({ name: "Delete this routine" });
  await stop(tour, page, "routine-deleting", "Schedules that are deleted with it: 1");
  await page.click({ name: "Delete" });
  await until(async () => !(await tabhand.send("schedules", {})).length, "the schedule to go with its routine");
  await tabhand.send("removeBatch", { batchId: batch.id });
}

/** Clicks in the tab that the failed trial left open, once its bar says that it takes the click as pointing. */
async function pointAt({ tabhand }: Tour, url: string, control: string): Promise<void> {
  const id = await tabhand.evaluate<number>(
    `chrome.tabs.query({}).then((all) => all.findLast((tab) => tab.url === "${url}").id)`,
  );
  await barShows(tabhand, { id }, "Use the page first");
  await (await tabhand.find(url)).click(control);
}
