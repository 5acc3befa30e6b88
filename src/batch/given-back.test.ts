import { expect, test } from "vitest";
import { numberCell, readFile, workbookOf } from "../../tests/support/sheet-files.ts";
import { writeSheet } from "../sheets/write.ts";
import { identitiesOf } from "./identity.ts";
import { resultsOf } from "./results.ts";

const NAMES = ["Name", "Value"];
const csv = (...cells) => `Name;Value\n${cells.map((cell) => `a;${cell}\n`).join("")}`;
const xlsx = (...cells) => workbookOf([NAMES, ...cells.map((cell) => ["a", cell])]);
const rowsIn = async (content, kind = "number") => (await readFile(content, { Name: "text", Value: kind })).rows;

async function keysIn(content, kind = "number") {
  const values = (await rowsIn(content, kind)).map((row) => row.values);
  const parameters = ["text", kind].map((kind, at) => ({ name: NAMES[at], kind }));
  return (await identitiesOf(parameters, values)).map(({ key }) => key);
}

test("a row has one key, however its file spells a number or a time", async () => {
  const cells = [numberCell(12.5, "0.00"), numberCell(7), numberCell(100_000), numberCell(0, "0.0"), numberCell(12.5)];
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

test.each([
  ["datetime-local", xlsx(numberCell(45_000.5, "dd/mm/yy h:mm"))],
  ["month", xlsx(numberCell(45_000, "mmm-yy"))],
  ["number", xlsx(numberCell(0.126, "0%"), numberCell(0.005, "0.0%"))],
  ["number", csv("-$5", "(12.50)")],
  ["text", csv('="007"', "'+31 6", "=1+1")],
  ["date", xlsx(numberCell(45_000, "d-mmm-yy"), numberCell(44_958, "mmm d"))],
  ["date", xlsx(numberCell(44_958, "dd/mm/yyyy"), numberCell(44_959, "m/d/yy"))],
  ["number", xlsx(numberCell(5, '"$"0.00'), numberCell(12.6, "0"), numberCell(-3, "0;(0)"), null)],
  ["number", xlsx(numberCell(1.234), numberCell(1200, "#,##0"))],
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
  expect(await cellsIn(xlsx(numberCell(1234.5, "#,##0.00")))).toEqual(["1,234.50"]);
});

test.each(["csv", "xlsx"])("results as %s can be given back, with their values and statuses", async (format) => {
  const rows = [
    { cells: ["=1+1", "open"], status: "skipped", extracted: [{ Name: "@a" }, { Name: "b" }] },
    { cells: ["+31 6 1", "open"], status: "unknown", reason: "-lost" },
    { cells: ["'quoted", "open"], status: "failed", reason: "No." },
  ];
  const results = resultsOf(["Name", "Status"], rows);
  expect(results.headers).toEqual(["Name", "Status", "Tabhand status", "Tabhand reason", "Name 2"]);
  expect(results.rows[0]).toEqual(["=1+1", "open", "done", "", "@a\nb"]);

  const back = await readFile(await writeSheet(results, format), { Name: "text", Status: "text" });
  expect(back.entered).toEqual(rows.map(({ cells }) => cells.join("|")));
  expect(back.rows.map(({ status }) => status)).toEqual(["skipped", "unknown", "not started"]);
});

const RESULTS = [
  ["Name", "Value", "status", "reason"],
  ["a", "'+31 1", "done", ""],
  ["b", "'+31 2", "failed", "No."],
];

test.each([
  ["a status of the user's own", (row) => row.map((cell) => cell.replace("failed", "should work now"))],
  ["its reasons deleted", (row) => row.slice(0, 3).map((cell) => cell.replace("failed", "Fixed"))],
  ["a column added between ours", (row) => row.toSpliced(3, 0, "mine")],
  ["its columns in another order", (row) => row.toReversed()],
])("results with %s send no done row and no apostrophe, as CSV or saved as xlsx", async (_, edit) => {
  const edited = RESULTS.map(edit);
  for (const file of [edited.join("\n"), workbookOf(edited)]) {
    const { rows, headers } = await readFile(file, { Name: "text", Value: "text" });
    expect(rows.map(({ status, values }) => `${values} ${status}`)).toEqual(["a,+31 1 skipped", "b,+31 2 not started"]);
    expect(headers.filter((name) => name !== "mine").sort()).toEqual(NAMES);
  }
});

test.each([
  ["Name,status,reason\na,done,x", { Name: "text", Status: "text" }],
  ["Name,status\na,done\nb,open", { Name: "text" }],
  ["Name,Status\na,done", { Name: "text" }],
])("the user's own status is not taken for a result (%#)", async (file, parameters) => {
  expect((await readFile(file, parameters)).rows[0].status).toBe("not started");
});
