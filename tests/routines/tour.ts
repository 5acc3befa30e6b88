import { expect } from "vitest";
import { chooseFile, savedBy } from "../popup/files.ts";
import { stop, type Tour } from "../popup/tour.ts";
import { typeText } from "../support/index.ts";
import { filledIn } from "../support/language.ts";
import { MEMBER_FORM } from "./pages.ts";
import { collect, show } from "./show.ts";

/** Saving a run as a routine, then editing, running, exporting, deleting and importing it. */
export async function routines(tour: Tour): Promise<void> {
  const { tabhand, otherSite } = tour;
  const members = collect(otherSite, "/members", ({ name }) => `<p>Thank you, ${name}.`);
  const turns = [
    ["#n", typeText("Ada Lovelace"), "#c", typeText("Port\n"), "#d", typeText("2031-03-15"), "#news", "#send"],
  ];
  await show(tour, otherSite.page(MEMBER_FORM), turns, "Add a member");
  const [run] = await tabhand.send("runs", {});
  const page = await tabhand.open(`popup/tab.html#runs/${run?.id}`);
  await page.click({ name: "Save as routine" });
  await stop(tour, page, "routine-review", "Succeeds when the page shows");
  await page.click({ name: "Save" });
  await stop(tour, page, "routine", "Run it");

  await page.click({ name: "Edit" });
  await page.click(".parameter-row input");
  await page.press("Control", "a");
  await page.type("Member");
  await page.click(".routine-steps summary");
  await stop(tour, page, "routine-editor", "Label on the page");
  await page.click({ name: "Save" });
  await page.shows(filledIn("with “{Member}”", "“{Member}”"));
  const file = await savedBy(page, "Export");

  await page.click({ name: "Delete this routine" });
  await page.click({ name: "Delete" });
  await stop(tour, page, "routines-none", "No routines yet");
  await chooseFile(page, file.replace('"do": "click"', '"do": "eval"'));
  await page.shows(filledIn("not valid at steps[4].do", "steps[4].do"));
  await chooseFile(page, file);
  await stop(tour, page, "routine-import", "A file brings no permissions");
  await page.click({ name: "Import" });
  await page.shows("Run it");
  await page.click({ name: "Routines" });
  await stop(tour, page, "routines", filledIn("Parameters: 4", "Parameters:"));

  await page.click(".rows a");
  await page.click(".parameters input");
  await page.press("Control", "a");
  await page.type("Grace Hopper");
  await page.click({ name: "Run" });
  await stop(tour, page, "routine-approval", "Approve");
  const [replay] = await tabhand.send("runs", {});
  await tabhand.run(replay?.id as string).answer(true);
  await stop(tour, page, "routine-done", filledIn("5 steps are done", "steps are done"));
  expect(members.map(({ name }) => name)).toEqual(["Ada Lovelace", "Grace Hopper"]);
  await page.click({ name: "Run again" });
  await page.until(() => document.querySelector<HTMLInputElement>(".parameters input")?.value === "Grace Hopper");
  for (const { id } of await tabhand.send("routines", {})) await tabhand.send("removeRoutine", { id });
}
