import { utils, write } from "@e965/xlsx";
import type { ReadingFlags } from "../../cli/rows/flags.ts";
import { inputFrom } from "../../cli/rows/input.ts";
import { english } from "../../src/base/english.ts";
import type { Parameter, ParameterKind, Routine } from "../../src/schema/routine.ts";
import { routineOf } from "./fake-ledger.ts";

/** Each parameter's kind, or its properties, by its name. */
type Parameters = Record<string, ParameterKind | Omit<Parameter, "name">>;

/** A number cell, with a format or as General. */
export const numberCell = (v: number, z?: string) => ({ t: "n", v, z });

/** An xlsx file with one sheet. `hidden` are row numbers, and `merges` are ranges such as A2:A3. */
export function workbookOf(rows: unknown[][], { merges = [] as string[], hidden = [] as number[] } = {}): ArrayBuffer {
  const sheet = utils.aoa_to_sheet(rows);
  sheet["!merges"] = merges.map(utils.decode_range);
  sheet["!rows"] = rows.map((_, index) => ({ hidden: hidden.includes(index + 1) }));
  return write(utils.book_new(sheet, "S"), { type: "array" });
}

export function routineWith(parameters: Parameters): Routine {
  return {
    ...routineOf(Object.keys(parameters).map((name) => [name, `{${name}}`])),
    parameters: Object.entries(parameters).map(([name, kind]) => ({
      name,
      ...(typeof kind === "string" ? { kind, concealed: false } : kind),
    })),
  };
}

/** Reads a file as the command does. `entered` has each row's values, or why it fails. */
export async function readFile(content: BlobPart, parameters: Parameters, flags?: ReadingFlags) {
  const { rows, notes, table } = await inputFrom(new Blob([content]), routineWith(parameters), {}, flags);
  return {
    rows,
    headers: table.headers,
    entered: rows.map(({ status, values, reason }) => (status === "failed" ? english(reason) : values.join("|"))),
    notes: notes.map((note) => english(note)).join(" "),
  };
}
