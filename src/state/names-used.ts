import type { RoutineStep } from "../schema/routine.ts";

/** Those of the names that some text of the step holds as a `{Name}`. */
export function namesUsedBy(step: RoutineStep | undefined, names: string[]): string[] {
  const texts = names.length ? JSON.stringify(step ?? "") : "";
  return names.filter((name) => texts.includes(JSON.stringify(`{${name}}`).slice(1, -1)));
}
