// Which files a routine's steps name.

import { fileNameOf, splitExtension } from "../base/file-names.ts";
import type { Naming } from "../ports/user-files.ts";
import { namesReadBy, type Routine, type RoutineStep, type StepOf, type Values } from "../schema/routine.ts";
import { namesUsedBy } from "../state/names-used.ts";
import { fillIn } from "./values.ts";

/** Whether the upload passes on the file of a download step, and so needs none from the user. */
export function passesOn({ file }: StepOf<"upload">, steps: RoutineStep[]): boolean {
  return steps.some((step) => step.do === "download" && file === `{${step.name}}`);
}

export function uploadsOfGivenFiles({ steps }: Routine): StepOf<"upload">[] {
  return steps.filter((step) => step.do === "upload").filter((step) => !passesOn(step, steps));
}

/** A cell names one file, or several with semicolons or line breaks between them. */
export function fileNamesIn(cell: string): string[] {
  return [...new Set(cell.split(/[;\n]/).map((name) => name.trim()))].filter(Boolean);
}

/** The files that these rows would upload. The list is not whole where a page decides on a name. */
export function filesNamedBy(routine: Routine, rows: { values: string[] }[]): { names: string[]; isWhole: boolean } {
  const uploads = uploadsOfGivenFiles(routine);
  const known = uploads.filter((step) => !namesUsedBy(step, namesReadBy(routine.steps)).length);
  const names = rows.flatMap(({ values }) => {
    const byName = Object.fromEntries(routine.parameters.map(({ name }, index) => [name, values[index] ?? ""]));
    return known.flatMap(({ file }) => fileNamesIn(fillIn(file, byName)));
  });
  return { names: [...new Set(names)], isWhole: known.length === uploads.length };
}

/** The star is looked for before the values are filled in, since a value may hold one too. */
export function namingOf({ saveAs }: Pick<StepOf<"download">, "saveAs">, values: Values): Naming {
  const parts = (saveAs || "*").split("*").map((part) => fillIn(part, values));
  return (own) => fileNameOf(parts.join(splitExtension(own)[0]), own);
}

/** Finds the one of these paths that a cell names: as it is written, or else in another letter case. */
export function finderOf(paths: string[]): (name: string) => string | undefined {
  const byKey = new Map<string, string[]>();
  for (const path of paths) {
    const key = path.normalize().toLowerCase();
    byKey.set(key, [...(byKey.get(key) ?? []), path]);
  }
  return (name) => {
    const wanted = name.normalize().replaceAll("\\", "/").replace(/^\.\//, "");
    const alike = byKey.get(wanted.toLowerCase()) ?? [];
    return alike.length === 1 ? alike[0] : alike.find((path) => path.normalize() === wanted);
  };
}
