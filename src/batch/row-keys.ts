// Gives a file's rows their keys: one by the routine as it is now, and one for each earlier form in which it sent rows.

import { secretTestFor } from "../gate/secrets/in-routines.ts";
import type { NewBatch, NewRow } from "../schema/batch.ts";
import {
  fieldsOf,
  type KeyField,
  type KeyScheme,
  type LedgerOutline,
  PREFIX_MARK,
  unsaltedScheme,
} from "../schema/key-scheme.ts";
import { keyOf, type Routine } from "../schema/routine.ts";
import type { SheetTable } from "../sheets/read.ts";
import { identitiesOf } from "./identity.ts";
import { earlierSources, successorsOf } from "./key-fields.ts";
import type { ValueSource } from "./mapping.ts";
import { releasedValues } from "./released-values.ts";
import { valuesOf } from "./values.ts";

/** This many rows are tried against keys whose scheme is not known. */
const ROWS_TRIED = 200;

export type UnkeyedRow = Omit<NewRow, "key">;

/** A file as it was read for a routine. */
export interface FileRows {
  table: SheetTable;
  sources: ValueSource[];
  rows: UnkeyedRow[];
}

export interface RowKeys extends Required<Pick<NewBatch, "prefixes">> {
  /** The schemes that the ledger must remember. */
  schemes: KeyScheme[];
  keysAt(index: number): Pick<NewRow, "key" | "earlierKeys">;
}

export async function rowKeysFor(routine: Routine, file: FileRows, outline: LedgerOutline): Promise<RowKeys> {
  const values = file.rows.map((row) => row.values);
  const fields = fieldsIn(routine, file);
  const isSecret = secretTestFor(routine);
  const secret = values.some((row) => row.some(isSecret));
  const own =
    outline.schemes.find(
      (scheme) => scheme.prefix && scheme.salt && (scheme.secret || !secret) && fits(scheme, fields),
    ) ?? newScheme(routine.id, fields, secret);
  const keys = (await identitiesOf(fields, values, own)).map(({ key }) => key);

  const guessed = outline.unexplained.length ? await guessSchemes(routine, file, new Set(outline.unexplained)) : [];
  const earlier = [...outline.schemes, ...guessed].filter(({ id, prefix }) => id !== own.id && outline.counts[prefix]);
  const lists: (string | undefined)[][] = [];
  const unsure = new Set<string>();
  for (const scheme of earlier.flatMap((each) => readingsOf(each, fields))) {
    const found = scheme.salt === undefined ? undefined : earlierValues(scheme.fields, routine, file);
    const identities = found ? await identitiesOf(scheme.fields, found.values, scheme) : [];
    const theirs = identities.map(({ key }) => key);
    lists.push(theirs);
    if (!scheme.prefix && found) {
      const released = await releasedIdentities(scheme.fields, file.table, found);
      lists.push(released.map(({ key }) => key));
      for (const each of [identities, released]) lists.push(each.map(({ spelledKey }) => spelledKey));
    }
    // If rows differ only in what the earlier scheme left out, nothing tells which of them it sent.
    if (!found?.sure || countDistinct(theirs) < countDistinct(keys)) unsure.add(scheme.prefix);
  }
  return {
    schemes: [own, ...guessed],
    prefixes: [own.prefix, ...earlier.map(({ prefix }) => prefix).filter((prefix) => !unsure.has(prefix))],
    keysAt(index) {
      const [key, earlierKeys] = [keys[index] as string, lists.flatMap((list) => list[index] ?? [])];
      return earlierKeys.length ? { key, earlierKeys: [...new Set(earlierKeys)] } : { key };
    },
  };
}

function fieldsIn(routine: Routine, { sources }: FileRows): KeyField[] {
  return fieldsOf(
    routine,
    sources.map((source) => "value" in source),
  );
}

/** Where a scheme doesn't say whether a parameter that is fixed today was fixed then, both are tried. */
function readingsOf(scheme: KeyScheme, now: KeyField[]): KeyScheme[] {
  const successors = successorsOf(scheme.fields, now);
  const fields = scheme.fields.map((field, at) =>
    field.fixed === undefined && now[successors[at] as number]?.fixed ? { ...field, fixed: true } : field,
  );
  return fields.some((field, at) => field !== scheme.fields[at]) ? [scheme, { ...scheme, fields }] : [scheme];
}

/** Whether the scheme has these very fields in this order, under whatever names. */
function fits(scheme: KeyScheme, fields: KeyField[]): boolean {
  const successors = successorsOf(scheme.fields, fields);
  return (
    scheme.fields.length === fields.length &&
    scheme.fields.every(
      ({ kind, fixed }, at) => successors[at] === at && kind === fields[at]?.kind && fixed === fields[at].fixed,
    )
  );
}

function newScheme(routineId: string, fields: KeyField[], secret: boolean): KeyScheme {
  const id = crypto.randomUUID();
  return { routineId, id, prefix: `${PREFIX_MARK}${id.slice(0, 8)}:`, salt: crypto.randomUUID(), secret, fields };
}

interface EarlierValues {
  values: string[][];
  sources: ValueSource[];
  sure: boolean;
}

function earlierValues(
  fields: KeyField[],
  routine: Routine,
  { table, sources, rows }: FileRows,
): EarlierValues | undefined {
  const found = earlierSources(fields, routine, table, sources);
  if (!found) return undefined;
  const read = fields.map(({ kind }, at) =>
    sources.findIndex((source, index) => source === found.sources[at] && routine.parameters[index]?.kind === kind),
  );
  // Values that were read already are taken over, since the user may have chosen the order of their dates.
  if (!read.includes(-1)) return { values: rows.map(({ values }) => read.map((at) => values[at] as string)), ...found };
  try {
    return { values: valuesOf(table, fields, found.sources).values, ...found };
  } catch {
    // The column can't be read as it was then.
    return undefined;
  }
}

/** The rows' keys by the values that the first release read in their cells, if any of those differ. */
function releasedIdentities(
  fields: KeyField[],
  table: SheetTable,
  { sources, values }: EarlierValues,
): ReturnType<typeof identitiesOf> {
  return identitiesOf(fields, releasedValues(table, fields, sources, values) ?? []);
}

/**
 * The first release did not record a routine's parameters with its keys. This tries the likely lists: today's
 * parameters and the file's columns, each also with one left out. Where none gives a known key, today's is assumed.
 */
async function guessSchemes(routine: Routine, file: FileRows, known: Set<string>): Promise<KeyScheme[]> {
  const fields = fieldsOf(routine);
  const columns = file.table.headers.map(
    (name): KeyField => fields.find((each) => keyOf(each.name) === keyOf(name)) ?? { name, kind: "text" },
  );
  const lists = [fields, columns, columns.filter((each) => fields.includes(each))].flatMap((list) => [
    list,
    ...list.map((_, at) => list.toSpliced(at, 1)),
  ]);
  const sample = {
    sources: file.sources,
    table: { ...file.table, lines: file.table.lines.slice(0, ROWS_TRIED) },
    rows: file.rows.slice(0, ROWS_TRIED),
  };
  for (const list of lists) {
    const scheme = unsaltedScheme(routine.id, list);
    for (const reading of readingsOf(scheme, fieldsIn(routine, file))) {
      const found = earlierValues(reading.fields, routine, sample);
      if (!found) continue;
      const identities = [
        ...(await identitiesOf(list, found.values)),
        ...(await releasedIdentities(list, sample.table, found)),
      ];
      if (identities.some(({ key, spelledKey = key }) => known.has(key) || known.has(spelledKey))) return [scheme];
    }
  }
  return [unsaltedScheme(routine.id, fields)];
}

function countDistinct(keys: string[]): number {
  return keys.reduce((count, key) => count + Number(key.endsWith("/1")), 0);
}
