import { say, typeText } from "../support/index.ts";
import type { Site } from "../support/site.ts";
import { stop, type Tour, turnOn } from "./tour.ts";

const CASE = `<body style="margin: 24px; font: 16px sans-serif">
  <h1>Case 7: The printer is jammed</h1>
  <form onsubmit="event.preventDefault(); fetch('/cases/7', { method: 'POST', body: new URLSearchParams(new FormData(this)) })">
    <input type="hidden" name="csrf_token" value="f3a9c1d27be04c6f8a5d9e0b1c2d3e4f">
    <p><label>Status <select name="status"><option value="5">Closed</option></select></label></p>
    <p><label>Assignee <input name="assignee" value="Front desk"></label></p>
    <button>Apply</button>
  </form>
  <p><label>Notes <textarea oninput="clearTimeout(window.saving); saving = setTimeout(() =>
    fetch('/cases/7/notes', { method: 'PUT', body: new URLSearchParams({ notes: value }) }), 50)"></textarea></label></p>`;

/** A page whose Apply button and Notes field send writes. The server takes the first Apply, and refuses the rest. */
function serveCase(site: Site): string {
  let applied = 0;
  site.route("/cases/7", (_, response) =>
    response
      .writeHead(applied++ ? 422 : 200, { "content-type": "text/plain" })
      .end(applied > 1 ? "The case is already closed." : "Saved."),
  );
  site.route("/cases/7/notes", "");
  return site.page(CASE, "/cases/7/edit");
}

/** Writes that are held, allowed, answered, declined and refused. */
export async function writes(tour: Tour): Promise<void> {
  const { tabhand, model, otherSite } = tour;
  const tab = await tabhand.open(serveCase(otherSite));
  const apply = turnOn(tour, tab, { name: "Apply" });
  const popup = await tabhand.openPopup();
  await popup.click({ name: "Look, don’t change" });
  await stop(tour, popup, "look-task", "It refuses every change");
  await popup.click({ name: "Look, don’t change" });

  model.script(apply);
  const run = await tabhand.startRun(tab, {}, "Close case 7, and note that the paper was wet");
  await stop(tour, popup, "write", "nothing is sent");
  model.script(apply, turnOn(tour, tab, "textarea", typeText("Wet")));
  await popup.click({ name: "Always on this site" });
  await popup.click({ name: "Approve" });
  await stop(tour, popup, "autosave", "saves as you type");
  await popup.click({ name: "Approve" });
  await stop(tour, popup, "write-replies", "Allowed for the rest of the task");
  await tabhand.send("stop", { runId: run.id });

  model.script(apply, say("Case 7 is assigned to the front desk."), say("Case 7 is assigned to the front desk."));
  await (await tabhand.startRun(tab, { refusesWrites: true }, "Who has case 7?")).ended();
  await stop(tour, popup, "look-run", "This task is not allowed to make it");
  await tabhand.closePopup();

  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await stop(tour, page, "write-run", "The case is already closed.");
  await page.click({ name: "Approvals and sites" });
  await stop(tour, page, "allowed-writes", "Changes by “Apply”");
  await page.click(".allowances .icon-button");
  await page.shows("None yet.");
}
