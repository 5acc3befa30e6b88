import axe from "axe-core";
import { expect } from "vitest";
import { recording } from "../recording/tour.ts";
import { routines } from "../routines/tour.ts";
import { editor } from "../routines/tour-editor.ts";
import { test } from "../support/index.ts";
import { tablesAndFiles } from "../tables/tour.ts";
import { fullTab, interruptions, purchase } from "./tour.ts";
import { spreadsheet } from "./tour-batch.ts";
import { besideThePage } from "./tour-beside.ts";
import { writes } from "./tour-writes.ts";

// A script for the popup runs in a hidden tab, whose own timers are slow.
const AXE = `((setTimeout) => { ${axe.source} })(window.setTimeout.bind(window))`;

async function faultsIn(view, runOnly) {
  if (!(await view.evaluate(() => "axe" in window))) await view.evaluate(AXE);
  return view.evaluate(
    async (only) => {
      const { violations } = await window.axe.run(document, { preload: false, resultTypes: ["violations"], ...only });
      const wide = document.documentElement.scrollWidth > window.innerWidth ? ["scrolls sideways"] : [];
      return [...wide, ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))];
    },
    { runOnly },
  );
}

// The themes differ in their colours alone.
const RULES = { dark: ["color-contrast", "link-in-text-block"] };
const look = async (state, theme, view) =>
  expect.soft(await faultsIn(view, RULES[theme]), `${state}, ${theme}`).toEqual([]);

test("axe sees into the toolbar popup", async ({ tabhand }) => {
  const popup = await tabhand.openPopup();
  await popup.shows("What should Tabhand do?");
  await popup.evaluate(() => {
    document.querySelector("textarea").after(document.createElement("button"));
    document.querySelector("h1").style.color = "var(--line)";
  });
  expect((await faultsIn(popup)).join()).toMatch(/button-name.*color-contrast/);
});

for (const [name, part] of Object.entries({
  "a purchase": purchase,
  interruptions,
  writes,
  "tables and files": tablesAndFiles,
  "the full tab": fullTab,
  "a recording": recording,
  routines,
  "a trial and the editor": editor,
  "a spreadsheet and a schedule": spreadsheet,
  "the in-page popup and the side panel": besideThePage,
})) {
  test(`axe finds no violation in ${name}, in either theme`, { timeout: 120_000 }, ({ tabhand, model, otherSite }) =>
    part({ tabhand, model, otherSite, look }),
  );
}
