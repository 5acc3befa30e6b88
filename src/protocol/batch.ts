// The commands of `ui.ts` for batches and schedules.

import { z } from "../base/zod.ts";
import { type BatchView, NewBatch, NewRow, type Row, RowStatus } from "../schema/batch.ts";
import { RunConfig } from "../schema/log.ts";
import { NewSchedule, type Schedule } from "../schema/schedule.ts";

const batch = z.object({ batchId: z.string() });
const index = z.int().nonnegative();
const schedule = z.object({ id: z.string() });

export const batchCommands = {
  /** Gives the id of a batch to which `total` rows must be added before it can start. */
  createBatch: NewBatch,
  addRows: batch.extend({ rows: z.array(NewRow) }),
  /** Newest first. */
  batches: z.object({}),
  batchForTab: z.object({ tabId: z.number() }),
  /** `read` lets a batch that is `inStep` commit the row at that index. */
  batch: batch.extend({ read: index.optional() }),
  batchRows: batch.extend({ from: index, limit: z.int().positive(), status: RowStatus.optional() }),
  /** Also resumes. */
  startBatch: batch.extend({
    tabId: z.number().optional(),
    options: RunConfig.partial().optional(),
    inStep: z.boolean().optional(),
  }),
  pauseBatch: batch,
  /** The rows with a status, or at these indexes, are to be sent again. */
  resendRows: batch.extend({ which: z.union([RowStatus, z.array(index)]) }),
  /** An unknown row did arrive. */
  confirmRow: batch.extend({ index }),
  removeBatch: batch,

  schedules: z.object({}),
  addSchedule: NewSchedule,
  switchSchedule: schedule.extend({ on: z.boolean() }),
  runSchedule: schedule,
  removeSchedule: schedule,
  /** No schedule runs until the browser starts again, since this one will close in the middle of it. */
  holdSchedules: z.object({}),
};

export interface BatchReplies {
  createBatch: string;
  batches: BatchView[];
  batchForTab: string | null;
  batch: BatchView;
  batchRows: Row[];
  schedules: Schedule[];
}
