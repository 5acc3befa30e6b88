import { z } from "../../base/zod.ts";
import { type BatchView, NewBatch, NewRow, type Row, RowStatus } from "../../schema/batch.ts";
import { RunConfig } from "../../schema/log.ts";
import { command, none, returns, USER } from "./command.ts";

const batch = z.object({ batchId: z.string() });
const index = z.int().nonnegative();

export const batchCommands = {
  /** Gives the id of a batch to which `total` rows must be added before it can start. */
  createBatch: command({ params: NewBatch, reply: returns<string>(), roles: USER }),
  addRows: command({ params: batch.extend({ rows: z.array(NewRow) }), roles: USER }),
  /** Newest first. */
  batches: command({ params: none, reply: returns<BatchView[]>(), roles: USER }),
  batchForTab: command({ params: z.object({ tabId: z.number() }), reply: returns<string | null>(), roles: USER }),
  /** `read` is the number of rows whose results the sender has read. See `startBatch`. */
  batch: command({
    params: batch.extend({ read: index.optional() }),
    reply: returns<BatchView>(),
    repeatable: true,
    roles: USER,
  }),
  batchRows: command({
    params: batch.extend({ from: index, limit: z.int().positive(), status: RowStatus.optional() }),
    reply: returns<Row[]>(),
    repeatable: true,
    roles: USER,
  }),
  /** Starts or resumes a batch. With `inStep`, no row is sent until the results of all earlier rows have been read. */
  startBatch: command({
    params: batch.extend({
      tabId: z.number().optional(),
      options: RunConfig.partial().optional(),
      inStep: z.boolean().optional(),
    }),
    repeatable: true,
    roles: USER,
  }),
  pauseBatch: command({ params: batch, repeatable: true, roles: USER }),
  /** Marks the rows with a status, or at these indexes, to be sent again. */
  resendRows: command({ params: batch.extend({ which: z.union([RowStatus, z.array(index)]) }), roles: USER }),
  /** The user has checked that a row with the status "unknown" did arrive. */
  confirmRow: command({ params: batch.extend({ index }), roles: USER }),
  removeBatch: command({ params: batch, roles: USER }),
};
