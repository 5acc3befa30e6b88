import { MessageError } from "../base/english.ts";
import { type Message, msg } from "../base/message.ts";
import { HIDDEN, holdsCardNumber } from "../gate/secrets/in-routines.ts";
import { sensitiveKindNamedBy } from "../lexicon/topics/sensitive-fields.ts";
import { isNo, isYes } from "../lexicon/topics/yes-no.ts";
import {
  LONGEST_VALUE,
  type Parameter,
  type ParameterKind,
  parameterNamed,
  type Routine,
  type Values,
} from "../schema/routine.ts";
import { expand } from "./template.ts";

const DAY = String.raw`\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?`;

const FORMS: Partial<Record<ParameterKind, [pattern: string, example: string]>> = {
  number: [String.raw`-?(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`, "1234.5"],
  date: [DAY, "2031-03-15"],
  time: [TIME, "14:30"],
  "datetime-local": [`${DAY}T${TIME}`, "2031-03-15T14:30"],
  month: [String.raw`\d{4}-(0[1-9]|1[0-2])`, "2031-03"],
  week: [String.raw`\d{4}-W(0[1-9]|[1-4]\d|5[0-3])`, "2031-W11"],
};

/** Why the parameter can't take this value. An empty one clears a field, and leaves a choice as it is. */
export function problemWith({ name, kind, concealed }: Parameter, value: string): Message | undefined {
  if (value.length > LONGEST_VALUE) return msg("parameterLong", { name, count: LONGEST_VALUE });
  if (value === HIDDEN) return msg("parameterHidden", { name });
  // The search for secrets is slow enough to count in a large file, so only a value that is quoted gets it.
  const quote = (): string =>
    JSON.stringify(concealed || holdsCardNumber(value) || sensitiveKindNamedBy(name) ? HIDDEN : value.slice(0, 60));
  if (kind === "checkbox" && !isYes(value) && !isNo(value)) return msg("parameterYesNo", { name, text: quote() });
  const [pattern, example] = FORMS[kind] ?? [];
  if (!pattern || !value || new RegExp(`^(${pattern})$`).test(value)) return undefined;
  return msg("parameterForm", { name, example: example ?? "", text: quote() });
}

/** A value for each parameter: the one given, or else its example. Throws a sentence for the user. */
export function valuesFor(routine: Routine, given: Values): Values {
  const chosen = new Map<Parameter, string>();
  for (const [name, value] of Object.entries(given)) {
    const parameter = parameterNamed(routine, name);
    const known = routine.parameters.map((each) => `"${each.name}"`).join(", ");
    if (!parameter)
      throw new MessageError(known ? msg("parameterUnknown", { name, names: known }) : msg("parameterNone", { name }));
    if (chosen.has(parameter)) throw new MessageError(msg("parameterTwice", { name: parameter.name }));
    chosen.set(parameter, value);
  }
  const pairs = routine.parameters.map((parameter) => {
    const value = chosen.get(parameter) ?? parameter.example;
    const problem =
      value === undefined ? msg("parameterWanting", { name: parameter.name }) : problemWith(parameter, value);
    if (problem) throw new MessageError(problem);
    return [parameter.name, value];
  });
  return Object.fromEntries(pairs);
}

/** Puts each value in place of its `{Name}`. A secret's `{{NAME}}` and any other braces stay as they are. */
export function fillIn(template: string, values: Values): string {
  return expand(template, (name) => (Object.hasOwn(values, name) ? values[name] : undefined));
}
