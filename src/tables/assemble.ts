import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { Part } from "../schema/table.ts";
import { distinctHeaders } from "../sheets/headers.ts";
import type { Sheet } from "../sheets/write.ts";

export type FileSource = (id: string) => Promise<Blob | undefined>;

/** Stops once it has `mostRows`. */
export async function loadParts(ids: string[], file: FileSource, mostRows = Infinity): Promise<Part[]> {
  const parts: Part[] = [];
  let rows = 0;
  for (const id of ids) {
    if (rows >= mostRows) break;
    const blob = await file(id);
    if (!blob) throw new MessageError(msg("partGone"));
    const part: Part = JSON.parse(await blob.text());
    parts.push(part);
    rows += part.rows.length;
  }
  return parts;
}

/** Joins parts into one that has the columns of all of them. */
export function joinParts(parts: Part[]): Part {
  const columns = [...new Map(parts.flatMap((part) => part.columns).map((column) => [column.key, column])).values()];
  const lined = (which: "rows" | "footer"): string[][] =>
    parts.flatMap((part) => {
      const places = columns.map(({ key }) => part.columns.findIndex((column) => column.key === key));
      return part[which].map((row) => places.map((at) => row[at] ?? ""));
    });
  return { columns, rows: lined("rows"), footer: lined("footer") };
}

/** A footer that every page repeats comes once, at the end. */
export function sheetOf(parts: Part[]): Sheet {
  const { columns, rows, footer } = joinParts(parts);
  const distinct = new Map(footer.map((row) => [JSON.stringify(row), row]));
  return { headers: distinctHeaders(columns.map(({ name }) => name)), rows: [...rows, ...distinct.values()] };
}

/** Gives a key for a row that ignores empty columns beside it. */
export function rowKey(row: readonly string[]): string {
  return JSON.stringify(row.filter(Boolean));
}
