import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { ColumnChoice, Part } from "../schema/table.ts";
import type { Sheet } from "../sheets/write.ts";
import { countRecords } from "./banners.ts";
import { arrange, wholeTableOf } from "./columns.ts";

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
    rows += countRecords(part);
  }
  return parts;
}

export function sheetOf(parts: Part[], choice?: ColumnChoice): Sheet {
  return arrange(wholeTableOf(parts), choice);
}

/** Gives a key for a row that ignores empty columns beside it. */
export function rowKey(row: readonly string[]): string {
  return JSON.stringify(row.filter(Boolean));
}
