// Follows a routine's parameters through edits, so that a row's earlier keys can be made from today's file.

import { fieldsOf, type KeyField, placeOf } from "../schema/key-scheme.ts";
import { keyOf, type Routine } from "../schema/routine.ts";
import type { SheetTable } from "../sheets/read.ts";
import { columnsNamed, type ValueSource } from "./mapping.ts";

/** The index among `now` of each earlier field, or -1. Its place counts before its name, since names can be swapped. */
export function successorsOf(earlier: KeyField[], now: KeyField[]): number[] {
  const isAlone = (place: string, fields: KeyField[]): boolean =>
    fields.filter((each) => each.place === place).length === 1;
  const byPlace = earlier.map(({ place }) =>
    place && isAlone(place, earlier) && isAlone(place, now) ? now.findIndex((each) => each.place === place) : -1,
  );
  return earlier.map(({ name }, at) => {
    if (byPlace[at] !== -1) return byPlace[at] as number;
    return now.findIndex((each, index) => keyOf(each.name) === keyOf(name) && !byPlace.includes(index));
  });
}

/**
 * Where today's file has the values of earlier fields. `sure` is false if one value stands in for what may have been
 * another. Returns nothing if a value is nowhere to be found.
 */
export function earlierSources(
  earlier: KeyField[],
  routine: Routine,
  table: SheetTable,
  sources: ValueSource[],
): { sources: ValueSource[]; sure: boolean } | undefined {
  const successors = successorsOf(earlier, fieldsOf(routine));
  let sure = true;
  const found = earlier.map(({ name, place, fixed }, at): ValueSource | undefined => {
    const source = sources[successors[at] as number];
    if (source && "column" in source === !fixed) return source;
    const [column, other] = columnsNamed(table, name);
    if (column !== undefined && other === undefined && !fixed) return { column };
    if (source && fixed === undefined) return source;
    sure = false;
    const step = routine.steps.find((each) => placeOf(each) === place);
    return source ?? (step && "value" in step ? { value: step.value } : undefined);
  });
  return found.every((source) => !!source) ? { sources: found, sure } : undefined;
}
