// An export is one JSON object: { "tabhandExport": VERSION, "settings": {…}, "runs": […] }, with five more lists:
// "routines", "schedules", "batches", "ledger" and "keySchemes".

import { z } from "../../base/zod.ts";
import { Entry } from "../../schema/log.ts";
import { NewSchedule } from "../../schema/schedule.ts";
import { Part } from "../../schema/table.ts";
import type { Shot } from "../../schema/turn.ts";

/** The key that marks a file as ours. Its value is the format version. */
export const FORMAT_KEY = "tabhandExport";

/** This limit leaves room for a full history, whose screenshots grow by a third in base64. */
export const ARCHIVE_LIMIT_BYTES = 1_000_000_000;

export const Id = z.string().regex(/^[\w-]{1,64}$/);
/** The upper bound is the last time that a `Date` can hold. */
export const Time = z.number().min(0).max(8.64e15);

/** An exported schedule has no next time, so it is switched off when it is imported. */
export const ArchivedSchedule = NewSchedule.extend({ id: Id, createdAt: Time });

export const ArchivedRun = z.object({
  id: Id,
  entries: z.array(Entry),
  /** Data URLs, by id. A screenshot that history no longer held is missing. */
  shots: z.record(z.string(), z.string()),
  /** The rows of its tables, by id. Attached files are never exported. */
  parts: z.record(z.string(), Part).optional(),
});
export type ArchivedRun = z.infer<typeof ArchivedRun>;

export type ImportProblemReason =
  "oversized" | "tooMuch" | "encoding" | "foreign" | "newer" | "older" | "syntax" | "damaged";

/** Why a file was not read or written. The interface has a sentence for each reason; the message says where. */
export class ImportProblem extends Error {
  constructor(
    readonly reason: ImportProblemReason,
    detail = "",
  ) {
    super(detail);
  }
}

/** Each screenshot that a log refers to, once. */
export function shotsOf(entries: readonly Entry[]): Shot[] {
  const shots = entries.flatMap((entry) => ("observation" in entry && entry.observation?.shot) || []);
  return [...new Map(shots.map((shot) => [shot.id, shot])).values()];
}

/** Each part of a table that a log refers to. */
export function partsOf(entries: readonly Entry[]): { id: string; rows: number }[] {
  return entries.flatMap((entry) => (entry.type === "gathered" && entry.part) || []);
}
