import { sleep } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { tableCommands } from "../../../src/protocol/commands/tables.ts";
import type { ColumnChoice } from "../../../src/schema/table.ts";
import { fold } from "../../../src/state/fold.ts";
import { loadParts } from "../../../src/tables/assemble.ts";
import { arrange, type WholeTable, wholeTableOf } from "../../../src/tables/columns.ts";
import { copyPointedTable, pointAtTable } from "../../services/copy-table.ts";
import type { Services } from "../services.ts";
import type { FromInPage, Handlers } from "./handlers.ts";
import { entriesOf } from "./runs.ts";

/** A page that can't be pointed in says so within this time. */
const REFUSAL_MS = 300;

export const tableHandlers: Handlers<typeof tableCommands> = {
  async table({ most, ...place }, services) {
    const { whole, choice } = await load(place, services, most);
    const { headers, rows } = arrange(whole, choice);
    return { headers, rows: rows.slice(0, most) };
  },
  tableColumns: async (place, services) => (await load(place, services)).whole.columns,
  async arrangeTable({ runId, index, columns }, services) {
    const { run } = await services.serially(() => services.runs.load(runId));
    if (!run.state.tables[index]) throw new MessageError(msg("noSuchTable"));
    run.journal.record({ type: "arranged", table: index, columns });
    await run.journal.saved();
  },
  // The toolbar popup has to close before the user can point, so the reply doesn't wait for that.
  pointAtTable: ({ tabId }, services) =>
    Promise.race([pointAtTable(tabId, services), sleep(REFUSAL_MS)]).then(() => undefined),
  copyTable: async (choices, services, from) =>
    void (await copyPointedTable((from as FromInPage).popup, choices, services)),
};

async function load(
  { runId, index }: { runId: string; index: number },
  services: Services,
  mostRows?: number,
): Promise<{ whole: WholeTable; choice?: ColumnChoice }> {
  const table = fold(await entriesOf(services, runId, 0)).tables[index];
  if (!table) throw new MessageError(msg("noSuchTable"));
  const file = (id: string): Promise<Blob | undefined> =>
    services.runs.live.get(runId)?.run.journal.file(id) ?? services.runs.store.file(runId, id);
  return { whole: wholeTableOf(await loadParts(table.parts, file, mostRows)), choice: table.recipe.columns };
}
