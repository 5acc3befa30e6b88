import { english } from "../base/english.ts";
import { Refusal } from "../base/errors.ts";
import { type Message, msg } from "../base/message.ts";
import { sitesOf } from "../gate/routine-sites.ts";
import type { FoundTable } from "../ports/table-reader.ts";
import { passes } from "../run/act.ts";
import type { RunContext } from "../run/context.ts";
import { isUnasked } from "../run/disclose.ts";
import { proposeTool } from "../run/propose.ts";
import type { ToolResult } from "../run/tool.ts";
import type { ColumnChoice, Extraction, Gap, Recipe, Table } from "../schema/table.ts";
import type { OpenCall } from "../state/state.ts";
import { loadParts, rowKey } from "./assemble.ts";
import { BANNER_NAMES } from "./banners.ts";
import { chooseByDescription, fitting, placeAmong } from "./choose.ts";
import { arrange, defaultChoice, labelColumnOf, placeOfColumn, type WholeTable, wholeTableOf } from "./columns.ts";
import { poll, survey } from "./finder.ts";
import { Gatherer } from "./gather.ts";
import { type Circumstances, choicesOf, reportOf, unknownColumnsOf } from "./report.ts";

const APPEARING_MS = 10_000;

/** The model's words for a table, or the recipe of an earlier run. */
export type ExtractRequest = { append: boolean } & (
  | { wish: string | null; options: Pick<Recipe, "allPages" | "next" | "mostRows" | "columns"> }
  | { recipe: Recipe }
);

/** Returns undefined if the run must wait for the user. The loop then calls this again. */
export async function extract(
  run: RunContext,
  open: OpenCall,
  request: ExtractRequest,
): Promise<ToolResult | undefined> {
  const fresh = !open.extraction;
  if (fresh) {
    const chosen = await ("recipe" in request ? follow(run, request.recipe) : choose(run, request));
    if (!chosen || "note" in chosen) return chosen;
    // Extracting scrolls the page, so it needs approval when the user has chosen to approve every step.
    const proposal = await proposeTool(run, open.call as { name: string; args: unknown });
    if (!passes(run, open, proposal)) return void run.waitFor({ kind: "action", proposal });
    run.record({ type: "extracting", ...chosen, append: request.append });
  }

  const extraction = open.extraction as Extraction;
  const gatherer = new Gatherer(run, open, extraction);
  let reason: Message | undefined;
  const stop = await gatherer.gather(fresh).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    reason = error.coded;
    return "halted" as const;
  });
  if (!stop) return undefined;
  const table = run.state.tables[extraction.table] as Table;
  const whole = await load(run, table);
  const gaps: Gap[] = lacksChosen(whole, table.recipe) ? ["absent"] : [];
  if (extraction.pages.length > 1 && hasDoubles(table, whole)) gaps.push("changed");
  run.record({ type: "gathered", stop, gaps });
  const note = report(table, whole, {
    pages: extraction.pages.length,
    nearby: gatherer.nearby,
    reason: english(reason),
  });
  return { note, replay: { recipe: table.recipe, append: request.append } };
}

/** Changes the columns of the last table, which holds all of them. The page is not touched. */
export async function rearrange(run: RunContext, table: Table, columns: ColumnChoice): Promise<ToolResult> {
  const whole = await load(run, table);
  const names = whole.columns.map(({ name }) => name);
  if (columns.some(({ from }) => placeOfColumn(names, from) < 0)) return { note: unknownColumnsOf(names) };
  run.record({ type: "arranged", table: run.state.tables.indexOf(table), columns });
  return { note: report(table, whole, { pages: 0, nearby: [] }) };
}

async function load(run: RunContext, { parts }: Table): Promise<WholeTable> {
  return wholeTableOf(await loadParts(parts, (id) => run.journal.file(id)));
}

function report(table: Table, whole: WholeTable, circumstances: Omit<Circumstances, "leftOut">): string {
  const choice = table.recipe.columns ?? defaultChoice(whole.columns);
  const names = whole.columns.map(({ name }) => name);
  const chosen = choice.map(({ from }) => placeOfColumn(names, from));
  const leftOut = names.filter((_, at) => !chosen.includes(at));
  return reportOf(table, arrange(whole, choice), { ...circumstances, leftOut });
}

/** Pages that overlap give more rows than the page's own total, and as many that equal another. */
function hasDoubles({ rows: count, declared = Infinity }: Table, { rows }: WholeTable): boolean {
  return count > declared && rows.length - new Set(rows.map(rowKey)).size >= count - declared;
}

/** Adds the columns that a table has only while some row has a group, a note or a label. */
function withOccasional(names: string[]): string[] {
  return [...names, ...BANNER_NAMES, ...names.map(labelColumnOf)];
}

/** A list has a column only while some item has that field, so it may lack a few. So may a table lack its notes. */
function lacksChosen({ columns, rows }: WholeTable, { role, columns: choice = [] }: Recipe): boolean {
  const names = withOccasional(columns.map(({ name }) => name));
  const { length } = choice.filter(({ from }) => placeOfColumn(names, from) < 0);
  return rows.length > 0 && length > 0 && (role !== "list" || length >= choice.length / 2);
}

async function choose(
  run: RunContext,
  { wish, options }: Extract<ExtractRequest, { wish: unknown }>,
): Promise<{ recipe: Recipe; twin?: number } | ToolResult> {
  const surveyed = await survey(run);
  const [table, other] = chooseByDescription(surveyed.tables, wish);
  if (!table || other) return { note: choicesOf(surveyed) };
  const { role, name, headers, shape } = table;
  const known = withOccasional(headers);
  const isUnknown = ({ from }: ColumnChoice[number]): boolean => placeOfColumn(known, from) < 0;
  // The columns of a wide grid are all known only once it has been read.
  if (options.columns?.some(isUnknown) && !table.wide) return { note: unknownColumnsOf(headers) };
  const recipe = { role, name, headers, shape, ...options };
  // A search by shape also finds the lists that are too short to have been offered.
  const { tables } = role === "list" ? await survey(run, { role, shape }) : surveyed;
  const twins = fitting(tables, recipe);
  const twin = twins.findIndex(({ document, handle }) => document === table.document && handle === table.handle);
  return { recipe, twin: twins.length > 1 ? twin : undefined };
}

/** Finds the recipe's table, and never guesses between tables. It gives nothing if it has asked for a frame's site. */
async function follow(run: RunContext, recipe: Recipe): Promise<{ recipe: Recipe } | undefined> {
  const named = run.state.replay ? sitesOf(run.state.replay.routine) : [];
  const look = async (): Promise<{ fits: FoundTable[]; site?: string } | undefined> => {
    const { tables, withheld } = await survey(run, { role: recipe.role, shape: recipe.shape });
    const fits = fitting(tables, recipe);
    if (fits.length >= (recipe.twin?.of ?? 1)) return { fits };
    const site = withheld.find((each) => named.includes(each) && isUnasked(run, each));
    return site ? { fits, site } : undefined;
  };
  const { fits = [], site } = (await poll(run, APPEARING_MS, look)) ?? {};
  if (site) return void run.waitFor({ kind: "site", site });
  if (placeAmong(fits, recipe) !== undefined) return { recipe };
  throw new Refusal(
    msg(fits.length ? "tableSeveral" : "tableNone", { role: recipe.role, text: JSON.stringify(recipe.headers) }),
  );
}
