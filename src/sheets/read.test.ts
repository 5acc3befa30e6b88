import { utils, write } from "@e965/xlsx";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTables, rivalsAmong } from "./read.ts";
import { writeSheet } from "./write.ts";

const NAMES = ["Name", "Code", "Note"];
const CLEAN = 'Name,Code,Note\nZoë 東京,00123,"1,5; or\nso"\nשלום,1e5,"say ""hi"""\n';
const ROWS = [
  ["Zoë 東京", "00123", "1,5; or\nso"],
  ["שלום", "1e5", 'say "hi"'],
];

const read = async (content, names = NAMES) => (await readTables(new Blob([content]), names))[0];
const cellsOf = ({ lines }) => lines.map(({ cells }) => cells);
const separated = (by) => CLEAN.replace(/,(?!5)/g, by);

function workbook(sheets, extra = {}) {
  const book = Object.assign(utils.book_new(), extra);
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: "array", compression: true });
}

test.each(
  Object.entries({
    "as it is": CLEAN,
    semicolons: separated(";"),
    tabs: separated("\t"),
    "a space after each comma": separated(", "),
    "a space after the commas without quotes": separated(", ").replaceAll(', "', ',"'),
    "a byte-order mark": `\ufeff${CLEAN}`,
    "UTF-16": Buffer.from(`\ufeff${separated("\t")}`, "utf16le"),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "mixed line endings": CLEAN.replace("\n", "\r\n"),
    "other headers": CLEAN.replace("Name,Code,Note", " NAME , code\u00a0,note:"),
    "empty rows": `\n${CLEAN.replace("\nשלום", "\n,,\n  \nשלום")}\n,,\n`,
    "a title": `Members, by name, code and note\n\n${separated(";")}`,
    "Excel's separator line": `sep=;\n${separated(";")}`,
    "its header again": CLEAN.replace("\nשלום", "\nname,code,note\nשלום"),
    xlsx: workbook({ Members: [NAMES, ...ROWS] }),
    "xlsx with a title and other sheets": workbook({
      Notes: [["Read me"], ["Hello"]],
      Empty: [NAMES],
      Members: [["Members"], [], NAMES, ROWS[0], [], ROWS[1]],
    }),
  }),
)("a file with %s gives the clean rows", async (_, content) => {
  const table = await read(content);
  expect(cellsOf(table)).toEqual(ROWS);
  expect(table.matches).toBe(3);
});

test("rows keep the numbers that a spreadsheet program gives them", async () => {
  const table = await read(`Title\n\n${CLEAN.replace("\nשלום", "\n\nשלום")}`);
  expect([table.headerRow, ...table.lines.map(({ number }) => number)]).toEqual([3, 4, 6]);
});

test("one column is not cut at its commas, nor are decimal commas taken for separators", async () => {
  expect(cellsOf(await read("Name\nSmith, Jo\nLee, Al\n", ["Name"]))).toEqual([["Smith, Jo"], ["Lee, Al"]]);
  expect(cellsOf(await read("a;b\n1,5;2,5\n", ["Other"]))).toEqual([["1,5", "2,5"]]);
});

test("a workbook's cells are as shown, and long numbers whole", async () => {
  const number = (v, z?) => ({ t: "n", v, z });
  const cells = [
    number(123, "00000"),
    number(45000, "dd/mm/yyyy"),
    number(0.125, "0.0%"),
    number(31612345678901),
    number(1234.5, "#,##0.00"),
    { t: "e", v: 42 },
  ];
  const { lines } = await read(workbook({ S: [[...NAMES, "D", "E", "F"], cells] }));
  expect(lines[0]).toEqual({
    number: 2,
    cells: ["00123", "15/03/2023", "12.5%", "31612345678901", "1,234.50", "#N/A"],
    days: { 1: "2023-03-15" },
    numbers: { 4: "1234.5" },
    faults: { 5: "error" },
  });
  const mac = workbook({ S: [NAMES, [number(43538, "dd/mm/yyyy")]] }, { Workbook: { WBProps: { date1904: true } } });
  expect((await read(mac)).lines[0].days).toEqual({ 0: "2023-03-15" });
});

test("sheets that fit equally well are rivals, unless hidden", async () => {
  const sheets = { May: [NAMES, ROWS[0]], June: [NAMES, ROWS[1]] };
  const rivals = async (extra?) =>
    rivalsAmong(await readTables(new Blob([workbook(sheets, extra)]), NAMES)).map(({ sheet }) => sheet);
  expect(await rivals()).toEqual(["May", "June"]);
  expect(await rivals({ Workbook: { Sheets: [{ Hidden: 1 }, {}] } })).toEqual(["June"]);
});

test.each([
  ["", /empty/],
  [Buffer.from("Name\nZoë\n", "latin1"), /not valid in its encoding, UTF-8/],
  ['Name,Code\nA,1\n"B,2\nC,3\n', /Row 3 has a quotation mark/],
  [Uint8Array.of(208, 207, 17, 224, 0), /old \.xls workbook, or has a password/],
  [workbook({ S: [NAMES] }).slice(0, 900), /damaged/],
  [zipSync({ "a.txt": strToU8("a") }), /no xlsx workbook/],
])("an unreadable file is refused with its cause (%#)", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("100,000 rows are read, and one more is refused", async () => {
  const csv = (count) => `Name,Code\n${"a,1\n".repeat(count)}`;
  expect((await read(csv(100_000))).lines).toHaveLength(100_000);
  await expect(read(csv(100_001))).rejects.toThrow("more than 100,000 rows");
  const parts = unzipSync(new Uint8Array(workbook({ S: [NAMES] })));
  parts["xl/worksheets/sheet1.xml"] = strToU8("<row><c><v>1</v></c></row>".repeat(101_000));
  await expect(read(zipSync(parts, { level: 0 }))).rejects.toThrow("more than 100,000 rows");
}, 30_000);

test("more than 50 MB is refused, packed or unpacked", async () => {
  await expect(read(new Uint8Array(50_000_001))).rejects.toThrow("larger than 50 MB.");
  const archive = zipSync({ "xl/workbook.xml": new Uint8Array(50_000_001) }, { level: 1 });
  await expect(read(archive)).rejects.toThrow("larger than 50 MB once unpacked");
}, 30_000);

test("whatever is written is read back", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab0 ,;\t"\n|é東'), maxLength: 6 }).map((text) => `x${text}`);
  const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(table, fc.constantFrom("csv", "xlsx"), async (rows, format) => {
    expect(cellsOf(await read(await writeSheet({ headers: NAMES, rows }, format)))).toEqual(rows);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
}, 30_000);
