import { isYes } from "../lexicon/topics/yes-no.ts";
import { problemWith } from "../routines/values.ts";
import type { NewRow } from "../schema/batch.ts";
import type { Parameter } from "../schema/routine.ts";
import { shortestNumber } from "../sheets/numbers.ts";

type RowValues = readonly (readonly string[])[];

/** Gives each row a key that doesn't depend on how the file spells numbers, times and checkbox values. */
export async function identitiesOf(
  parameters: Parameter[],
  rows: RowValues,
): Promise<Pick<NewRow, "key" | "spelledKey">[]> {
  const all = rows.map((given, index) => {
    const meant = parameters.map((parameter, at) => meaningOf(parameter, given[at] ?? ""));
    return { index, given, meant, differs: meant.some((value, at) => value !== given[at]) };
  });
  // Among equal rows, those that already have the standard spelling are counted first, so that their key by value and
  // their key by spelling are the same.
  const [same, others] = [all.filter(({ differs }) => !differs), all.filter(({ differs }) => differs)];
  const ordered = [...same, ...others];
  const keys = await keysOf(ordered.map(({ meant }) => meant));
  const spelled = await keysOf(others.map(({ given }) => given));
  return ordered
    .map(({ index }, at) => ({ index, key: keys[at] as string, spelledKey: spelled[at - same.length] }))
    .sort((a, b) => a.index - b.index)
    .map(({ key, spelledKey }) => (spelledKey ? { key, spelledKey } : { key }));
}

function meaningOf(parameter: Parameter, value: string): string {
  const { kind } = parameter;
  if (problemWith(parameter, value)) return value;
  if (kind === "number") return shortestNumber(value);
  if (kind === "checkbox") return isYes(value) ? "yes" : "no";
  return kind === "time" || kind === "datetime-local" ? value.replace(/(?<=:\d\d):00$/, "") : value;
}

/**
 * Gives the key under which a routine's ledger knows each row: a hash of the row's values, and a count that tells equal
 * rows apart. The key ignores the file, the row's position, spacing and the encoding of accents.
 */
export async function keysOf(rows: RowValues): Promise<string[]> {
  const hashes = await Promise.all(rows.map(hashOf));
  const seen = new Map<string, number>();
  return hashes.map((hash) => {
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return `${hash}/${occurrence}`;
  });
}

async function hashOf(values: readonly string[]): Promise<string> {
  const tidy = values.map((value) => value.normalize("NFC").trim().replace(/\s+/g, " "));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(tidy)));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
