import { english } from "../base/english.ts";
import { Refusal } from "../base/errors.ts";
import { type Message, msg } from "../base/message.ts";
import type { FoundTable } from "../ports/table-reader.ts";
import { passes } from "../run/act.ts";
import type { RunContext } from "../run/context.ts";
import { proposeTool } from "../run/propose.ts";
import type { ToolResult } from "../run/tool.ts";
import type { Extraction, Recipe, Table } from "../schema/table.ts";
import type { OpenCall } from "../state/state.ts";
import { loadParts, sheetOf } from "./assemble.ts";
import { chooseByDescription, fitting } from "./choose.ts";
import { poll, survey } from "./finder.ts";
import { Gatherer } from "./gather.ts";
import { choicesOf, reportOf } from "./report.ts";

const APPEARING_MS = 10_000;

/** The model's words for a table, or the recipe of an earlier run. */
export type ExtractRequest = { append: boolean } & (
  | { wish: string | null; options: Pick<Recipe, "allPages" | "next" | "mostRows"> }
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
    if ("note" in chosen) return chosen;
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
  run.record({ type: "gathered", stop });
  const table = run.state.tables[extraction.table] as Table;
  const sheet = sheetOf(await loadParts(table.parts, (id) => run.journal.file(id)));
  const note = reportOf(table, sheet, extraction.pages.length, gatherer.nearby, english(reason));
  return { note, replay: { recipe: table.recipe, append: request.append } };
}

async function choose(
  run: RunContext,
  { wish, options }: Extract<ExtractRequest, { wish: unknown }>,
): Promise<{ recipe: Recipe; twin?: number } | ToolResult> {
  const surveyed = await survey(run);
  const [table, other] = chooseByDescription(surveyed.tables, wish);
  if (!table || other) return { note: choicesOf(surveyed) };
  const { role, name, headers, shape } = table;
  const recipe = { role, name, headers, shape, ...options };
  const twins = fitting(surveyed.tables, recipe);
  return { recipe, twin: twins.length > 1 ? twins.indexOf(table) : undefined };
}

/** Finds the recipe's table, and never guesses between tables. */
async function follow(run: RunContext, recipe: Recipe): Promise<{ recipe: Recipe }> {
  const look = async (): Promise<FoundTable[] | undefined> => {
    const fits = fitting((await survey(run, { role: recipe.role, shape: recipe.shape })).tables, recipe);
    return fits.length ? fits : undefined;
  };
  const { length } = (await poll(run, APPEARING_MS, look)) ?? [];
  if (length === 1) return { recipe };
  throw new Refusal(
    msg(length ? "tableSeveral" : "tableNone", { role: recipe.role, text: JSON.stringify(recipe.headers) }),
  );
}
