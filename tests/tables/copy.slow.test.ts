import { expect } from "vitest";
import { savedBy } from "../popup/files.ts";
import { barShows, entered } from "../recording/hand.ts";
import { inPagePopup } from "../support/in-page.ts";
import { test, until } from "../support/index.ts";

test("with no key, a table is pointed at, copied over all its pages, saved as a routine and scheduled", async ({
  tabhand,
  model,
  site,
}) => {
  await tabhand.send("setKey", { provider: "openai", key: "" });
  const url = site.route("/stock", ({ path }, response) => {
    const page = Number(/\d+$/.exec(path) ?? 1);
    const tableOf = (name) =>
      `<table id="${name}"><tr><th>Part<th>Count<th>${[1, 2].map((n) => `<tr><td>${name} ${page}${n}<td>00${n}<td><button>Edit</button>`).join("")}</table>`;
    const next = page < 2 ? `<a href="?page=2">Next</a>` : "";
    const html = `<h1>Stock</h1>${tableOf("nut")}${tableOf("bolt")}<p>Page ${page} of 2 ${next}<p><textarea></textarea>`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(`<!doctype html>${html}`);
  });
  const tab = await tabhand.open(url);
  await (await tabhand.openPopup()).click({ name: "Copy a table" }).catch(() => {});
  await barShows(tabhand, tab, "table");
  await tab.click("#bolt td");

  let popup = await inPagePopup(tabhand, tab);
  await popup.shows("bolt 12");
  await popup.click(".table-card summary");
  await popup.click({ name: "Move Count up" });
  await popup.click({ name: "Copy" });
  const { id: runId } = await until(
    async () => (await tabhand.send("runs", {})).find(({ status }) => status === "completed"),
    "the copy",
  );

  popup = await inPagePopup(tabhand, tab);
  await popup.shows("bolt 22");
  await popup.shows("Save as routine");
  await popup.click(".table-card summary");
  await popup.click({ name: "Name of the column Part" });
  await popup.type(" name");
  await popup.until(() => document.querySelector("thead").textContent === "CountPart name");
  const lines = ["Count,Part name", "001,bolt 11", "002,bolt 12", "001,bolt 21", "002,bolt 22"];
  expect((await savedBy(popup, "Save as CSV")).trim().split("\r\n")).toEqual(lines);
  await popup.click({ name: "Copy to the clipboard" });
  await popup.shows("Copied.");
  await tab.click("textarea");
  await tab.press("Control", "v");
  expect(await tab.until(() => document.querySelector("textarea").value)).toBe(lines.join("\n").replaceAll(",", "\t"));

  await popup.click({ name: "Save as routine" });
  await (await tabhand.find(`routines/run.${runId}`)).click({ name: "Save" });
  const [routine] = await until(
    async () => (await tabhand.send("routines", {})).length && tabhand.send("routines", {}),
    "the routine",
  );
  expect(routine).toMatchObject({ name: "Copy a table: Stock", start: url });
  await tabhand.send("addSchedule", { job: { kind: "routine", routineId: routine.id, values: {} }, cron: "0 9 * * *" });
  const [schedule] = await tabhand.send("schedules", {});
  await tabhand.send("runSchedule", { id: schedule.id });
  const again = await until(
    async () => (await tabhand.send("runs", {})).find(({ id }) => id !== runId),
    "the scheduled run",
  );
  expect(await tabhand.run(again.id).ended()).toMatchObject({ status: "completed" });
  const { headers, rows } = await tabhand.send("table", { runId: again.id, index: 0 });
  expect([headers, ...rows].map(String)).toEqual(lines);
  expect(model.requests).toEqual([]);
});

test("the context menu copies a list from another site's frame, and its routine asks for that site", async ({
  session,
  tabhand,
  site,
  otherSite,
}) => {
  const cards = ["Mug", "Lamp", "Pen"].map((name) => `<div class="card"><h3>${name}</h3><span>€ 5</span></div>`);
  const frame = otherSite.page(cards.join(""));
  const url = site.page(
    `<a href="/" style="font-size: 40px">Home</a><iframe src="${frame}" style="display: block; height: 300px"></iframe>`,
  );
  const tab = await tabhand.open(url);
  await session.remote.menuItem(url, "Copy a table", { x: 20, y: 20 }, "table");
  await barShows(tabhand, tab, "table");
  await entered(tabhand, tab, "tabhandPoints");
  await (await tabhand.find(frame)).click("h3");
  const popup = await inPagePopup(tabhand, tab);
  await popup.click({ name: "Copy" });
  await popup.shows("Save as routine");
  const [{ id: runId }] = await tabhand.send("runs", {});
  const sheet = { headers: ["Title", "Price"], rows: ["Mug", "Lamp", "Pen"].map((name) => [name, "€ 5"]) };
  expect(await tabhand.send("table", { runId, index: 0 })).toEqual(sheet);

  const routine = await tabhand.send("learnRoutine", { runId });
  const again = tabhand.run(await tabhand.send("replay", { routine, values: {}, tabId: tab.id }));
  expect(await again.answer(true)).toMatchObject({ kind: "site", site: otherSite.origin });
  await again.ended();
  expect(await tabhand.send("table", { runId: again.id, index: 0 })).toEqual(sheet);
});
