import { fieldsOf, type LedgerOutline, PREFIX_MARK, unsaltedScheme } from "../schema/key-scheme.ts";
import type { Database, Upgrade } from "./database.ts";

export async function outlineOf(database: Database, routineId: string): Promise<LedgerOutline> {
  const transaction = database.transaction(["keySchemes", "ledger"]);
  const ledger = transaction.objectStore("ledger");
  const schemes = await transaction.objectStore("keySchemes").getAll(IDBKeyRange.bound([routineId], [routineId, []]));
  const counts: LedgerOutline["counts"] = {};
  for (const prefix of new Set(["", ...schemes.map((scheme) => scheme.prefix)])) {
    const count = await ledger.count(keysWith(routineId, prefix));
    if (count) counts[prefix] = count;
  }
  const isExplained = !counts[""] || schemes.some(({ prefix }) => !prefix);
  const unexplained = isExplained ? [] : await ledger.getAllKeys(keysWith(routineId, ""));
  return { schemes, counts, unexplained: unexplained.map(([, key]) => key) };
}

/** Records how format 2 made its keys, before the user can edit a routine. A batch has the routine that sent its rows. */
export async function recordUnsaltedSchemes(upgrade: Upgrade): Promise<void> {
  const routines = (await upgrade.objectStore("batches").getAll()).map(({ routine }) => routine);
  for (const routine of await upgrade.objectStore("routines").getAll()) {
    if (await upgrade.objectStore("ledger").count(keysWith(routine.id, ""))) routines.push(routine);
  }
  const forms = new Map(routines.map((routine) => [JSON.stringify([routine.id, fieldsOf(routine)]), routine]));
  for (const routine of forms.values()) {
    await upgrade.objectStore("keySchemes").put(unsaltedScheme(routine.id, fieldsOf(routine)));
  }
}

function keysWith(routineId: string, prefix: string): IDBKeyRange {
  return IDBKeyRange.bound([routineId, prefix], [routineId, prefix + PREFIX_MARK], false, true);
}
