import { isYes } from "../lexicon/topics/yes-no.ts";
import { problemWith } from "../routines/values.ts";
import type { NewRow } from "../schema/batch.ts";
import type { Parameter } from "../schema/routine.ts";
import { shortestNumber } from "../sheets/numbers.ts";

type Rows = readonly (readonly string[])[];

/** Each row's key, whichever way a file spells its numbers, times and ticks. */
export async function identitiesOf(parameters: Parameter[], rows: Rows): Promise<Pick<NewRow, "key" | "spelledKey">[]> {
  const all = rows.map((given, index) => {
    const meant = parameters.map((parameter, at) => meaningOf(parameter, given[at] ?? ""));
    return { index, given, meant, differs: meant.some((value, at) => value !== given[at]) };
  });
  // Among twins, those that are spelled as they are meant are counted first, so that their two keys are one.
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
 * What the ledger knows each row by, within its routine: a hash of its values, and which occurrence of those values it
 * is. Neither the file nor the position counts, nor what tidying a cell changes: spaces, and how accents are encoded.
 */
export async function keysOf(rows: Rows): Promise<string[]> {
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
