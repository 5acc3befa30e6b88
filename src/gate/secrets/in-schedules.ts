import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { Routine } from "../../schema/routine.ts";
import { parameterNamed, type Values } from "../../schema/routine.ts";
import { HIDDEN, holdsCardNumber, secretTestFor } from "./in-routines.ts";

/** Splits a schedule's values into those that it may show and export, and its secrets. Its routine may be gone. */
export function splitValues(routine: Routine | undefined, given: Values): { values: Values; secrets: Values } {
  function isSecret([name, value]: [string, string]): boolean {
    if (!value || value === HIDDEN) return false;
    const parameter = routine && parameterNamed(routine, name);
    if (!parameter) return holdsCardNumber(value) || !!sensitiveKindNamedBy(name);
    return secretTestFor(routine)(value, routine.parameters.indexOf(parameter));
  }
  const secrets = Object.entries(given).filter(isSecret);
  const hidden = Object.fromEntries(secrets.map(([name]) => [name, HIDDEN]));
  return { values: { ...given, ...hidden }, secrets: Object.fromEntries(secrets) };
}
