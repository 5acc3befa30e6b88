// An export can be larger than any message, so this page works on the database itself and then tells the background.

import browser from "webextension-polyfill";
import { reasonOf } from "../../src/base/message.ts";
import { connectionOf } from "../../src/providers/descriptors.ts";
import type { RunSummary } from "../../src/schema/log.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { ledgerEntriesToStore } from "../../src/store/archive/batches.ts";
import { changesBetween, grantsLeftOut, type SettingChange, unreadableRules } from "../../src/store/archive/changes.ts";
import { exportArchive } from "../../src/store/archive/export.ts";
import { ARCHIVE_LIMIT_BYTES, ImportProblem } from "../../src/store/archive/format.ts";
import { importArchive } from "../../src/store/archive/import.ts";
import { type ArchiveContents, readArchive } from "../../src/store/archive/read.ts";
import { type Database, HISTORY_LIMIT_BYTES, openDatabase } from "../../src/store/database.ts";
import { SPOOL_ALARM, SPOOL_MINUTES, spool } from "../../src/store/spool.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import { formatBytes } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { fill, t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";

/** The contents of a file that this browser doesn't have yet. */
export interface ImportOffer extends ArchiveContents {
  fileName: string;
  /** How many of the file's runs are already stored. */
  known: number;
  /** How many of the file's routines, schedules and batches are already stored. */
  knownOthers: number;
  /** A schedule in the file may name one of these. */
  ownRoutines: Routine[];
  overLimit: boolean;
  changes: SettingChange[];
  grants: string[];
  unreadableRules: string[];
}

export function archiveOf(runId: string): Promise<Blob> {
  const headers = { "content-type": "application/json" };
  return withDatabase((database) => new Response(exportArchive(database, runId), { headers }).blob());
}

export async function downloadArchive(): Promise<void> {
  const name = `tabhand-${new Date().toISOString().slice(0, 10)}.json`;
  await browser.alarms.create(SPOOL_ALARM, { delayInMinutes: SPOOL_MINUTES });
  const file = await withDatabase((database) => spool(exportArchive(database), name)).catch((cause: unknown) => {
    if (cause instanceof ImportProblem) explain(cause);
    throw new Error(t("export_failed", { detail: notice(reasonOf(cause)) }), { cause });
  });
  download(file, name);
}

export async function openArchive(file: File, onProgress: (part: number) => void): Promise<ImportOffer> {
  const archive = await readArchive(file, onProgress).catch(explain);
  const [{ settings }, own, ownRoutines, ownSchedules, ownBatches, ledger] = await Promise.all([
    ask("profile", {}),
    ask("runs", {}),
    ask("routines", {}),
    ask("schedules", {}),
    ask("batches", {}),
    withDatabase((database) => ledgerEntriesToStore(database, archive.ledger)),
  ]);
  const routines = archive.routines.filter((routine) => isNew(routine, ownRoutines));
  const schedules = archive.schedules.filter((schedule) => isNew(schedule, ownSchedules));
  const batches = archive.batches.filter(({ batch }) => isNew(batch, ownBatches));
  const ids = new Set(own.map(({ id }) => id));
  const runs = archive.runs.filter(({ summary }) => !ids.has(summary.id));
  return {
    fileName: file.name,
    runs,
    known: archive.runs.length - runs.length,
    routines,
    schedules,
    batches,
    ledger,
    keySchemes: archive.keySchemes,
    ownRoutines,
    knownOthers:
      [...archive.routines, ...archive.schedules, ...archive.batches].length -
      [...routines, ...schedules, ...batches].length,
    overLimit: sizeOf([...own, ...runs.map(({ summary }) => summary)]) > HISTORY_LIMIT_BYTES,
    changes: archive.settings ? changesBetween(settings, archive.settings, connectionOf) : [],
    grants: archive.settings ? grantsLeftOut(settings, archive.settings) : [],
    unreadableRules: archive.settings ? unreadableRules(archive.settings) : [],
  };
}

/** Returns how many runs were added. */
export async function acceptOffer(offer: ImportOffer, changes: SettingChange[]): Promise<number> {
  const added = await withDatabase((database) => importArchive(database, offer, changes)).catch((cause: unknown) => {
    throw new Error(t("import_failed", { detail: notice(reasonOf(cause)) }), { cause });
  });
  await ask("reload", {});
  return added;
}

const isNew = ({ id }: { id: string }, own: { id: string }[]): boolean => !own.some((each) => each.id === id);

const sizeOf = (runs: RunSummary[]): number => runs.reduce((sum, run) => sum + run.logBytes + run.shotBytes, 0);

async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDatabase();
  return work(database).finally(() => database.close());
}

function explain(cause: unknown): never {
  if (!(cause instanceof ImportProblem)) throw cause;
  const values = { limit: formatBytes(ARCHIVE_LIMIT_BYTES), detail: oneLine(cause.message, 160) };
  throw new Error(fill(`refusal_${cause.reason}`, values).join(""), { cause });
}
