// A schedule's values as its page shows them. Its secrets are `HIDDEN` there.

import { type Message, reasonOf } from "../base/message.ts";
import { HIDDEN, isConcealed } from "../gate/secrets/in-routines.ts";
import { valuesFor } from "../routines/values.ts";
import { parameterNamed, type Routine, type Values } from "../schema/routine.ts";

/** The schedule's own values, and the defaults of the parameters for which it has none. */
export function scheduledValues(values: Values, routine?: Routine): Values {
  if (!routine) return values;
  const given = Object.keys(values).map((name) => parameterNamed(routine, name));
  const defaults = routine.parameters
    .filter((parameter) => parameter.example !== undefined && !given.includes(parameter))
    .map((parameter) => [parameter.name, isConcealed(routine, parameter) ? HIDDEN : parameter.example]);
  return { ...values, ...Object.fromEntries(defaults) };
}

/** Why the routine, as it is now, could not start with these values. */
export function problemWithValues(values: Values, routine: Routine): Message | undefined {
  const shown = Object.entries(values).map(([name, value]) => [name, value === HIDDEN ? "" : value]);
  try {
    valuesFor(routine, Object.fromEntries(shown));
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}
