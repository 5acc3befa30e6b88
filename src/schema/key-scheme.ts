import { z } from "../base/zod.ts";
import { ParameterKind, Routine, type RoutineStep } from "./routine.ts";

/** Begins the prefix of every salted key. It sorts after all of base64, and so after the keys that have no prefix. */
export const PREFIX_MARK = "~";

export const KeyField = z.object({
  name: z.string(),
  kind: ParameterKind,
  /** The step that used the parameter, by which it is recognised under another name. */
  place: z.string().optional(),
  /** Whether all rows had one value for it. The first release did not record this. */
  fixed: z.boolean().optional(),
});
export type KeyField = z.infer<typeof KeyField>;

/**
 * How some of a routine's ledger keys were made from rows. A routine gets another scheme when its parameters change,
 * and the earlier ones let the ledger recognise the rows that were sent before the change.
 */
export const KeyScheme = z.object({
  routineId: Routine.shape.id,
  id: z.string().max(64),
  /** What its keys begin with. The first release's keys have an empty prefix and an empty salt. */
  prefix: z.string().regex(/^(~\w{8}:)?$/),
  /** Without the salt, nobody can make the keys, nor test a guess at a value against them. */
  salt: z.string().max(64).optional(),
  /** The keys cover a password or a card number, so an export leaves the salt out. */
  secret: z.boolean(),
  fields: z.array(KeyField),
});
export type KeyScheme = z.infer<typeof KeyScheme>;

/** What a new batch must know of its routine's ledger to give its rows their keys. */
export interface LedgerOutline {
  schemes: KeyScheme[];
  /** The number of entries for each prefix that has any. */
  counts: Record<string, number>;
  /** The keys of the first release, if no scheme tells how they were made. */
  unexplained: string[];
}

export function fieldsOf({ parameters, steps }: Routine, fixed?: boolean[]): KeyField[] {
  const texts = steps.map((step) => JSON.stringify(step));
  return parameters.map(({ name, kind }, index) => {
    const mention = JSON.stringify(`{${name}}`).slice(1, -1);
    const step = steps[texts.findIndex((text) => text.includes(mention))];
    return { name, kind, place: step && placeOf(step), fixed: fixed?.[index] };
  });
}

/** The scheme by which the first release made keys from these fields. */
export function unsaltedScheme(routineId: string, fields: KeyField[]): KeyScheme {
  return { routineId, id: crypto.randomUUID(), prefix: "", salt: "", secret: false, fields };
}

export function placeOf(step: RoutineStep): string {
  const target = "target" in step ? step.target : undefined;
  const words = [step.do, target?.name, target?.label, target?.hint, target?.within, target?.context];
  return words.join("|").replace(/\{[^{}]+\}/g, "{}");
}
