import { expect, test } from "vitest";
import { numberCell, readFile, workbookOf } from "../../tests/support/sheet-files.ts";
import { centuryFor } from "../sheets/dates.ts";
import { keysOf } from "./identity.ts";

const column = (...cells) => `Name;Value\n${cells.map((cell) => `a;"${cell.replaceAll('"', '""')}"\n`).join("")}`;
const workbook = (...cells) => workbookOf([["Name", "Value"], ...cells.map((cell) => ["a", cell])]);

async function values(content, kind = "text", flags?) {
  const { entered } = await readFile(content, { Name: "text", Value: kind }, flags);
  return entered.map((row) => row.replace(/^a\|/, ""));
}

/** Expects each key, as a cell of one column, to give its value. */
async function expectRead(kind, cases) {
  expect(await values(column(...Object.keys(cases)), kind)).toEqual(Object.values(cases));
}

const fails = (cause = /takes a value written like/) => expect.stringMatching(cause);

test("text keeps its characters, and loses the padding and escapes around them", async () => {
  await expectRead("text", {
    " 007 ": "007",
    "01/02/2024": "01/02/2024",
    "1e5": "1e5",
    '="00123"': "00123",
    "'00123": "00123",
    "'+31 20 111": "+31 20 111",
    "'t Hooft": "'t Hooft",
    "=1+1": "=1+1",
    "": "",
  });
});

test("a password is taken exactly, and is the cell that is stored", async () => {
  const { rows } = await readFile(column(" pw ", "'=pw", '="0123"'), { Value: { kind: "text", concealed: true } });
  expect(rows.map(({ values }) => values[0])).toEqual([" pw ", "'=pw", "0123"]);
  expect(rows.map(({ cells }) => cells[1])).toEqual([" pw ", "'=pw", "0123"]);
});

test("a General cell keeps all its digits, and any other is text as it is shown", async () => {
  const general = [1234567890.12, 52.370215712345, 0.1 + 0.2, 0.00000012, 31612345678901].map((v) => numberCell(v));
  expect(await values(workbook(...general, numberCell(12.6, "0"), numberCell(123, "00000")))).toEqual(
    "1234567890.12 52.370215712345 0.3 0.00000012 31612345678901 13 00123".split(" "),
  );
});

test("a cell that lost its value fails its own row", async () => {
  const error = fails(/holds the error/);
  await expectRead("text", { "#N/A": error, "#WERT!": error, "1.23457E+11": fails(/digits are lost/), "#1": "#1" });
  expect(await values(workbook({ t: "e", v: 7 }, "b"))).toEqual([error, "b"]);
  await expect(values(workbook({ t: "n", f: "1+1" }))).rejects.toThrow(/row 2.*never calculated/);
});

test("dates that can be read one way only become what a date field takes", async () => {
  const forms = [
    ...["2024-03-05", "2024/3/5", "20240305", "2024年3月5日", "2024-03-05T00:00:00Z", "2024-03-05 14:30"],
    ...["5 Mar 2024", "March 5th, 2024", "05-Mar-24", "Tuesday, March 5, 2024", "5 maart 2024", "5 de março de 2024"],
  ];
  expect(await values(column(...forms), "date")).toEqual(forms.map(() => "2024-03-05"));
  await expectRead("date", { "01.02.2024": "2024-02-01", "31.01.2024": "2024-01-31", "": "" });
  await expectRead("date", { "1/2/2024": "2024-01-02", "1/31/24": "2024-01-31" });
  await expectRead("date", { "02/02/2024": "2024-02-02" });
});

test("what is no date fails its own row", async () => {
  await expectRead("date", {
    "31/01/2024": "2024-01-31",
    TBD: fails(),
    "45000 ": fails(),
    "31/02/2024": fails(),
    "2023-02-29": fails(/does not exist/),
    "2024-03-05T23:30:00-05:00": fails(),
  });
});

test("the order of a date is settled by its column, its file or the user, and never guessed at", async () => {
  await expect(values(column("2024-01-31", "01/02/2024"), "date")).rejects.toThrow(
    /row 3.*2024-02-01 or 2024-01-02.*--date-order/,
  );
  await expect(values(column("24-01-15"), "date")).rejects.toThrow(/2015-01-24 or 2024-01-15/);
  await expect(values(column("31/01/2024", "01/31/2024"), "date")).rejects.toThrow(/row 2.*row 3 has the month first/);
  expect(await values(column("01/02/2024"), "date", { dateOrder: "month-first" })).toEqual(["2024-01-02"]);
  expect(await values(column("31/01/2024"), "date", { dateOrder: "month-first" })).toEqual(["2024-01-31"]);
  const { entered } = await readFile("From,To\n01/02/2024,20/02/2024 9:00", { From: "date", To: "datetime-local" });
  expect(entered).toEqual(["2024-02-01|2024-02-20T09:00"]);
});

test("two digits are a year only where the century is plain", () => {
  expect([24, 31, 50, 85].map(centuryFor("2026-05-01", 2026))).toEqual([2024, 2031, undefined, 1985]);
  expect([24, 31, 50, 85].map(centuryFor("1990-05-01", 2026))).toEqual([2024, 1931, 1950, 1985]);
});

test("times, months and ticks get one spelling", async () => {
  await expectRead("time", {
    "9:00": "09:00",
    "9:05:30": "09:05:30",
    "2:30:00 PM": "14:30",
    "12:05 a.m.": "00:05",
    "9 AM": "09:00",
    "15/03/2031 14:30": "14:30",
    "25:00": fails(),
  });
  await expectRead("datetime-local", { "3/15/2031 2:30 PM": "2031-03-15T14:30", "2031-03-15": fails() });
  await expectRead("month", { "03/2031": "2031-03", "March 2031": "2031-03", "2031-03-15": "2031-03" });
  await expectRead("checkbox", { TRUE: "yes", x: "yes", "": "no", maybe: fails(/yes or no/) });
});

test("a workbook's date and time cells fill every kind of field", async () => {
  const day = 47_922;
  const file = workbook(
    numberCell(day + 0.60416666, "m/d/yy h:mm"),
    numberCell(day, "d-mmm-yy h:mm"),
    numberCell(day + 86_399.997 / 86_400, "yyyy-mm-dd hh:mm:ss.000"),
  );
  expect(await values(file, "datetime-local")).toEqual(["2031-03-15T14:30", "2031-03-15T00:00", "2031-03-15T23:59:59"]);
  expect(await values(file, "date")).toEqual(Array(3).fill("2031-03-15"));
  expect(await values(file, "time")).toEqual(["14:30", "00:00", "23:59:59"]);
  const times = workbook(numberCell(32_730 / 86_400, "h:mm:ss AM/PM"), numberCell(1.25, "[h]:mm"));
  expect(await values(times, "time")).toEqual(["09:05:30", fails()]);
});

test("a number is read as people write it", async () => {
  await expectRead("number", { "12,5": "12.5", "1.234": "1234", "1\u00a0234,5 €": "1234.5", "€ 12,-": "12" });
  await expectRead("number", {
    "$1,200.00": "1200.00",
    "1,234": "1234",
    "(12.50)": "-12.50",
    "-$5": "-5",
    "−3": "-3",
    "7-": "-7",
    "12,34,567": "1234567",
    "1’200.5": "1200.5",
    "007": "007",
    "1e5": "1e5",
  });
  await expectRead("number", { "$1,200": "1200", "$.50": ".50" });
  await expectRead("number", { "Rs.100": "100" });
  for (const text of ["12²", "1½", "5-7", "12 kg", "1.2.3", "(5", "--5", "$5m", "1,2,3", "12€50", "1.-5", "5 7"]) {
    await expectRead("number", { [text]: fails() });
  }
});

test("a file has one decimal mark", async () => {
  const read = async (csv, price = "number", flags?) =>
    (await readFile(csv, { Count: "number", Price: price }, flags)).entered;
  expect(await read('Count,Price\n1.200,"12,50"')).toEqual(["1200|12.50"]);
  expect(await read("Count;Price\n1.200;12,50", "text")).toEqual(["1200|12,50"]);
  expect(await read('Count,Price\n"1,200",12.50')).toEqual(["1200|12.50"]);
  expect(await read("Count,Price\n1.200,12")).toEqual(["1.200|12"]);
  expect(await read("Count;Price\n1.200;12", "number", { decimalMark: "comma" })).toEqual(["1200|12"]);
  for (const csv of [
    "Count;Price\n1.200;a",
    "Count\tPrice\n1.200\ta",
    'Count,Price\n"1,200",a',
    'Count,Price\n1.200,"12,50"',
    "Count,Price\n€1.200,a",
    "Count;Price\n1.200;1.10",
    "Count;Price\n1.200;a\n1.5;b\n1,5;c",
  ]) {
    await expect(read(csv, "text")).rejects.toThrow(/row 2.*ambiguous number.*1200 or 1\.2000.*--decimal-mark/);
  }
});

test("a percentage is the figure that it shows, unless the field or the column has fractions", async () => {
  const cells = [
    numberCell(0.15, "0%"),
    numberCell(0.126, "0%"),
    numberCell(0.07, "0%"),
    numberCell(15, '0"%"'),
    "15%",
  ];
  expect(await values(workbook(...cells), "number")).toEqual(["15", "12.6", "7", "15", "15"]);
  expect((await readFile(column("15%"), { Value: "number" })).notes).toContain('"15%", which is entered as 15.');
  await expect(values(column("15%", "0,2"), "number")).rejects.toThrow("Write it as 15 or 0.15");
  await expect(values(column("15%"), { kind: "number", example: "0.2" })).rejects.toThrow("Write it as 15 or 0.15");
});

test("amounts in several currencies need a column that tells them apart", async () => {
  await expect(values(column("$5", "€5"), "number")).rejects.toThrow(/row 3.*"€5".*"\$5"/);
  const { entered } = await readFile("Value,In\n$5,USD\n€5,EUR", { Value: "number", In: "choice" });
  expect(entered).toEqual(["5|USD", "5|EUR"]);
});

test("a row's key lasts through sorting and tidying, and tells twins apart", async () => {
  const keys = await keysOf([
    ["é", "1"],
    ["b", "2"],
    ["é", "1"],
    ["1", "é"],
    ["é1", ""],
  ]);
  expect(new Set(keys).size).toBe(5);
  expect(
    await keysOf([
      ["b", "2"],
      ["e\u0301 ", "1"],
      ["é", "1"],
    ]),
  ).toEqual([keys[1], keys[0], keys[2]]);
});
