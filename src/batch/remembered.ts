// A routine's earlier batches tell how the user mapped their files, so nothing else is stored for that. The value for
// all rows is read from a stored row, where a secret is already hidden.
import { HIDDEN } from "../gate/secrets/in-routines.ts";
import type { BatchView } from "../schema/batch.ts";
import { fieldsOf } from "../schema/key-scheme.ts";
import type { Routine } from "../schema/routine.ts";
import type { SheetTable } from "../sheets/read.ts";
import { successorsOf } from "./key-fields.ts";
import { columnsNamed, ownSource, type ValueSource } from "./mapping.ts";
import type { Send } from "./prepare.ts";

const BATCHES_RECALLED = 10;

/** What filled a parameter in an earlier file, whose headers these were. */
export type EarlierSource = ValueSource & { headers: string[] };

/** For each of the routine's parameters, what filled it before, the latest first. */
export async function earlierMappings(send: Send, routine: Routine): Promise<EarlierSource[][]> {
  const fields = fieldsOf(routine);
  const found = fields.map((): EarlierSource[] => []);
  const isOwn = (batch: BatchView): boolean => batch.routine.id === routine.id && !!batch.columns;
  const batches = (await send("batches", {})).filter(isOwn).slice(0, BATCHES_RECALLED);
  for (const batch of batches) {
    const { id: batchId, columns = [], headers } = batch;
    // A value that was not used last time is stale.
    const [row] = batch === batches[0] ? await send("batchRows", { batchId, from: 0, limit: 1 }) : [];
    for (const [at, index] of successorsOf(fieldsOf(batch.routine), fields).entries()) {
      const [column, value] = [columns[at], row?.values[at]];
      if (typeof column === "number") found[index]?.push({ column, headers });
      else if (value !== undefined && value !== HIDDEN) found[index]?.push({ value, headers });
    }
  }
  return found;
}

/** The headers to look for in a new file, besides the parameters' own names. */
export function earlierHeaders(mappings: EarlierSource[][]): string[] {
  return mappings.flat().flatMap((source) => ("column" in source && source.headers[source.column]) || []);
}

/** What should fill a parameter in this table, if the user chose something else than its own column before. */
export function rememberedSource(
  table: SheetTable,
  name: string,
  earlier: EarlierSource[] = [],
): ValueSource | undefined {
  const hasOwn = (some: Pick<SheetTable, "headers">): boolean => columnsNamed(some, name).length > 0;
  for (const source of earlier) {
    // A stand-in for a missing column gives way to that column.
    if (hasOwn(table) && !hasOwn(source)) continue;
    if ("value" in source) return { value: source.value };
    const isSameLayout = JSON.stringify(source.headers) === JSON.stringify(table.headers);
    const header = source.headers[source.column];
    const found = isSameLayout ? { column: source.column } : header ? ownSource(table, header) : undefined;
    if (found) return found.column === ownSource(table, name)?.column ? undefined : found;
  }
  return undefined;
}
