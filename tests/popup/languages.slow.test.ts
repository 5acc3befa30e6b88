import { expect } from "vitest";
import { act, click, httpError, test, typeText } from "../support/index.ts";

test("in Dutch, the interface, a step's note and a failure are all Dutch, and the model is told in English", async ({
  session,
  tabhand,
  model,
  site,
}) => {
  await session.speak("nl");
  model.script(act(click(50, 50), typeText("a")), httpError(401, { code: "invalid_api_key" }));
  const run = await tabhand.startRun(await tabhand.open(site.page("<p>Nothing to type in.</p>")));
  expect(await run.ended()).toMatchObject({ error: expect.stringContaining("The provider refused the key.") });
  expect(model.requests[1].news).toContain("Nothing was typed");

  const page = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await page.shows("De aanbieder weigerde de sleutel.");
  expect(await page.text()).toMatch(/Een model heeft[\s\S]*Bekeek de pagina[\s\S]*Er is niets getypt: geen tekstveld/);
  expect(await page.evaluate(() => document.documentElement.lang)).toBe("nl");
});
