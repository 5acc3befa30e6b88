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

function workbook(sheets, extra = {}, bookType = "xlsx") {
  const book = Object.assign(utils.book_new(), extra);
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: "array", compression: true, bookType });
}

function ods(rows, inManifest = "", styles = "") {
  const content = `<office:document-content>${styles}<office:spreadsheet>${rows}</office:spreadsheet></office:document-content>`;
  const entry =
    '<manifest:file-entry manifest:full-path="/" manifest:media-type="application/vnd.oasis.opendocument.spreadsheet"/>';
  return zipSync({ "content.xml": strToU8(content), "META-INF/manifest.xml": strToU8(entry + inManifest) });
}

const odsSheet = (rows, attributes = 'table:name="S"') => `<table:table ${attributes}>${rows.join("")}</table:table>`;
const odsRow = (text, row = "", cell = "") =>
  `<table:table-row ${row}><table:table-cell ${cell} office:value-type="string"><text:p>${text}</text:p></table:table-cell></table:table-row>`;

test.each(
  Object.entries({
    "as it is": CLEAN,
    semicolons: separated(";"),
    tabs: separated("\t"),
    "a space after each comma": separated(", "),
    "a space after the commas without quotes": separated(", ").replaceAll(', "', ',"'),
    "a byte-order mark": `\ufeff${CLEAN}`,
    "UTF-16": Buffer.from(`\ufeff${separated("\t")}`, "utf16le"),
    "UTF-16 with the high byte first": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "mixed line endings": CLEAN.replace("\n", "\r\n"),
    "other headers": CLEAN.replace("Name,Code,Note", " NAME , code\u00a0,note:"),
    "empty rows": `\n${CLEAN.replace("\nשלום", "\n,,\n  \nשלום")}\n,,\n`,
    "a title": `Members, by name, code and note\n\n${separated(";")}`,
    "Excel's separator line": `sep=;\n${separated(";")}`,
    "its header again": CLEAN.replace("\nשלום", "\nname,code,note\nשלום"),
    xlsx: workbook({ Members: [NAMES, ...ROWS] }),
    xls: workbook({ Members: [NAMES, ...ROWS] }, {}, "xls"),
    ods: workbook({ Members: [NAMES, ...ROWS] }, {}, "ods"),
    "HTML, as sites export it": `<html><table>${[NAMES, ...ROWS].map((row) => `<tr><td>${row.join("</td><td>").replace("\n", "<br>")}</td></tr>`).join("")}</table></html>`,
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

test.each([
  [
    "windows-1252",
    "Name;City\r\nZo\xeb M\xfcller;K\xf6ln\r\nO\x92Neil;\x80 5\r\n",
    ["Zoë Müller", "Köln", "O’Neil", "€ 5"],
  ],
  [
    "windows-1251",
    "Name;City\r\n\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2;\xcc\xee\xf1\xea\xe2\xe0\r\n",
    ["Иван Петров", "Москва"],
  ],
  ["shift_jis", "Name,City\r\n\x8e\x52\x93\x63\x91\xbe\x98\x59,\x93\x8c\x8b\x9e\x93\x73\r\n", ["山田太郎", "東京都"]],
])("Excel's plain CSV in %s is read", async (_, bytes, cells) => {
  expect(cellsOf(await read(Buffer.from(bytes, "latin1"), ["Name", "City"])).flat()).toEqual(cells);
});

test("an accent far down a file decides its encoding too", async () => {
  const text = `Name,City\n${"Ada Lovelace of the Analytical Engine,London\n".repeat(7000)}José Müller,Besançon\n`;
  for (const encoding of ["utf8", "latin1"]) {
    expect(cellsOf(await read(Buffer.from(text, encoding), ["Name"])).at(-1)).toEqual(["José Müller", "Besançon"]);
  }
});

test.each([
  ["more words in a record", "Naam,2024,Stad\nAda,veel,Köln\nBob,3,Bonn", 1],
  ["a blank first header", ",Naam,Stad\n0,Ada,Köln\n1,Bob,Bonn", 1],
  ["a blank header among words", ",Naam,Stad\nx,Ada,Köln\ny,Bob,Bonn", 1],
  ["a title and details", "Leden\nRekening,12345\nDoor,Jan\n\nNaam,Stad,Bedrag\nAda,Köln,1\nBob,Bonn,2", 5],
  ["a row of group names", "Wie,,Wat\nNaam,Stad,Bedrag\nAda,Köln,1\nBob,Bonn,2", 2],
  ["a parameter's name in a record", "Naam,Soort,Bedrag\nAda,Note,1\nBob,Brief,2", 1],
  ["records with few cells", "Naam,Stad,Land,Taal\nAda,,,\nBob,,,\nCy,,,\nDi,,,\nEd,,,", 1],
  ["no header", "Ada,Köln,1\nBob,Bonn,2", 0],
])("a header with other names is found despite %s", async (_, csv, row) => {
  expect((await read(csv)).headerRow).toBe(row);
});

test("an ods file's hidden rows and sheets are known, and its empty repeats cost nothing", async () => {
  const styles = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>';
  const empty =
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>';
  const rows = [
    odsRow("Name"),
    odsRow("a", 'table:number-rows-repeated="2" table:visibility="filter"'),
    odsRow("b"),
    empty,
  ];
  const hidden = odsSheet([odsRow("Name"), odsRow("c")], 'table:name="Old" table:style-name="off"');
  const tables = await readTables(new Blob([ods(hidden + odsSheet(rows), "", styles)]), ["Name"]);
  expect(tables.map(({ lines }) => lines.map(({ cells, hidden }) => `${cells} ${!!hidden}`))).toEqual([
    ["a true", "a true", "b false"],
  ]);
});

test.each([
  [odsRow("a", 'table:number-rows-repeated="2000000000"'), "more than 100,000 rows"],
  [odsRow("a", "", 'table:number-columns-repeated="2000000000"'), "more than 1,000 columns"],
  [odsRow("a", 'table:number-rows-repeated="99000"', 'table:number-columns-repeated="999"'), "once unpacked"],
  [
    odsRow("a").replace("<table:table-cell", '<table:table-cell table:number-columns-repeated="2000000000"/>$&'),
    "1,000 columns",
  ],
  [
    `<table:table-row table:number-rows-repeated="9000000000"><table:table-cell/></table:table-row>${odsRow("a")}`,
    "100,000 rows",
  ],
  [odsRow('<text:s text:c="2000000000"/>'), "once unpacked"],
])("an ods file is refused before its repeats are written out (%#)", async (row, cause) => {
  await expect(read(ods(odsSheet([row])))).rejects.toThrow(cause);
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
    dates: { 1: "2023-03-15" },
    numbers: { 2: "12.5", 4: "1234.5" },
    faults: { 5: "error" },
  });
  const mac = workbook({ S: [NAMES, [number(43538, "dd/mm/yyyy")]] }, { Workbook: { WBProps: { date1904: true } } });
  expect((await read(mac)).lines[0].dates).toEqual({ 0: "2023-03-15" });
});

test("sheets that fit equally well are rivals, unless hidden", async () => {
  const sheets = { May: [NAMES, ROWS[0]], June: [NAMES, ROWS[1]] };
  const rivals = async (extra?) =>
    rivalsAmong(await readTables(new Blob([workbook(sheets, extra)]), NAMES)).map(({ grid }) => grid.name);
  expect(await rivals()).toEqual(["May", "June"]);
  expect(await rivals({ Workbook: { Sheets: [{ Hidden: 1 }, {}] } })).toEqual(["June"]);
});

test.each([
  ["", /empty/],
  [Buffer.from("\xef\xbb\xbfName\nZo\xc3", "latin1"), /not valid in its encoding, UTF-8/],
  ["%PDF-1.7\n", /no spreadsheet/],
  [ods("", "<manifest:encryption-data/>"), /has a password/],
  ['Name,Code\nA,1\n"B,2\nC,3\n', /Row 3 has a quotation mark/],
  [Uint8Array.of(208, 207, 17, 224, 161, 177, 26, 225, 0), /damaged/],
  [workbook({ S: [NAMES] }).slice(0, 900), /damaged/],
  [zipSync({ "a.txt": strToU8("a") }), /no xlsx or ods workbook/],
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
