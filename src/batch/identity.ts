import { isYes } from "../lexicon/topics/yes-no.ts";
import { problemWith } from "../routines/values.ts";
import type { NewRow } from "../schema/batch.ts";
import type { KeyScheme } from "../schema/key-scheme.ts";
import type { Parameter } from "../schema/routine.ts";
import { shortestNumber } from "../sheets/numbers.ts";

type RowValues = readonly (readonly string[])[];
type Salting = Pick<KeyScheme, "prefix" | "salt">;

const UNSALTED: Salting = { prefix: "", salt: "" };
const HASHES_AT_ONCE = 1000;
/** Enough that no two rows ever share a hash, and short enough to leave room for the prefix. */
const SALTED_BYTES = 18;

/** Gives each row a key that doesn't depend on how the file spells numbers, times and checkbox values. */
export async function identitiesOf(
  parameters: Parameter[],
  rows: RowValues,
  salting = UNSALTED,
): Promise<Pick<NewRow, "key" | "spelledKey">[]> {
  const all = rows.map((given, index) => {
    const meant = parameters.map((parameter, at) => meaningOf(parameter, given[at] ?? ""));
    return { index, given, meant, differs: meant.some((value, at) => value !== given[at]) };
  });
  // Among equal rows, those that already have the standard spelling are counted first, so that their key by value and
  // their key by spelling are the same.
  const [same, others] = [all.filter(({ differs }) => !differs), all.filter(({ differs }) => differs)];
  const ordered = [...same, ...others];
  const keys = await keysOf(
    ordered.map(({ meant }) => meant),
    salting,
  );
  // Only unsalted keys were ever made from the spelling.
  const spelled = salting.salt ? [] : await keysOf(others.map(({ given }) => given));
  return ordered
    .map(({ index }, at) => ({ index, key: keys[at] as string, spelledKey: spelled[at - same.length] }))
    .sort((a, b) => a.index - b.index)
    .map(({ key, spelledKey }) => (spelledKey ? { key, spelledKey } : { key }));
}

function meaningOf(parameter: Parameter, value: string): string {
  const { kind } = parameter;
  if (kind === "text" || kind === "choice" || problemWith(parameter, value)) return value;
  if (kind === "number") return shortestNumber(value);
  if (kind === "checkbox") return isYes(value) ? "yes" : "no";
  return kind === "time" || kind === "datetime-local" ? value.replace(/(?<=:\d\d):00$/, "") : value;
}

/**
 * Gives the key under which a routine's ledger knows each row: a hash of the row's values, and a count that tells equal
 * rows apart. The key ignores the file, the row's position, spacing and the encoding of accents.
 */
export async function keysOf(rows: RowValues, { prefix, salt }: Salting = UNSALTED): Promise<string[]> {
  const seen = new Map<string, number>();
  const keys: string[] = [];
  for (let at = 0; at < rows.length; at += HASHES_AT_ONCE) {
    for (const hash of await Promise.all(rows.slice(at, at + HASHES_AT_ONCE).map((row) => hashOf(row, salt)))) {
      const occurrence = (seen.get(hash) ?? 0) + 1;
      seen.set(hash, occurrence);
      keys.push(`${prefix}${hash}/${occurrence}`);
    }
  }
  return keys;
}

async function hashOf(values: readonly string[], salt = ""): Promise<string> {
  const tidy = values.map((value) => value.normalize("NFC").trim().replace(/\s+/g, " "));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(salt + JSON.stringify(tidy)));
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, salt ? SALTED_BYTES : undefined)));
}
