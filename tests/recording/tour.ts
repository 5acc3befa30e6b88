import { expect } from "vitest";
import { stop, type Tour, withShop } from "../popup/tour.ts";
import { openInPage } from "../support/in-page.ts";
import { TEST_KEY } from "../support/index.ts";
import { barShows } from "./hand.ts";

/** The guide's first routine: a room is booked by hand, with no key, and each surface follows. */
export function recording(tour: Tour): Promise<void> {
  const { tabhand } = tour;
  return withShop(tabhand, async (tab) => {
    await tabhand.send("setKey", { provider: "openai", key: "" });
    await tab.evaluate(() => location.assign("/booking"));
    await tab.shows("Confirm booking");
    const inPage = await openInPage(tabhand, tab);
    await stop(tour, inPage, "page-record-offer", "Record a routine");
    await inPage.click({ name: "Record a routine" });
    await barShows(tabhand, tab, "⇅");
    await tab.click("[name=people]");
    await tab.type("6");
    await tab.press("Shift", "Tab");
    await tab.type("Li");
    await tab.click("[name=email]");
    await tab.type("team@example.com");
    await barShows(tabhand, tab, "team@example.com");
    await tour.look("page-recording", "light", tab);

    const popup = await tabhand.openPopup();
    await stop(tour, popup, "recording", "{Email}");
    await tabhand.closePopup();
    await stop(tour, await tabhand.open(`popup/side.html?tab=${tab.id}`), "side-recording", "{Email}");
    const page = await tabhand.open("popup/tab.html#new");
    await stop(tour, page, "tab-recording", "{Email}");
    await page.click({ name: "Discard" });
    await page.click({ name: "Discard the steps" });
    await page.click({ name: "Record a routine" });
    await stop(tour, page, "tab-record-start", "The page to start on");
    expect(await tabhand.send("recording", {})).toBeNull();
    await tabhand.send("setKey", { provider: "openai", key: TEST_KEY });
  });
}
