import { utils, write } from "@e965/xlsx";
import { expect, test } from "vitest";
import { readTables } from "../sheets/read.ts";
import { writeSheet } from "../sheets/write.ts";
import { identitiesOf } from "./identity.ts";
import { sourcesFor } from "./mapping.ts";
import { rowsOf } from "./prepare.ts";
import { resultsOf, withoutResults } from "./results.ts";
import { valuesOf } from "./values.ts";

const NAMES = ["Name", "Value"];
const number = (v, z?) => ({ t: "n", v, z });
const csv = (...cells) => `Name;Value\n${cells.map((cell) => `a;${cell}\n`).join("")}`;
const xlsx = (...cells) => workbook([NAMES, ...cells.map((cell) => ["a", cell])]);

function workbook(rows, merges = []) {
  const sheet = { ...utils.aoa_to_sheet(rows), "!merges": merges.map(utils.decode_range) };
  return write(utils.book_new(sheet, "S"), { type: "array" });
}

async function rowsIn(content, kind = "number") {
  const parameters = [
    { name: "Name", kind: "text" },
    { name: "Value", kind },
  ];
  const { table, earlier } = withoutResults((await readTables(new Blob([content]), NAMES))[0], NAMES);
  const sources = sourcesFor(table, NAMES);
  return rowsOf({ parameters }, table, sources, valuesOf(table, parameters, sources), earlier).rows;
}

async function keysIn(content, kind = "number") {
  const values = (await rowsIn(content, kind)).map((row) => row.values);
  return (
    await identitiesOf(
      [
        { name: "Name", kind: "text" },
        { name: "Value", kind },
      ],
      values,
    )
  ).map(({ key }) => key);
}

test("a row has one key, however its file spells a number or a time", async () => {
  const cells = [number(12.5, "0.00"), number(7), number(100_000), number(0, "0.0"), number(12.5)];
  expect((await keysIn(csv("12.50", "007", "1e5", "-0.0", "12.5"))).sort()).toEqual(
    (await keysIn(xlsx(...cells))).sort(),
  );
  expect(await keysIn(csv("2031-03-15 14:30:00"), "datetime-local")).toEqual(
    await keysIn(csv("2031-03-15T14:30"), "datetime-local"),
  );
});

test("texts and long numbers that differ keep their own keys", async () => {
  expect(await keysIn(csv("1.10"), "text")).not.toEqual(await keysIn(csv("1.1"), "text"));
  expect(await keysIn(csv("12345678901234567890"))).not.toEqual(await keysIn(csv("12345678901234567891")));
});

const valuesIn = async (content, kind?) => (await rowsIn(content, kind)).map(({ values }) => values.join());

test("a cell that is merged downwards counts in each row that has something of its own", async () => {
  const rows = [NAMES, ["a", number(5, '"$"0.00')], ["b"], [null, 6], ["c", 7], [], ["d"]];
  const merges = ["B2:B3", "A3:A4", "A5:A6", "B5:B6"];
  expect(await valuesIn(workbook(rows, merges))).toEqual(["a,5", "b,5", "b,6", "c,7", "d,"]);
});

test.each([
  [[NAMES, [null, "(kg)"], ["a", 1]], ["A1:A2"], /Row 2 is merged with the header/],
  [[NAMES, ["a", 1, "x"], [null, null, "y"]], ["A2:A3", "B2:B3"], /Row 3 has only merged cells/],
  [
    [
      ["Group", ...NAMES],
      ["g", "a", 1],
      [null, "Total", 1],
    ],
    ["A2:A3"],
    /Row 3 looks like a row of totals/,
  ],
])("merged cells make no row of what is none (%#)", async (rows, merges, cause) => {
  await expect(rowsIn(workbook(rows, merges))).rejects.toThrow(cause);
});

test("a number field gets a workbook's number unrounded, and a text field as it is shown", async () => {
  const file = xlsx(number(12.6, "0"), number(123, "00000"), number(1.234));
  expect(await valuesIn(file)).toEqual(["a,12.6", "a,00123", "a,1.234"]);
  expect(await valuesIn(file, "text")).toEqual(["a,13", "a,00123", "a,1.234"]);
});

test.each([
  ["date", xlsx(number(45_000, "d-mmm-yy"), number(44_958, "mmm d"))],
  ["date", xlsx(number(44_958, "dd/mm/yyyy"), number(44_959, "m/d/yy"))],
  ["number", xlsx(number(5, '"$"0.00'), number(12.6, "0"), number(-3, "0;(0)"), null)],
  ["number", xlsx(number(1.234), number(1200, "#,##0"))],
  ["number", csv("1.200", "12,5")],
])("each row of the results is read back as the row that it was (%s, %#)", async (kind, file) => {
  const rows = await rowsIn(file, kind);
  for (const format of ["csv", "xlsx"]) {
    for (const some of [rows, rows.slice(0, 1)]) {
      const results = await writeSheet(resultsOf(NAMES, some), format);
      expect(await keysIn(results, kind)).toEqual((await keysIn(file, kind)).slice(0, some.length));
    }
  }
});

test("results keep a column's own text where that reads back", async () => {
  const cellsIn = async (...given) => (await rowsIn(...given)).map(({ cells }) => cells[1]);
  expect(await cellsIn(csv("01/02/2024", "31/01/2024"), "date")).toEqual(["01/02/2024", "31/01/2024"]);
  expect(await cellsIn(xlsx(number(1234.5, "#,##0.00")))).toEqual(["1,234.50"]);
});
