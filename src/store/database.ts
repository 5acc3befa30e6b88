import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { Batch, LedgerEntry, Row, RowStatus } from "../schema/batch.ts";
import type { KeyScheme } from "../schema/key-scheme.ts";
import type { Entry, RunSummary } from "../schema/log.ts";
import type { Routine } from "../schema/routine.ts";
import type { Schedule } from "../schema/schedule.ts";
import type { Secret, Settings } from "../schema/settings.ts";
import { recordUnsaltedSchemes } from "./key-schemes.ts";
import { scrubDatabase } from "./scrub.ts";

/** The version of everything stored and exported. Raising it needs a migration, and a fixture of the old one. */
export const FORMAT_VERSION = 3;

/** The format of the first release. Anything older is refused and left as it is. */
export const OLDEST_FORMAT = 2;

/** Above this size the oldest screenshots of ended runs are deleted, and then the oldest ended runs. */
export const HISTORY_LIMIT_BYTES = 500_000_000;

interface DatabaseSchema extends DBSchema {
  /** Only what the user has changed; the rest are the release's defaults. */
  settings: { key: "settings"; value: Partial<Settings> };
  /** Whether outside programs may work in this browser, and which. It is never exported, so no file can let one in. */
  clients: { key: "access"; value: { on: boolean; allowed: string[] } };
  /** API keys, by provider. */
  keys: { key: string; value: string };
  secrets: { key: [site: string, name: string]; value: Secret };
  runs: { key: string; value: RunSummary };
  entries: { key: [runId: string, index: number]; value: Entry };
  shots: { key: [runId: string, id: string]; value: Blob };
  /** A run's attachments and the rows of its tables. The files that a batch was given lie under its id and their paths. */
  files: { key: [runId: string, id: string]; value: Blob };
  batches: { key: string; value: Batch };
  rows: { key: [batchId: string, index: number]; value: Row; indexes: { status: [string, RowStatus, number] } };
  /** Records which rows were sent. An entry outlasts its batch and its routine. */
  ledger: { key: [routineId: string, rowKey: string]; value: LedgerEntry };
  keySchemes: { key: [routineId: string, id: string]; value: KeyScheme };
  schedules: { key: string; value: Schedule };
  /** The passwords and card numbers among a schedule's values, by its id. Like `secrets`, they are never exported. */
  scheduleSecrets: { key: string; value: Record<string, string> };
  routines: { key: string; value: Routine };
}

export type Database = IDBPDatabase<DatabaseSchema>;
export type Upgrade = IDBPTransaction<DatabaseSchema, StoreNames<DatabaseSchema>[], "versionchange">;

/**
 * Each step leads to the format beside it. The browser runs the steps that are due in one transaction, so an upgrade
 * either completes or is undone.
 */
const UPGRADES: [format: number, step: (database: Database, upgrade: Upgrade) => void | Promise<void>][] = [
  [OLDEST_FORMAT, createStores],
  [3, toFormat3],
];

function createStores(database: Database): void {
  for (const name of ["settings", "keys", "entries", "shots"] as const) database.createObjectStore(name);
  database.createObjectStore("secrets", { keyPath: ["site", "name"] });
  database.createObjectStore("runs", { keyPath: "id" });
  database.createObjectStore("files");
  database.createObjectStore("batches", { keyPath: "id" });
  database
    .createObjectStore("rows", { keyPath: ["batch", "index"] })
    .createIndex("status", ["batch", "status", "index"]);
  database.createObjectStore("ledger");
  database.createObjectStore("schedules", { keyPath: "id" });
  database.createObjectStore("routines", { keyPath: "id" });
}

/** This may await only the upgrade's own requests, because the browser commits a transaction that is left idle. */
async function toFormat3(database: Database, upgrade: Upgrade): Promise<void> {
  database.createObjectStore("clients");
  database.createObjectStore("scheduleSecrets");
  database.createObjectStore("keySchemes", { keyPath: ["routineId", "id"] });
  await recordUnsaltedSchemes(upgrade);
  await scrubDatabase(upgrade);
}

/** The extension's own database, which content scripts can't open. */
export async function openDatabase(): Promise<Database> {
  let isTooOld = false;
  try {
    const database = await openDB<DatabaseSchema>("tabhand", FORMAT_VERSION, {
      async upgrade(opened, from, _to, upgrade) {
        // `openDB` itself reports a failed upgrade.
        upgrade.done.catch(() => {});
        // The version is 0 where there is no database yet.
        isTooOld = from > 0 && from < OLDEST_FORMAT;
        if (isTooOld) return upgrade.abort();
        try {
          for (const [format, step] of UPGRADES) if (format > from) await step(opened, upgrade);
        } catch (error) {
          console.error(error);
          if (!upgrade.error) upgrade.abort();
        }
      },
      blocking: () => database.close(),
    });
    return database;
  } catch (cause) {
    if (isTooOld)
      throw new MessageError(msg("olderData"), {
        cause,
      });
    if ((cause as Error).name !== "VersionError") throw cause;
    throw new MessageError(msg("newerData"), { cause });
  }
}

/** Every key of `entries`, `shots` or `files` that belongs to a run. An array sorts after all numbers and strings. */
export function keysOfRun(runId: string): IDBKeyRange {
  return IDBKeyRange.bound([runId], [runId, []]);
}
