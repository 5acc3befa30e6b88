export default {
  notice_sheetRows: "The file has more than 100,000 rows.",
  notice_sheetBytes: "The file is larger than 50 MB.",
  notice_sheetUnpacked: "The file is larger than 50 MB once unpacked.",
  notice_sheetSplit: "Split it into smaller files.",
  notice_sheetOld: "The file is an old .xls workbook, or has a password. Save it as xlsx or CSV, without one.",
  notice_sheetArchive: "The file is an archive, but no xlsx workbook. Save it as xlsx or CSV.",
  notice_sheetDamaged: "The workbook is damaged. Open it in a spreadsheet program, and save it again.",
  notice_sheetEncoding: 'The file\'s text is not valid in its encoding, {name}. Save it as "CSV UTF-8" or as xlsx.',
  notice_sheetQuote: "Row {row} has a quotation mark that is never closed, or text after a closing one.",
  notice_sheetNoRows: "The file has no rows below its header, in row {row}.",
  notice_sheetLong: "Row {row} has more cells than the header. Put a value that holds the separator in quotes.",
  notice_sheetShort: "Row {row} ends before the column {name}. Complete or delete it.",
  notice_sheetBlank: "Row {row} has nothing in any of the routine's columns. Fill it in or delete it.",
  notice_sheetUnits: "Row {row} looks like a row of units. Delete it.",
  notice_sheetTotals: "Row {row} looks like a row of totals. Delete it, or move it up if it is to be entered.",
  notice_sheetError: "In row {row}, {name} holds the error {value}.",
  notice_sheetFormula: "In row {row}, {name} holds a formula that was never calculated.",
  notice_sheetNoDate:
    "In row {row}, {name} is {text}, which is not a date with a year of four digits. Write it like 2024-01-31.",
  notice_sheetMixed:
    "In row {row}, {name} is {text}, with the day first, but row {other} has the month first. Write dates like 2024-01-31.",
  notice_sheetAmbiguous:
    "In row {row}, {name} is {text}, an ambiguous date: it could be {one} or {other}. Write it as one of those.",
  notice_sheetAmbiguousNumber: "In row {row}, {name} is {text}, an ambiguous number. Write it as {one} or {other}.",
  notice_sheetMergedHeader: "Row {row} is merged with the header. Give the header one row.",
  notice_sheetOnlyMerged: "Row {row} has only merged cells in the routine's columns. Unmerge them or delete it.",
} as const;
