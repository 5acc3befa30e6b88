// A batch is a routine and the rows of one file. These records are stored as they stand.

import type { Message } from "../base/message.ts";
import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { MOST_ROWS } from "./file-limits.ts";
import type { RunConfig } from "./log.ts";
import { Pass, type PassName } from "./pass.ts";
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
  /** The keys that the row had under the routine's earlier parameters. */
  earlierKeys: z.array(z.string()).optional(),
  /** The one earlier key that the first release stored: that of the values as they are spelled. */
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
  /** The passes of its loops that have sent something, or were about to. */
  passes?: Pass[];
  /** The stamp of the ledger's entry from which the status comes. */
  stamp?: string;
  /** The user wants the row sent again, although the ledger has an entry for it. This is that entry's stamp. */
  overrules?: string;
}

export const LedgerEntry = z.object({
  /**
   * "sent" is written before the commit, and becomes "done" only once the row is known to have arrived. "partial":
   * nothing was sent but the `passes` of a loop, so the row may go on with the other records.
   */
  state: z.enum(["sent", "done", "partial"]),
  passes: z.array(Pass).optional(),
  /** It is new at each change, so that a user's decision to send again holds only for the entry that they saw. */
  stamp: z.string(),
  at: z.number(),
  extracted: z.array(z.record(z.string(), z.string())).optional(),
  /** Why a row that was sent is unknown, with the site's own words. */
  reason: MessageSchema.optional(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

export const NewBatch = z.object({
  routine: Routine,
  /** In place of the routine's start page. */
  url: Routine.shape.start,
  file: z.string(),
  headers: z.array(z.string()),
  /** For each parameter, the index of the column that fills it, or null if all rows have one value. */
  columns: z.array(z.int().nonnegative().nullable()).optional(),
  total: z.int().min(1).max(MOST_ROWS),
  /** The prefixes of the ledger keys with which its rows can be compared, beginning with that of their own keys. */
  prefixes: z.array(z.string()).optional(),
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
  /** The routine has sent this many rows that can't be compared with these. The batch waits for the user's word. */
  unmatched?: { count: number; prefixes: string[] };
  /** The prefixes of the unmatched rows that the user has accepted. */
  accepted?: string[];
  /** What the user has approved, for this copy of the routine and these rows. */
  standing?: PreApprovals;
  /** The routine as it was edited since. The batch goes over to it at its next start. */
  mended?: Routine;
  msPerRow?: number;
  /** Where its downloads go, inside the browser's folder for downloads. */
  downloadFolder?: string;
  /** How it was last started. */
  launch?: Launch;
}

export interface Launch {
  session: string;
  tabId: number;
  /** The tab was opened for the batch, and closes when that is finished. */
  ownsTab: boolean;
  options?: Partial<RunConfig>;
  /** No row is committed until the starter has cleared it. */
  inStep?: boolean;
}

export interface RowClaims {
  /** The pass that is about to commit. Without one, it is the row itself. */
  pass?: PassName;
  passes: Pass[];
}

/** A batch as the extension's pages see it. The row under way counts as not started. */
export interface BatchView extends Omit<Batch, "launch"> {
  /** `waiting`: its run needs the user. `uncleared`: it is about to commit, and waits for the starter to clear it. */
  current?: { index: number; number: number; runId?: string; waiting: boolean; uncleared: boolean } & RowClaims;
  /** A pause is waiting for the row under way. */
  pausing: boolean;
}

export const NO_ROWS: Counts = { "not started": 0, done: 0, skipped: 0, failed: 0, unknown: 0 };
