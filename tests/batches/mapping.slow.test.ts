import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { dropFile } from "../popup/drop.ts";
import { test } from "../support/index.ts";
import { Register } from "../support/members.ts";
import { routineWith } from "../support/sheet-files.ts";

test("every format is read in the full tab, where the user settles what is open and is remembered", async ({
  tabhand,
  site,
}) => {
  const routine = {
    ...routineWith({ Name: "text", Amount: "number", Plan: "choice" }),
    start: new Register(site).routine().start,
  };
  await tabhand.send("putRoutine", { routine });
  const page = await tabhand.open(`popup/tab.html#sheet/${routine.id}`);
  const choose = (name: string, value: string) =>
    page.until(
      (name, value) => {
        const select = document.querySelector<HTMLSelectElement>(`[name="${name}"]`);
        return select && Object.assign(select, { value }).dispatchEvent(new Event("change"));
      },
      name,
      value,
    );

  const csv = "Export;Leden;Club\r\nNaam;Bedrag;Telefoon\r\nZoë Müller;1.200;555\r\nO\x92Neil;TBD;556\r\n";
  await dropFile(page, "leden.csv", Buffer.from(csv, "latin1"));
  await choose("header row", "2");
  await page.until(() => document.querySelector('[name="Name"]')?.textContent?.includes("Telefoon"));
  await choose("Name", "0");
  await choose("Amount", "1");
  await choose("Plan", "same");
  await page.until(() => {
    const input = document.querySelector<HTMLInputElement>(".mapping input");
    return input && Object.assign(input, { value: "Plus" }).dispatchEvent(new Event("input"));
  });
  await page.shows("an ambiguous number");
  await choose("mark", "comma");
  await page.shows('does not enter these columns: "Telefoon"');
  await page.shows("will fail: 4");
  await page.click({ name: "Continue" });
  await page.shows("Start");
  const [{ id: batchId }] = await tabhand.send("batches", {});
  const rows = await tabhand.send("batchRows", { batchId, from: 0, limit: 9 });
  expect(rows.map(({ values, status }) => [...values, status])).toEqual([
    ["Zoë Müller", "1200", "Plus", "not started"],
    ["O’Neil", "TBD", "Plus", "failed"],
  ]);

  await page.evaluate((id) => location.assign(`#sheet/${id}`), routine.id);
  await dropFile(page, "next.csv", "Export,Leden\nBedrag,Naam\n5,Cy\n");
  await page.shows("As you chose for an earlier file.");
  const shown = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(".samples, .mapping input")].map((each) => each.value ?? each.textContent),
    );
  expect(await shown()).toEqual(["Cy", "5", "Plus"]);

  for (const format of ["xls", "ods", "xlsx"]) {
    await dropFile(page, `members.${format}`, readFileSync(`tests/fixtures/libreoffice/members.${format}`));
    await page.shows(`members.${format}`);
    await page.shows("filtered out are left out: 6.");
    expect((await shown())[1]).toBe("1200-12.50.35");
  }
  await page.click({ name: "Also enter the rows that are hidden or filtered out" });
  await page.shows("Rows in the file: 4.");
});
