import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { plainText } from "../sheets/escapes.ts";
import { isFilled, type SheetRow } from "../sheets/grid.ts";
import { type DecimalMark, isAmbiguous, markOf, numberReadings } from "../sheets/numbers.ts";
import type { SheetTable } from "../sheets/read.ts";
import { AmbiguousValue, type ColumnValues, type MappedColumn, placeOf } from "./notation.ts";

/** Programs separate cells with commas where the decimal mark is a point, and with semicolons where it is a comma. */
const USUAL_MARKS: Record<string, DecimalMark> = { ",": "point", ";": "comma" };
const WITH_CENTS = /[.,]\d\d\D*$/;
const CURRENCY_NAME = /^([A-Z]{3}|\p{Sc})?$/u;
const PERCENT_NAME = /%|pct|per ?cent|procent|prozent|por ?cent|pourcent/i;

/** Converts a column's numbers to the notation of a number field. Other text stays, and fails its row. */
export function numbersOf(
  table: SheetTable,
  mapped: MappedColumn,
  all: MappedColumn[],
  chosen?: DecimalMark,
): ColumnValues {
  const { lines } = table;
  const { column } = mapped;
  const marks = new Set<DecimalMark | undefined>();
  const units = new Map<string, number>();
  const open: number[] = [];
  const values = lines.map(({ cells, numbers }, row) => {
    const text = plainText(cells[column] ?? "");
    const exact = numbers?.[column];
    if (exact && !text.includes("%")) return exact;
    const readings = numberReadings(text);
    if (readings.unit && !units.has(readings.unit)) units.set(readings.unit, row);
    if (exact) return exact;
    if (isAmbiguous(readings)) open.push(row);
    marks.add(markOf(readings));
    return readings.point ?? readings.comma ?? text;
  });

  marks.delete(undefined);
  const [own, other] = marks;
  const mark = open.length ? (other ? chosen : (own ?? chosen ?? markOfFile(table, mapped, all, open))) : undefined;
  for (const row of open) {
    const line = lines[row] as SheetRow;
    const readings = numberReadings(plainText(line.cells[column] ?? ""));
    if (mark) values[row] = readings[mark] as string;
    else {
      const [one = "", other] = [readings.point ?? "", readings.comma ?? ""].sort((a, b) => a.length - b.length);
      const message = msg("sheetAmbiguousNumber", { ...placeOf(line, mapped), one, other: `${other}0` });
      throw new AmbiguousValue("decimalMark", message);
    }
  }

  checkUnits(table, mapped, all, units, values);
  const shown = units.get("%") ?? (own ? undefined : open[0]);
  if (shown === undefined) return { values };
  return {
    values,
    note: msg("sheetReadAs", { ...placeOf(lines[shown] as SheetRow, mapped), value: values[shown] ?? "" }),
  };
}

/** A file has one decimal mark, so the other columns decide for one that doesn't show it. */
function markOfFile(
  table: SheetTable,
  { column }: MappedColumn,
  all: MappedColumn[],
  open: number[],
): DecimalMark | undefined {
  const { lines, headers, grid } = table;
  const usual = headers.length > 1 ? USUAL_MARKS[grid.separator ?? ""] : undefined;
  const numberColumns = all.filter(({ parameter }) => parameter.kind === "number").map((each) => each.column);
  const proven = new Set(numberColumns.flatMap((each) => marksIn(lines, each, true)));
  if (!proven.size) {
    // Other columns may hold versions such as 1.10 or lists such as 10,12, so they count only if the separator agrees.
    const suggested = headers.flatMap((_, each) => marksIn(lines, each, false));
    // The separator alone decides only for what a program would write, which 1,200 and €1.200 are not.
    const areBare = open.every((row) => /^\s*-?\d+\.\d+\s*$/.test(lines[row]?.cells[column] ?? ""));
    if (!suggested.length) return usual === "point" && areBare ? usual : undefined;
    for (const mark of [...suggested, usual]) if (mark) proven.add(mark);
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** The decimal marks that a column's text proves. Unless it is known to hold numbers, only amounts with cents do. */
function marksIn(lines: SheetRow[], column: number, holdsNumbers: boolean): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const { cells, numbers, dates } of lines) {
    const text = cells[column] ?? "";
    if (!isFilled(text) || numbers?.[column] || dates?.[column]) continue;
    const mark = holdsNumbers || WITH_CENTS.test(text) ? markOf(numberReadings(plainText(text))) : undefined;
    if (mark) marks.add(mark);
  }
  return [...marks];
}

/** Only the figure is entered, so this throws where the sign beside it can't be spared. `units` has each one's first row. */
function checkUnits(
  { lines, headers }: SheetTable,
  mapped: MappedColumn,
  all: MappedColumn[],
  units: Map<string, number>,
  values: string[],
): void {
  const { column, parameter } = mapped;
  const at = (row: number) => placeOf(lines[row] as SheetRow, mapped);
  const [first, second] = units.values();
  const namesCurrency = (other: MappedColumn): boolean =>
    lines.every(({ cells }) => CURRENCY_NAME.test(cells[other.column]?.trim() ?? ""));
  if (first !== undefined && second !== undefined && !all.some(namesCurrency)) {
    throw new MessageError(msg("sheetMixedUnits", { ...at(second), other: at(first).text }));
  }
  const percent = units.get("%");
  if (percent === undefined) return;
  const isFraction = (text = ""): boolean => Math.abs(Number(text)) > 0 && Math.abs(Number(text)) < 1;
  const wantsFractions = isFraction(parameter.example) && !PERCENT_NAME.test(`${parameter.name} ${headers[column]}`);
  if (wantsFractions || lines.some(({ cells }, row) => isFraction(values[row]) && !cells[column]?.includes("%"))) {
    const one = values[percent] ?? "";
    const other = String(Number((Number(one) / 100).toPrecision(15)));
    throw new MessageError(msg("sheetAmbiguousNumber", { ...at(percent), one, other }));
  }
}
