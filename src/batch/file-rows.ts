// Turns a table into a routine's rows. The full tab and the command both use this, so they read a file alike.
import { joined, type Message, msg } from "../base/message.ts";
import { isConcealed } from "../gate/secrets/in-routines.ts";
import type { Parameter, Routine } from "../schema/routine.ts";
import { isFilled, quoted } from "../sheets/grid.ts";
import type { SheetTable } from "../sheets/read.ts";
import { cellsToKeep } from "./cells.ts";
import type { GivenTable } from "./given-back.ts";
import type { ValueSource } from "./mapping.ts";
import type { Notation } from "./notation.ts";
import { listed, recordsOf } from "./records.ts";
import type { FileRows, UnkeyedRow } from "./row-keys.ts";
import { problemIn } from "./row-problem.ts";
import { mappedColumns, valuesOf } from "./values.ts";

const COLUMNS_LISTED = 30;
const WORDS_LISTED = 8;
const BEYOND_ASCII = /[^\0-\x7f]/g;

export interface ReadingChoices extends Notation {
  /** Rows that are hidden or filtered out are entered too. */
  hiddenRows?: boolean;
}

export interface ReadRows extends FileRows {
  /** What the user should know before any row runs: what is left out, and how doubtful things were read. */
  notes: Message[];
}

/** Throws, naming the row, at whatever could enter a wrong value. */
export function rowsOf(
  routine: Routine,
  { table: whole, earlier }: GivenTable,
  sources: ValueSource[],
  { hiddenRows, ...notation }: ReadingChoices = {},
): ReadRows {
  const parameters = routine.parameters.map((each) => ({ ...each, concealed: isConcealed(routine, each) }));
  const columns = mappedColumns(parameters, sources).map(({ column }) => column);
  const records = recordsOf(whole, columns, hiddenRows);
  const table = { ...whole, lines: records.lines };
  const { values: allValues, notes } = valuesOf(table, parameters, sources, notation);
  const kept = cellsToKeep(table, parameters, sources, allValues);
  const rows = table.lines.map(({ number }, index): UnkeyedRow => {
    const [cells, values] = [kept[index] as string[], allValues[index] as string[]];
    const known = earlier?.get(number);
    if (known) return { number, cells, values, ...known };
    const reason = problemIn(routine, values);
    return reason
      ? { number, cells, values, status: "failed", reason }
      : { number, cells, values, status: "not started" };
  });
  const others = [unusedNote(table, columns), encodingNote(table, parameters, allValues)];
  return { table, sources, rows, notes: [...others.filter((note) => note !== undefined), ...records.notes, ...notes] };
}

/** Says which rows will fail whatever the site does, and why the first of them will. */
export function failuresIn({ rows }: FileRows): Message | undefined {
  const failed = rows.filter(({ status }) => status === "failed");
  return (
    failed[0] && joined(msg("sheetWillFail", { rows: listed(failed.map(({ number }) => number)) }), failed[0].reason)
  );
}

function unusedNote({ headers, lines }: SheetTable, used: number[]): Message | undefined {
  const names = headers.flatMap((header, column) => {
    if (used.includes(column) || !lines.some(({ cells }) => isFilled(cells[column] ?? ""))) return [];
    return header ? quoted(header) : String(column + 1);
  });
  const more = names.length > COLUMNS_LISTED ? [`… (${names.length})`] : [];
  return names.length
    ? msg("sheetUnused", { names: [...names.slice(0, COLUMNS_LISTED), ...more].join(", ") })
    : undefined;
}

/**
 * Only Unicode is recognised for certain, so for another encoding the user is shown words that depend on it. Code pages
 * share many letters, so each word has a letter that those before it lack.
 */
function encodingNote(
  { grid: { encoding } }: SheetTable,
  parameters: Parameter[],
  values: string[][],
): Message | undefined {
  if (!encoding || encoding.startsWith("utf")) return undefined;
  const letters = new Set<string>();
  const words: string[] = [];
  for (const row of values) {
    const shown = row.filter((value, index) => !parameters[index]?.concealed && value.match(BEYOND_ASCII));
    for (const word of shown.flatMap((value) => value.split(/[ \t\n]/))) {
      const known = letters.size;
      for (const letter of word.match(BEYOND_ASCII) ?? []) letters.add(letter);
      if (letters.size > known) words.push(quoted(word));
    }
    if (words.length >= WORDS_LISTED) break;
  }
  return words[0]
    ? msg("sheetNotUnicode", { name: encoding, text: words.slice(0, WORDS_LISTED).join(", ") })
    : undefined;
}
