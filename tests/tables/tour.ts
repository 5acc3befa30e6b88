import { chooseFile } from "../popup/files.ts";
import { stop, type Tour } from "../popup/tour.ts";
import { barShows } from "../recording/hand.ts";
import { inPagePopup } from "../support/in-page.ts";
import { act, callTool, click, say } from "../support/index.ts";
import { cellsOf, extract } from "./pages.ts";

const INVOICES = Array.from({ length: 25 }, (_, at) => [
  `00${1040 + at}`,
  "Café Zoë",
  `2024-03-${at + 1}`,
  `€${at + 12}.50`,
  "Paid",
]);

/** Attaching a file, the question before a page gets it, a table that is not the whole, and copying one by hand. */
export async function tablesAndFiles(tour: Tour): Promise<void> {
  const { tabhand, model, otherSite } = tour;
  const page = await tabhand.open("popup/tab.html#new");
  await page.shows("What should Tabhand do?");
  await chooseFile(page, "{}");
  await stop(tour, page, "attached", "tabhand.json");

  const tab = await tabhand.open(
    otherSite.page(`<input type="file" aria-label="Receipt" style="height: 50px"><h1>Invoices</h1>
      <table><tr><th>Number<th>Customer<th>Date<th>Total<th>Status${cellsOf(INVOICES)}</table><button>Next</button>`),
  );
  const popup = await tabhand.openPopup();
  const name = "Receipt March 2024.pdf";
  const give = callTool("attach_files", { files: [name], drop: false });
  model.script(
    [act(click(20, 10)), give],
    extract({ all_pages: false }),
    say("The receipt is in, and here is the first page."),
  );
  const files = [{ name, type: "application/pdf", data: btoa("%PDF".repeat(12_000)) }];
  const run = tabhand.run(
    await tabhand.send("start", { task: "Add my receipt, and list the invoices", tabId: tab.id, files }),
  );
  await stop(tour, popup, "upload", "Give the page");
  await run.answer(true);
  await run.ended();
  await popup.pointOf(".table-preview");
  await popup.pointOf(".file-lists");
  await stop(tour, popup, "table", "further pages");
  await tabhand.closePopup();

  await tabhand.send("pointAtTable", { tabId: tab.id });
  await barShows(tabhand, tab, "");
  await tab.click("td");
  const inPage = await inPagePopup(tabhand, tab);
  await inPage.click("summary");
  await stop(tour, inPage, "page-copy-table", "All pages");
  await inPage.click("[type=checkbox]:not(.column-chooser *)");
  await inPage.click(".button.primary");
  await stop(tour, inPage, "page-copied-table", "Only this page");
  await inPage.click("header > .icon-button");
}
