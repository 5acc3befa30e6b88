import { expect } from "vitest";
import { act, click, say } from "../support/index.ts";

const CORNERS = ["left:2px; top:2px", "right:2px; top:2px", "left:2px; bottom:2px", "right:2px; bottom:2px"];

/** Clicks a 12 px button in each corner, where the model's screenshot shows it. */
export async function hitsEachCorner({ tabhand, model, site }, zoom: number) {
  const buttons = CORNERS.map(
    (place, index) => `<div id=b${index} style="position:fixed; ${place}; width:12px; height:12px; background:blue"
      onclick="hits.push(${index})"></div>`,
  );
  const tab = await tabhand.open(site.page(`${buttons.join("")}<script>hits = []</script>`));
  const setZoom = (factor) => tabhand.evaluate((id, factor) => chrome.tabs.setZoom(id, factor), tab.id, factor);
  const ratio = await tab.evaluate("devicePixelRatio");
  await setZoom(zoom);
  try {
    await tab.until(`Math.abs(devicePixelRatio / ${ratio} - ${zoom}) < 0.03`);
    model.script(act({ type: "screenshot" }));
    const run = await tabhand.startRun(tab, { approveAll: true });
    const { screenshot } = await model.request(1);
    const factor = (await tabhand.pixels(screenshot)).width / (await tab.evaluate("innerWidth"));
    const middles = await Promise.all(CORNERS.map((_, index) => tab.pointOf(`#b${index}`)));
    const points = middles.map(({ x, y }) => ({ x: Math.round(x * factor), y: Math.round(y * factor) }));
    const { colours } = await tabhand.pixels(screenshot, ...points);
    expect(colours.map(([red, , blue]) => blue - red > 150)).toEqual([true, true, true, true]);
    model.script(act(...points.map(({ x, y }) => click(x, y))), say("Done."));
    await run.ended();
    expect(await tab.evaluate("hits")).toEqual([0, 1, 2, 3]);
  } finally {
    await setZoom(0);
  }
}
