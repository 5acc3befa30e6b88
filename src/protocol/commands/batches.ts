import { z } from "../../base/zod.ts";
import { type BatchView, LedgerEntry, NewBatch, NewRow, type Row, RowStatus } from "../../schema/batch.ts";
import { KeyScheme, type LedgerOutline } from "../../schema/key-scheme.ts";
import { RunConfig } from "../../schema/log.ts";
import { Pass } from "../../schema/pass.ts";
import { type ClientContext, command, none, returns, USER } from "./command.ts";

const batch = z.object({ batchId: z.string() });
const routine = KeyScheme.pick({ routineId: true });
const index = z.int().nonnegative();
const OWN_BATCH = {
  ...USER,
  client: ({ batchId }: { batchId: string }, { batchIds }: ClientContext) => batchIds.has(batchId),
};

export const batchCommands = {
  ledgerOutline: command({
    params: routine,
    reply: returns<LedgerOutline>(),
    repeatable: true,
    roles: { ...USER, client: true },
  }),
  /** A client may not mark rows as sent in the user's own ledger. */
  addToLedger: command({
    params: routine.extend({ schemes: z.array(KeyScheme), entries: z.array(z.tuple([z.string(), LedgerEntry])) }),
    repeatable: true,
    roles: { ...USER, client: ({ entries }, { isLaunched }) => isLaunched || !entries.length },
  }),
  /** Gives the id of a batch to which `total` rows must be added before it can start. */
  createBatch: command({ params: NewBatch, reply: returns<string>(), roles: { ...USER, client: true } }),
  addRows: command({ params: batch.extend({ rows: z.array(NewRow) }), roles: OWN_BATCH }),
  /** Newest first. */
  batches: command({ params: none, reply: returns<BatchView[]>(), roles: USER }),
  batchForTab: command({ params: z.object({ tabId: z.number() }), reply: returns<string | null>(), roles: USER }),
  /** `cleared` is the index of a row that may now be sent, or whose `pass` may. See `startBatch`. */
  batch: command({
    params: batch.extend({ cleared: index.optional(), pass: Pass.pick({ loop: true, record: true }).optional() }),
    reply: returns<BatchView>(),
    repeatable: true,
    roles: OWN_BATCH,
  }),
  batchRows: command({
    params: batch.extend({ from: index, limit: z.int().positive(), status: RowStatus.optional() }),
    reply: returns<Row[]>(),
    repeatable: true,
    roles: OWN_BATCH,
  }),
  /** Starts or resumes a batch. With `inStep`, no row is sent until the starter has cleared it. */
  startBatch: command({
    params: batch.extend({
      tabId: z.number().optional(),
      options: RunConfig.partial().optional(),
      inStep: z.boolean().optional(),
    }),
    repeatable: true,
    roles: OWN_BATCH,
  }),
  pauseBatch: command({ params: batch, repeatable: true, roles: OWN_BATCH }),
  /** Marks the rows with a status, or at these indexes, to be sent again. */
  resendRows: command({ params: batch.extend({ which: z.union([RowStatus, z.array(index)]) }), roles: OWN_BATCH }),
  /** The user has checked that a row with the status "unknown" did arrive. */
  confirmRow: command({ params: batch.extend({ index }), roles: USER }),
  /** The user wants the batch to run, although it may repeat rows that the ledger can't compare with its own. */
  acceptUnmatched: command({ params: batch, roles: OWN_BATCH }),
  removeBatch: command({ params: batch, roles: OWN_BATCH }),
};
