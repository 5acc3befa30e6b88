import { expect, onTestFinished } from "vitest";
import { servePractice } from "../../practice/server.tsx";
import { act, click, keypress, say, test, typeText } from "../support/index.ts";

test("a purchase on the practice site asks once, before the order is placed", async ({ tabhand, model }) => {
  const site = await servePractice();
  onTestFinished(site.close);
  const tab = await tabhand.open(site.url);
  const clickOn =
    (place, ...after) =>
    async () => {
      const { x, y } = await tab.pointOf(place);
      return act(click(x, y), ...after);
    };
  model.script(
    clickOn({ name: "Shop" }),
    clickOn("#mug button"),
    clickOn({ name: "Cart (1)" }),
    clickOn({ name: "Increase quantity: Enamel mug" }),
    clickOn({ name: "Go to checkout" }),
    clickOn("#name", typeText("Practice Office"), keypress("TAB"), typeText("1 Example Street")),
    clickOn("[value=Express]"),
    clickOn({ name: "Place order" }),
    say("Ordered."),
  );
  const run = await tabhand.startRun(tab);

  expect(await run.pending()).toMatchObject({ kind: "action", proposal: { target: { name: "Place order" } } });
  expect((await run.pending()).proposal.details).toEqual(
    expect.arrayContaining(["Enamel mug · × 2 · €24.00", "Total, before delivery · €24.00"]),
  );
  expect(await (await fetch(`${site.url}shop/orders/1001`)).text()).toContain("no such page");
  await run.answer(true);

  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await tab.text()).toMatch(/2 × Enamel mug.*Practice Office, 1 Example Street.*Express.*€30\.00/s);
});
