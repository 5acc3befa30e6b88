import { sleep } from "../base/async.ts";
import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { FoundTable, TableSurvey } from "../ports/table-reader.ts";
import type { Sought } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import { mayShow } from "../run/disclose.ts";
import type { Recipe } from "../schema/table.ts";
import { fitting, placeAmong } from "./choose.ts";
import { redactSighting } from "./redact.ts";

const POLL_MS = 100;
/** How long rows are waited for while the page shows that it is at work on them. */
export const LONGEST_WAIT_MS = 30_000;

/** The tables of the sites that the user allows, described without secrets. */
export async function survey(run: RunContext, like?: Sought): Promise<TableSurvey> {
  const { tables, withheld } = await run.computer.tables.find((url) => mayShow(run, url), like);
  return { tables: tables.map((table) => redactSighting(table, run.redactor)), withheld };
}

/** Asks until there is an answer or the time is up. */
export async function poll<Answer>(
  { signal }: RunContext,
  ms: number,
  ask: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  const deadline = performance.now() + ms;
  for (;;) {
    const answer = await ask();
    if (answer !== undefined || performance.now() >= deadline) return answer;
    await sleep(POLL_MS, signal);
  }
}

/** Keeps track of one table while its pages are turned. */
export class TableFinder {
  #found?: FoundTable;

  constructor(
    private readonly run: RunContext,
    private readonly recipe: Recipe,
    private readonly twin?: number,
  ) {}

  /**
   * Calls `ask` with the table, which is found again if the page replaced it. Returns null if the table is not there.
   */
  async with<Reply>(ask: (table: FoundTable) => Promise<Reply | null>): Promise<Reply | null> {
    this.run.signal.throwIfAborted();
    if (this.#found?.sites.some((site) => !mayShow(this.run, site))) throw new Refusal(msg("tableBlocked"));
    const reply = this.#found ? await ask(this.#found) : null;
    if (reply !== null) return reply;
    const { role, shape } = this.recipe;
    const fits = fitting((await survey(this.run, { role, shape })).tables, this.recipe);
    this.#found = fits[this.twin ?? placeAmong(fits, this.recipe) ?? -1];
    return this.#found ? ask(this.#found) : null;
  }
}
