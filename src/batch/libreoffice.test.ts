// LibreOffice 7.4 saved these files from one report, which has a title, a total and a footer. The workbooks also have a
// hidden sheet, and a row that a filter hides.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFile } from "../../tests/support/sheet-files.ts";

const FORMATS = ["csv", "xlsx", "xls", "ods"];
const read = (format, parameters) => readFile(readFileSync(`tests/fixtures/libreoffice/members.${format}`), parameters);

test.each(FORMATS)("a report that is saved as %s gives its records", async (format) => {
  const { entered, notes } = await read(format, {
    Name: "text",
    Code: "text",
    Balance: "text",
    Joined: "date",
    Starts: "datetime-local",
    Time: "time",
    Discount: "number",
    Amount: "number",
    Paid: "checkbox",
  });
  // A CSV file has a number as it is shown, with the zeros of its format.
  const shortest = entered.map((row) => row.replace(/\.0+\||(?<=\.[1-9])0\|/g, "|"));
  expect(shortest).toEqual([
    "Zoë Müller|00123|1234567890.12|2024-03-15|2031-03-15T14:30|09:05:30|15|1200|yes",
    'O’Neil, "Jo" & Søn|00007|52.370215712345|1985-01-02|2031-01-02T00:00|14:30|7.5|-12.5|no',
    "José Conceição|45678|31612345678901|2024-12-31|2031-12-31T23:59|00:00|100|0.35|yes",
  ]);
  expect(notes.includes("filtered out are left out: 6.")).toBe(format !== "csv");
});

test.each(FORMATS)("text fields get the cells of %s as they are shown", async (format) => {
  const names = ["Joined", "Starts", "Time", "Discount", "Amount", "Paid"];
  const { entered } = await read(format, Object.fromEntries(names.map((name) => [name, "text"])));
  expect(entered.slice(0, 2)).toEqual([
    "03/15/24|15.03.2031 14:30|9:05:30 AM|15.0%|$1,200.00|TRUE",
    "01/02/85|02.01.2031 00:00|2:30:00 PM|7.5%|($12.50)|FALSE",
  ]);
});
