import { expect } from "vitest";
import { act, click, httpError, say, test, typeText } from "../support/index.ts";
import { chooseFile, savedBy } from "./files.ts";

const BUTTON = `<button style="width: 200px; height: 100px" onclick="this.textContent = 'Shown'">Show more</button>`;

const tasksIn = (page) =>
  page.evaluate(() => [...document.querySelectorAll(".runs bdi")].map((row) => row.textContent));

test("a run is found, stepped through by keyboard, and run again without its approvals", async ({
  tabhand,
  model,
  site,
}) => {
  const url = site.page(BUTTON);
  const tab = await tabhand.open(url);
  model.script(act(click(50, 70)), say("The café is open."), httpError(401, { code: "invalid_api_key" }));
  await (await tabhand.startRun(tab, { approveAll: true }, "Opening hours")).ended();
  await (await tabhand.startRun(tab, {}, "Opening night")).ended();

  const page = await tabhand.open("popup/tab.html#runs");
  await page.click("[type=search]");
  await page.type("open cafe");
  await page.shows("Runs: 1");
  expect(await tasksIn(page)).toEqual(["Opening hours"]);
  await page.type("x");
  await page.click({ name: "Clear the search" });
  await page.click(".runs li:has(.completed) a");

  await page.click({ name: "Filmstrip" });
  await page.shows("Clicked “Show more”");
  const marked = await page.until(() => {
    const image = document.querySelector(".stage img");
    const [picture, spot] = [image, document.querySelector(".stage .spot")].map((each) => each.getBoundingClientRect());
    const scale = image.naturalWidth / picture.width;
    return (
      scale &&
      [spot.x + spot.width / 2 - picture.x, spot.y + spot.height / 2 - picture.y].map((at) => Math.round(at * scale))
    );
  });
  expect(marked).toEqual([50, 70]);
  await page.click(".strip label");
  await page.press("ArrowRight");
  await page.shows("Screenshot 2 of 2");
  await page.shows("The café is open.");

  model.script(say("Still open."));
  await page.click({ name: "Run again" });
  await page.click({ name: "Start" });
  await page.shows("Still open.");
  const [{ id, place }] = await tabhand.send("runs", {});
  expect(await tabhand.run(id).state()).toMatchObject({ task: "Opening hours", url, config: { approveAll: false } });
  await tabhand.evaluate((id) => chrome.tabs.remove(id), place.tabs[0].id);
});

test("a stopped run is continued after its tab has closed", async ({ tabhand, model, site }) => {
  const url = site.page(BUTTON);
  const tab = await tabhand.open(url);
  model.script(act(click(50, 50)), say("Went on."));
  const run = await tabhand.startRun(tab, { ask: "every" });
  await run.answer(false);
  await tabhand.evaluate((id) => chrome.tabs.remove(id), tab.id);
  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await page.click({ name: "Continue the task" });
  expect((await model.request(1)).text).toContain(url);
  expect(await run.ended()).toMatchObject({ text: "Went on." });
});

test("a run's report keeps text as text and loads nothing, and its JSON imports again", async ({
  tabhand,
  model,
  site,
}) => {
  const leak = `${site.origin}/leak`;
  const markup = `</title></style><img src=${leak}><script>document.title=1</script>`;
  const tab = await tabhand.open(site.page(BUTTON.replace("Show more", markup.replaceAll("<", "&lt;"))));
  const long = `${"word ".repeat(40)}end`;
  model.script(act(click(50, 50), typeText(long)), say(`**Done** with hunter22. ![x](${leak}) ${markup}`));
  const run = await tabhand.startRun(tab, { approveAll: true }, markup);
  await run.ended();
  await tabhand.send("setSecret", { site: "shop.example", name: "PASSWORD", value: "hunter22" });

  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  const [html, json] = [await savedBy(page, "Report"), await savedBy(page, "JSON")];
  expect(html + json).not.toContain("hunter22");
  expect(JSON.parse(json)).toMatchObject({ settings: null, runs: [{ id: run.id }] });

  await page.click(".deletion .icon-button");
  await page.click({ name: "Delete for good" });
  await page.shows("No runs yet");
  await page.click({ name: "Export and import" });
  await chooseFile(page, json);
  await page.shows("No setting would change.");
  await page.click({ name: "Import" });
  await page.shows("Runs added: 1");

  const report = await tabhand.open(site.page(html, "/report"));
  const drawn = await report.evaluate(() => ({
    title: document.title,
    active: document.querySelectorAll("script, iframe, button, link, [src]:not([src^='data:image/'])").length,
    pictures: [...document.images].map(({ naturalWidth }) => naturalWidth),
    marks: document.querySelectorAll(".spot").length,
    bold: document.querySelector("strong").textContent,
  }));
  expect(drawn).toEqual({ title: markup, active: 0, pictures: [1000, 1000], marks: 1, bold: "Done" });
  expect(await report.text()).toContain(long);
  expect(await report.text()).toContain(`Clicked “${markup}”`);
  expect(site.requests.map(({ path }) => path)).not.toContain("/leak");
});
