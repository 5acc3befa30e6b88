export default {
  notice_sheetRows: "The file has more than 100,000 rows.",
  notice_sheetBytes: "The file is larger than 50 MB.",
  notice_sheetUnpacked: "The file is larger than 50 MB once unpacked.",
  notice_sheetSplit: "Split it into smaller files.",
  notice_sheetDamaged: "The workbook is damaged. Open it in a spreadsheet program, and save it again.",
  notice_sheetEncoding: 'The file\'s text is not valid in its encoding, {name}. Save it as "CSV UTF-8" or as xlsx.',
  notice_sheetQuote: "Row {row} has a quotation mark that is never closed, or text after a closing one.",
  notice_sheetNoRows: "The file has no rows below its header, in row {row}.",
  notice_sheetLong: "Row {row} has more cells than the header. Put a value that holds the separator in quotes.",
  notice_sheetShort: "Row {row} ends before the column {name}. Complete or delete it.",
  notice_sheetError: "In row {row}, {name} holds the error {value}.",
  notice_sheetFormula: "In row {row}, {name} holds a formula that was never calculated.",
  notice_sheetMixed:
    "In row {row}, {name} is {text}, with the day first, but row {other} has the month first. Write dates like 2024-01-31.",
  notice_sheetAmbiguous:
    "In row {row}, {name} is {text}, an ambiguous date: it could be {one} or {other}. Write it as one of those.",
  notice_sheetAmbiguousNumber: "In row {row}, {name} is {text}, an ambiguous number. Write it as {one} or {other}.",
  notice_sheetMergedHeader: "Row {row} is merged with the header. Give the header one row.",
  notice_sheetOnlyMerged: "Row {row} has only merged cells in the routine's columns. Unmerge them or delete it.",
  notice_sheetPassword: "The workbook has a password. Save a copy without one.",
  notice_sheetArchive: "The file is an archive, but no xlsx or ods workbook. Save it as xlsx or CSV.",
  notice_sheetNoText: "The file is no spreadsheet. Choose a CSV, xlsx, xls or ods file.",
  notice_sheetNoHeader: "Row {row} is empty, so it can't be the header.",
  notice_sheetHeaderless: "The column {name} is missing, as the file seems to have no header.",
  notice_sheetTotals:
    "Row {row} looks like a row of totals, but does not add up the rows above it. Delete it, or make it the first row if it is to be entered.",
  notice_sheetMixedUnits:
    "In row {row}, {name} is {text}, but an earlier row has {other}. Only the figure is entered, so write them all in one unit.",
  notice_sheetHoldsError: "{name} holds the error {value}.",
  notice_sheetShortened:
    "{name} is a long number that a spreadsheet program has shortened, so its last digits are lost. Write it in full, as text.",
  notice_sheetNoDay: "{name} is {text}, a day that does not exist.",
  notice_sheetUnused: "The routine does not enter these columns: {names}.",
  notice_sheetLeftHidden: "Rows that are hidden or filtered out are left out: {rows}.",
  notice_sheetLeftTotals: "Rows of totals are left out: {rows}.",
  notice_sheetLeftNotes: "Rows with only a heading, a remark or units are left out: {rows}.",
  notice_sheetNamesakes: "Rows that are named like a total, but add nothing up, are entered: {rows}.",
  notice_sheetReadAs: "In row {row}, {name} is {text}, which is entered as {value}. The other rows are read alike.",
  notice_sheetNotUnicode:
    'The file is not in Unicode. It was read as {name}, which gives {text}. If that is wrong, save it as "CSV UTF-8".',
  notice_sheetWillFail: "These rows can't be entered, and will fail: {rows}.",
} as const;
