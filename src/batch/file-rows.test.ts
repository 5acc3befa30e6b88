import { expect, test } from "vitest";
import { numberCell, readFile, workbookOf } from "../../tests/support/sheet-files.ts";

const NAMES = ["Name", "Value"];
const read = (content, flags?) => readFile(content, { Name: "text", Value: "number" }, flags);

test.each([
  ["subtotals and a footer", "a,10\nb,20\nSubtotal,30\nc,5\nSubtotal,5\nTotal,35\nGenerated on 2026-03-04,", "4, 6–7"],
  ["totals that name their groups", "a,10\nb,20\nNorth total,30\nc,5\nc Total,5\nGrand Total,35", "4, 6–7"],
  ["a total of rounded amounts", "a,10\nb,20\nc,5\nTotal:,$35.01\nConfidential", "5"],
  ["a total without a label", "a,10\nb,20\nc,5\n,35", "5"],
  ["a count", "a,10\nb,20\nc,5\nTotal,3", "5"],
])("a report with %s gives its records, and names the rest", async (_, rows, totals) => {
  const { entered, notes } = await read(`Name,Value\n${rows}`);
  expect(entered).toEqual(["a|10", "b|20", "c|5"]);
  expect(notes).toContain(`Rows of totals are left out: ${totals}.`);
});

test("a formula over its own column makes a total, whatever its label", async () => {
  const sum = (f) => ({ t: "n", v: 3, f });
  const rows = [
    NAMES,
    ["a", 1],
    ["b", sum("SUM(C3:D3)")],
    ["All", sum("SUBTOTAL(9,B2:B3)")],
    ["Shown", sum("SUBTOTAL(109,Sales[Value])")],
  ];
  expect((await read(workbookOf(rows))).entered).toEqual(["a|1", "b|3"]);
});

test.each([
  "a,10\nTotal,7\nb,1",
  "a,10\nTotal Energies,10",
  "a,1\nb,2\nc,3",
  "a,1\n\nJan van Dijk,",
  "a,1\nb,2\nTotal Fitness,",
  "a,1\nPrinted on demand,2",
])("the records %j are all entered", async (rows) => {
  const { entered } = await read(`Name,Value\n${rows}`);
  expect(entered).toEqual(rows.split(/\n+/).map((row) => row.replace(",", "|")));
});

test.each([
  ["Name,Value\n,(kg)\na,1", 2],
  ["Name,Value\n,kg\na,1", 2],
  ["Name,Value,Remark\na,1,\n,,checked", 3],
  ["Name,Value\na,1\n\nAll amounts are in euros", 4],
  ["Name,Value\na,1\nExported on,2026-03-04", 3],
  [workbookOf([NAMES, ["North"], ["a", 1]], { merges: ["A2:B2"] }), 2],
])("units, headings and remarks are left out, and named (%#)", async (content, row) => {
  const { entered, notes } = await read(content);
  expect(entered).toEqual(["a|1"]);
  expect(notes).toContain(`a remark or units are left out: ${row}.`);
});

test("hidden rows are left out and named, unless the user wants them", async () => {
  const file = workbookOf([NAMES, ["a", 1], ["b", 2], ["c", 3], ["d", 4]], { hidden: [3, 4] });
  expect(await read(file)).toMatchObject({ entered: ["a|1", "d|4"], notes: expect.stringMatching(/filtered.*3–4/) });
  expect(await read(file, { hiddenRows: true })).toMatchObject({ entered: ["a|1", "b|2", "c|3", "d|4"], notes: "" });
  await expect(read(workbookOf([NAMES, ["a", 1]], { hidden: [2] }))).rejects.toThrow(/no rows.*hidden/);
});

test("a cell that is merged downwards counts in each row that has something of its own", async () => {
  const rows = [NAMES, ["a", numberCell(5, '"$"0.00')], ["b"], [null, 6], ["c", 7], [], ["d"]];
  const file = workbookOf(rows, { merges: ["B2:B3", "A3:A4", "A5:A6", "B5:B6"] });
  expect((await read(file)).entered).toEqual(["a|5", "b|5", "b|6", "c|7", "d|"]);
});

test.each([
  ["Name,Worth\na,1", /column "Value" is missing.*"Name", "Worth".*--column/],
  ["a,1\nb,2", /seems to have no header/],
  ["Name,Value,value\na,1,2", /"Value" is repeated, as columns 2 and 3/],
  ["Name,Value\n", /no rows below its header/],
  ["Name,Value\na,1\nb,1,5", /Row 3 has more cells/],
  ["Name,Value\na,1\nb", /Row 3 ends before the column "Value"/],
  ["Name,Value\na,1\nb,1\nTotal,7\nGenerated on Monday,", /Row 4 looks like a row of totals/],
  [workbookOf([NAMES, [null, "Net"], ["a", 1]], { merges: ["A1:A2"] }), /Row 2 is merged with the header/],
  [workbookOf([NAMES, ["a", 1, "x"], [null, null, "y"]], { merges: ["A2:A3", "B2:B3"] }), /Row 3 has only merged/],
])("a file that could enter a wrong row is refused with its cause (%#)", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("columns are found by name in any order and spelling, and those that are not entered are named", async () => {
  const { entered, notes } = await readFile("Phone,start_date,NAME,Empty,\n555,2031-03-15,a,,x", {
    Name: "text",
    "Start date": "date",
  });
  expect(entered).toEqual(["a|2031-03-15"]);
  expect(notes).toBe('The routine does not enter these columns: "Phone", 5.');
});

test.each([
  ["Leden\nBedrag,Naam\n1,a", { column: { name: "Naam", Value: "bedrag" } }],
  ["Name,Value,Value\na,9,1", { column: { Value: "3" } }],
  ["a,1", { column: { Name: "1", Value: "2" }, headerRow: 0 }],
  ["Name,Value\nx,y\na,1", { column: { Name: "x", Value: "y" }, headerRow: 2 }],
])("the user can name the columns and the header's row (%#)", async (csv, flags) => {
  expect((await read(csv, flags)).entered).toEqual(["a|1"]);
});

test("an encoding that is not certain is named, with a word for each doubtful letter and no secret", async () => {
  const file = Buffer.from("Key,Name\ngeheimü,Anna Müller\nx,Jürgen\ny,Inês\n", "latin1");
  const { notes } = await readFile(file, { Key: { kind: "text", concealed: true }, Name: "text" });
  expect(notes).toContain('read as windows-1252, which gives "Müller", "Inês". ');
});
