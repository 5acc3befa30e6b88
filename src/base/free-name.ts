import { keyOf } from "./text.ts";

/** The name, or the first of "name 2", "name 3" and so on that is not among those taken. */
export function freeName(base: string, taken: string[]): string {
  const keys = new Set(taken.map(keyOf));
  let name = base;
  for (let nth = 2; keys.has(keyOf(name)); nth++) name = `${base} ${nth}`;
  return name;
}
