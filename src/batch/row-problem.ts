import { type Message, msg } from "../base/message.ts";
import { problemWith } from "../routines/values.ts";
import type { Parameter, Routine } from "../schema/routine.ts";
import { isRealDay } from "../sheets/dates.ts";
import { isErrorValue, quoted } from "../sheets/grid.ts";

/** How a spreadsheet program writes a number of 12 to 20 digits to a CSV file, having dropped most of them. */
const SHORTENED = /^\d[.,]\d{3,5}E\+1[1-9]$/;
const LATE_IN_MONTH = /^\d{4}-\d\d-(29|3)/;

/** Why a row can't be entered. This goes by its values alone, so it also holds when a failed row is tried again. */
export function problemIn({ parameters }: Routine, values: string[]): Message | undefined {
  for (const [index, parameter] of parameters.entries()) {
    const value = values[index] ?? "";
    const problem = damageIn(parameter, value) ?? problemWith(parameter, value);
    if (problem) return problem;
  }
  return undefined;
}

function damageIn({ name, kind, concealed }: Parameter, value: string): Message | undefined {
  if (isErrorValue(value)) return msg("sheetHoldsError", { name: quoted(name), value });
  if (SHORTENED.test(value)) return msg("sheetShortened", { name: quoted(name) });
  const isDay = kind === "date" || kind === "datetime-local";
  if (!isDay || concealed || !LATE_IN_MONTH.test(value) || isRealDay(value.slice(0, 10))) return undefined;
  return msg("sheetNoDay", { name: quoted(name), text: quoted(value) });
}
