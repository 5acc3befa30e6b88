import { z } from "../../base/zod.ts";
import type { NamedColumn } from "../../schema/table.ts";
import { ColumnChoice } from "../../schema/table.ts";
import type { Sheet } from "../../sheets/write.ts";
import { command, type InPageContext, isClientsRun, returns, USER } from "./command.ts";

const table = z.object({ runId: z.string(), index: z.int().nonnegative() });
const OWN_RUN = { ...USER, inPage: ({ runId }: { runId: string }, popup: InPageContext) => runId === popup.runId };

export const tableCommands = {
  /** Gives the rows of the run's table at `index`. `most` limits their number. */
  table: command({
    params: table.extend({ most: z.int().positive().optional() }),
    reply: returns<Sheet>(),
    repeatable: true,
    roles: { ...OWN_RUN, client: isClientsRun },
  }),
  /** Gives all of that table's columns, also those that its files leave out. */
  tableColumns: command({ params: table, reply: returns<NamedColumn[]>(), repeatable: true, roles: OWN_RUN }),
  arrangeTable: command({ params: table.extend({ columns: ColumnChoice }), repeatable: true, roles: OWN_RUN }),
  /** Has the user point at a table in the tab. The in-page popup then opens with its preview. */
  pointAtTable: command({
    params: z.object({ tabId: z.number() }),
    roles: { ...USER, inPage: ({ tabId }, popup) => tabId === popup.tabId },
  }),
  /** Copies the table that the in-page popup shows the preview of. */
  copyTable: command({
    params: z.object({ allPages: z.boolean(), columns: ColumnChoice.optional() }),
    roles: { inPage: true },
  }),
};
