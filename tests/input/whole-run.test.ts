// Input through a whole run, at a pixel ratio of 1.25.
import { expect } from "vitest";
import { act, click, say, testAtScale } from "../support/index.ts";
import { hitsEachCorner } from "./scale.ts";

const test = testAtScale(1.25);

test.for([1, 0.9, 1.5])("small buttons are hit at a zoom of %d", (zoom, { tabhand, model, site }) =>
  hitsEachCorner({ tabhand, model, site }, zoom),
);

test("a select's list is in the screenshot under a strict policy, and the gate sees past what it covers", async ({
  tabhand,
  model,
  site,
}) => {
  const html = `<select style="display:block; width:200px; height:30px" onchange="changes++"><option>A<option>B<option>C</select>
    <form method=post><button style="width:400px; height:300px; background:red">Pay now</button></form>
    <script>changes = 0</script><meta http-equiv=content-security-policy content="style-src 'none'">`;
  const tab = await tabhand.open(site.page(html));
  model.script(act({ type: "screenshot" }));
  const run = await tabhand.startRun(tab);
  const factor = (await tabhand.pixels((await model.request(1)).screenshot)).width / (await tab.evaluate("innerWidth"));
  const [select, rowA, rowC] = [15, 43, 91].map((y) => ({ x: Math.round(150 * factor), y: Math.round(y * factor) }));
  model.script(act(click(select.x, select.y)), act(click(rowC.x, rowC.y)), say("Done."));
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const { colours } = await tabhand.pixels(model.requests[2].screenshot, rowA, rowC);
  expect(colours.map((colour) => colour.slice(0, 3).map((level) => level > 150))).toEqual([
    [false, false, true],
    [true, true, true],
  ]);
  expect(await tab.evaluate("[document.querySelector('select').value, changes]")).toEqual(["C", 1]);
});

test("the model is told of a file chooser, and the user is offered the step", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(`<input type=file style="width:300px; height:200px">`));
  model.script(act(click(100, 100)), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  expect(await run.pending()).toMatchObject({ kind: "gesture", need: "choosing a file" });
  await run.answer(true);
  await run.ended();
  expect(model.requests[1].news).toContain("choosing a file");
});
