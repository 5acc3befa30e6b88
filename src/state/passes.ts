// The popup's first paint loads this file, so it imports only the types of the schema.
import type { Pass, PassName } from "../schema/pass.ts";

/** Lasts through edits, unless the loop comes to know its records by another column. */
export const loopName = ({ id, key }: { id?: string; key: string }): string => `${id} ${key}`;

export const isSamePass = (a: PassName, b: PassName): boolean => a.loop === b.loop && a.record === b.record;

/** The passes, with this one in place of an earlier one for its record. */
export function withPass(passes: readonly Pass[], pass: Pass): Pass[] {
  return [...passes.filter((each) => !isSamePass(each, pass)), pass];
}
