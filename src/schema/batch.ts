// A batch is a routine and the rows of one file. These records are stored as they stand.

import type { Message } from "../base/message.ts";
import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { MOST_ROWS } from "./file-limits.ts";
import type { RunConfig } from "./log.ts";
import type { PreApprovals } from "./replay.ts";
import { Routine } from "./routine.ts";

/** "skipped": done before this batch. "failed": nothing was sent. "unknown": it may have arrived. */
export const RowStatus = z.enum(["not started", "done", "skipped", "failed", "unknown"]);
export type RowStatus = z.infer<typeof RowStatus>;

export type Counts = Record<RowStatus, number>;
export type Extracted = Record<string, string>[];

export const NewRow = z.object({
  /** As a spreadsheet program numbers it. */
  number: z.int(),
  cells: z.array(z.string()),
  /** In the order of the routine's parameters. Once stored, a row has `HIDDEN` for a secret, here and in its cells. */
  values: z.array(z.string()),
  key: z.string(),
  /** The key of its values as they are spelled, where that differs. An older ledger knows the row by it. */
  spelledKey: z.string().optional(),
  /** The status that follows from the file alone, as when a value is invalid or the file holds earlier results. */
  status: RowStatus.exclude(["done"]),
  reason: MessageSchema.optional(),
});
export type NewRow = z.infer<typeof NewRow>;

export interface Row extends Omit<NewRow, "status"> {
  batch: string;
  index: number;
  status: RowStatus;
  extracted?: Extracted;
  /** The stamp of the ledger's entry from which the status comes. */
  stamp?: string;
  /** The user wants the row sent again, although the ledger has an entry for it. This is that entry's stamp. */
  overrules?: string;
}

export interface LedgerEntry {
  /** "sent" is written before the commit, and becomes "done" only once the row is known to have arrived. */
  state: "sent" | "done";
  /** It is new at each change, so that a user's decision to send again holds only for the entry that they saw. */
  stamp: string;
  at: number;
  extracted?: Extracted;
}

export const NewBatch = z.object({
  routine: Routine,
  /** In place of the routine's start page. */
  url: Routine.shape.start,
  file: z.string(),
  headers: z.array(z.string()),
  total: z.int().min(1).max(MOST_ROWS),
});
export type NewBatch = z.infer<typeof NewBatch>;

/** "stopped": a row's run was stopped or declined. "trouble": rows keep going wrong, or none can start. */
export type Halt = { cause: "user" | "stopped" | "restart" | "login" } | { cause: "trouble"; reason: Message };

export interface Batch extends NewBatch {
  id: string;
  createdAt: number;
  status: "ready" | "running" | "paused" | "finished";
  halt?: Halt;
  counts: Counts;
  /** What the user has approved, for this copy of the routine and these rows. */
  standing?: PreApprovals;
  msPerRow?: number;
  /** How it was last started. */
  launch?: Launch;
}

export interface Launch {
  session: string;
  tabId: number;
  /** The tab was opened for the batch, and closes when that is finished. */
  ownsTab: boolean;
  options?: Partial<RunConfig>;
  /** No row is committed until the starter has read the results of those before it. */
  inStep?: boolean;
}

/** A batch as the extension's pages see it. The row under way counts as not started. */
export interface BatchView extends Omit<Batch, "launch"> {
  /** `waiting`: its run needs the user. */
  current?: { index: number; number: number; runId?: string; waiting: boolean };
  /** A pause is waiting for the row under way. */
  pausing: boolean;
}

export const NO_ROWS: Counts = { "not started": 0, done: 0, skipped: 0, failed: 0, unknown: 0 };
