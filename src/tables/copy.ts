// "Copy a table" needs no model: it replays a routine of one step on the page that is open.
import { parseWebAddress, siteOf } from "../gate/sites.ts";
import type { TableDraft } from "../protocol/in-page.ts";
import type { TablePreview, TableSummary } from "../protocol/tables.ts";
import type { Entry } from "../schema/log.ts";
import { ROUTINE_VERSION, Routine } from "../schema/routine.ts";
import type { Recipe } from "../schema/table.ts";
import { fold } from "../state/fold.ts";
import { wholeTableOf } from "./columns.ts";

const LONGEST_NAME = 200;

/** `frameUrl` is the address of the document that holds the table, and `pageUrl` that of its tab. */
export function draftOf(table: TableSummary, preview: TablePreview, frameUrl: string, pageUrl: string): TableDraft {
  const { role, name, headers, shape, count, wide } = table;
  const { part, twin, total, hasMore } = preview;
  const site = siteOf(frameUrl) === siteOf(pageUrl) ? undefined : siteOf(frameUrl);
  const recipe = { role, name, headers, shape, twin, allPages: false };
  return { recipe, site, ...wholeTableOf([part]), count, total, hasMore, wide };
}

/** It keeps whatever rows it gets, since the user is there to see what is missing. */
export function copyRoutine(
  { recipe, site }: TableDraft,
  choices: Pick<Recipe, "allPages" | "columns">,
  title: string,
): Routine {
  const name = [title, recipe.name].filter(Boolean).join(": ").slice(0, LONGEST_NAME);
  const steps = [{ do: "extract", table: { ...recipe, ...choices }, partial: true, site }];
  const file = { format: "tabhand-routine", version: ROUTINE_VERSION, id: crypto.randomUUID(), name, parameters: [] };
  return Routine.parse({ ...file, steps });
}

/** The routine that makes the copy again. It opens the page itself, and fails where rows may be missing. */
export function routineOfCopy(entries: readonly Entry[]): Routine | undefined {
  const [first] = entries;
  if (first?.type !== "started" || !first.replay?.copy) return undefined;
  const { replay, url } = first;
  const [table] = fold(entries).tables;
  const steps = replay.routine.steps.map((step) =>
    step.do === "extract" ? { ...step, table: table?.recipe ?? step.table, partial: undefined } : step,
  );
  // Through JSON, so that no field is left that is only undefined.
  return Routine.parse(
    JSON.parse(JSON.stringify({ ...replay.routine, start: parseWebAddress(url ?? "")?.href, steps })),
  );
}
