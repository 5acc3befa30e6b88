import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { Routine } from "../../schema/routine.ts";
import { keyOf, parameterNamed, type Values } from "../../schema/routine.ts";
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

/** Those of the stored secrets for which the shown values still have `HIDDEN`. */
export function secretsBehind(shown: Values, stored: Values = {}): Values {
  const hidden = Object.keys(shown).filter((name) => shown[name] === HIDDEN);
  return Object.fromEntries(
    Object.entries(stored).flatMap(([name, value]) => {
      const own = hidden.find((each) => keyOf(each) === keyOf(name));
      return own === undefined ? [] : [[own, value]];
    }),
  );
}
