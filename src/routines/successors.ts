// Follows a routine's parameters through an edit, for whatever holds values by their earlier names.

import { givenSecretsNamedIn } from "../gate/secrets/given-secrets.ts";
import { fieldsOf } from "../schema/key-scheme.ts";
import type { Replay } from "../schema/replay.ts";
import { keyOf, parameterNamed, type Routine, type Values } from "../schema/routine.ts";

/** Gives the name that a parameter has now, or undefined if it is gone. */
export type Successors = (earlierName: string) => string | undefined;

/**
 * `renamed` has the renames that the editor saw. Any other parameter keeps its name, or else was renamed in the file, to
 * the one new parameter that its step now uses.
 */
export function successorsIn(before: Routine, after: Routine, renamed: Values = {}): Successors {
  const [earlier, now] = [fieldsOf(before), fieldsOf(after)];
  const stated = new Map(Object.entries(renamed).map(([from, to]) => [keyOf(from), to]));
  const taken = new Set([...stated.values()].map(keyOf));
  const fresh = now.filter(({ name }) => !taken.has(keyOf(name)) && !parameterNamed(before, name));
  return (name) => {
    const known = parameterNamed(after, stated.get(keyOf(name)) ?? "");
    if (known) return known.name;
    const namesake = taken.has(keyOf(name)) ? undefined : parameterNamed(after, name);
    if (namesake) return namesake.name;
    const place = earlier.find((field) => keyOf(field.name) === keyOf(name))?.place;
    const [heir, rival] = fresh.filter((field) => place && field.place === place);
    return rival || earlier.filter((field) => field.place === place).length > 1 ? undefined : heir?.name;
  };
}

export function movedValues(values: Values, successors: Successors): Values {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const now = successors(name);
      return now === undefined ? [] : [[now, value]];
    }),
  );
}

/** A past replay's values, for its routine as it is now. Its log has no secrets, so the user gives those again. */
export function valuesToOffer({ routine, values }: Pick<Replay, "routine" | "values">, now: Routine): Values {
  const known = Object.entries(values).map(([name, value]) => [name, givenSecretsNamedIn(value).length ? "" : value]);
  return movedValues(Object.fromEntries(known), successorsIn(routine, now));
}
