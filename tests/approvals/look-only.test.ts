import { expect } from "vitest";
import { act, click, say, test, until } from "../support/index.ts";

const BUTTON = "position: absolute; left: 0; width: 200px; height: 100px";
const PAGE = `
  <button style="${BUTTON}; top: 0" onclick="window.confirmed = confirm('Go ahead?')">More</button>
  <button style="${BUTTON}; top: 100px"
    onclick="fetch('/cases/7', { method: 'POST', body: new URLSearchParams({ status: 'closed' }) }).catch(() => window.failed = true)">Apply</button>`;

test("Look, don't change sends nothing and confirms nothing on a trusted site, also in a follow-up", async ({
  tabhand,
  model,
  site,
}) => {
  await tabhand.send("setSiteRule", { site: site.origin, rule: "trust" });
  const tab = await tabhand.open(site.page(PAGE));
  const popup = await tabhand.openPopup();
  await popup.click({ name: "Ask only" });
  await popup.click({ name: "Look, don’t change" });
  await popup.click("textarea");
  await popup.type("look");
  model.script(say("Looked."));
  await popup.press("Enter");
  await popup.shows("Looked.");
  await popup.evaluate(() => localStorage.clear());

  const [{ id: runId }] = await tabhand.send("runs", {});
  model.script(act(click(50, 50), click(50, 150)));
  await tabhand.send("say", { runId, text: "Close the case." });
  await popup.shows("This task is not allowed to make it.");
  await until(() => tab.evaluate(() => window.failed));
  expect(await popup.text()).toContain("every change is refused");
  expect(await tab.evaluate(() => window.confirmed)).toBe(false);
  expect(site.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});
