import { filledIn } from "../support/language.ts";
import { csvOf, members, Register } from "../support/members.ts";
import { dropFile } from "./drop.ts";
import { stop, type Tour } from "./tour.ts";

/** A spreadsheet from the drop zone to its results, and then a schedule. */
export async function spreadsheet(tour: Tour): Promise<void> {
  const { tabhand, otherSite } = tour;
  const register = new Register(otherSite);
  const [routine, rows] = [register.routine(), members(3)];
  register.onReceived = ({ code }) => {
    if (code === rows[1]?.code) return register.refuse();
    return code === rows[2]?.code ? `<p role="alert">Error: the server is busy.</p>` : undefined;
  };
  await tabhand.send("putRoutine", { routine });
  const page = await tabhand.open(`popup/tab.html#sheet/${routine.id}`);
  await dropFile(page, "members.csv", csvOf(rows).replace('"Note"', "Remark"));
  await stop(tour, page, "sheet-mapping", "No column has this name.");
  await dropFile(page, "members.csv", csvOf(rows));
  await page.click({ name: "Continue" });
  await page.click({ name: "Start" });
  await stop(tour, page, "batch-approval", "Approving covers");
  await page.click({ name: "Approve" });
  await stop(tour, page, "batch-results", "It arrived");
  await page.click({ name: "It arrived" });
  await page.until(() => /^2 \p{L}+ 3 /mu.test(document.body.innerText));
  await page.shows(filledIn("2 of 3 rows done", "rows done"));

  await page.click({ name: "Schedules" });
  await page.shows("New schedule");
  await tabhand.send("addSchedule", {
    job: { kind: "routine", routineId: routine.id, values: {} },
    cron: "0 9 29 2 *",
  });
  await stop(tour, page, "schedules", "Next:");
  await tabhand.send("removeRoutine", { id: routine.id });
}
