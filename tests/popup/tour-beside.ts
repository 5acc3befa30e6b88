import { openInPage, setBoxTheme } from "../support/in-page.ts";
import { say } from "../support/index.ts";
import { stop, type Tour, turnOn, withShop } from "./tour.ts";

/** The surfaces that stay open: the in-page popup, and the side panel's page. */
export function besideThePage(tour: Tour): Promise<void> {
  const { tabhand, model } = tour;
  return withShop(tabhand, async (tab) => {
    const popup = await openInPage(tabhand, tab);
    const inPage: Tour = {
      ...tour,
      async look(state, theme, view) {
        await setBoxTheme(tabhand, tab, theme);
        // The frame is painted by a process of its own.
        for (const _ of [1, 2, 3]) await view.evaluate(() => new Promise(requestAnimationFrame));
        await tour.look(state, theme, view);
      },
    };
    await stop(inPage, popup, "page-task", "What should Tabhand do?");
    const asked = model.requests.length;
    model.script(turnOn(tour, tab, { name: "Add to cart" }));
    const run = await tabhand.startRun(tab, { ask: "every" }, "Put an enamel mug in the cart");
    await run.pending();
    await popup.until(() => document.querySelector(".card .primary"));
    await stop(inPage, popup, "page-approval", "Decline");
    await run.answer(true);
    await model.request(asked + 1);
    await stop(inPage, popup, "page-working", "Waiting for the model");
    model.script(say("The mug is in the cart."));
    await run.ended();
    await stop(tour, await tabhand.open(`popup/side.html?tab=${tab.id}`), "side", "The mug is in the cart.");
  });
}
