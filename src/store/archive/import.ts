import { DEFAULT_SETTINGS, type Settings } from "../../schema/settings.ts";
import type { Database } from "../database.ts";
import { shouldStoreEntry } from "./batches.ts";
import type { SettingChange } from "./changes.ts";
import type { ArchiveContents } from "./read.ts";

/**
 * Stores the whole archive or, if anything fails, nothing. Existing records stay as they are. Returns the number of new
 * runs.
 */
export async function importArchive(
  database: Database,
  { runs, routines, schedules, batches, ledger, keySchemes }: ArchiveContents,
  changes: SettingChange[],
): Promise<number> {
  const transaction = database.transaction(
    [
      "settings",
      "runs",
      "entries",
      "shots",
      "files",
      "routines",
      "schedules",
      "batches",
      "rows",
      "ledger",
      "keySchemes",
    ],
    "readwrite",
  );
  const store = transaction.objectStore.bind(transaction);

  async function write(): Promise<number> {
    const known = new Set(await store("runs").getAllKeys());
    const fresh = runs.filter(({ summary }) => !known.has(summary.id));
    for (const { summary, entries, shots, files } of fresh) {
      await store("runs").add(summary);
      for (const [index, entry] of entries.entries()) await store("entries").add(entry, [summary.id, index]);
      for (const [shotId, image] of shots) await store("shots").add(image, [summary.id, shotId]);
      for (const [id, file] of files) await store("files").add(file, [summary.id, id]);
    }
    for (const routine of routines) {
      if (!(await store("routines").getKey(routine.id))) await store("routines").add(routine);
    }
    for (const schedule of schedules) {
      if (!(await store("schedules").getKey(schedule.id))) await store("schedules").add(schedule);
    }
    for (const { batch, rows } of batches) {
      if (await store("batches").getKey(batch.id)) continue;
      await Promise.all([store("batches").add(batch), ...rows.map((row) => store("rows").add(row))]);
    }
    for (const { routineId, key, ...entry } of ledger) {
      if (shouldStoreEntry(entry, await store("ledger").get([routineId, key])))
        await store("ledger").put(entry, [routineId, key]);
    }
    for (const scheme of keySchemes) {
      if (!(await store("keySchemes").getKey([scheme.routineId, scheme.id]))) await store("keySchemes").add(scheme);
    }
    const stored = await store("settings").get("settings");
    if (changes.length) await store("settings").put(changed(stored, changes), "settings");
    return fresh.length;
  }

  const writing = write().catch((error: unknown) => {
    // A request that fails has aborted the transaction, but a value that can't be cloned has not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [added] = await Promise.all([writing, transaction.done]);
  return added;
}

/** Settings that no change touches go on following the release's defaults. */
function changed(stored: Partial<Settings> | undefined, changes: SettingChange[]): Partial<Settings> {
  const before = { ...DEFAULT_SETTINGS, ...stored };
  const after = structuredClone(before);
  for (const change of changes) change.apply(after);
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof Settings]);
  return { ...stored, ...Object.fromEntries(Object.entries(after).filter(differs)) };
}
