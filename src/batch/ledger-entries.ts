// What a ledger entry means for a row.

import { joined, msg } from "../base/message.ts";
import type { LedgerEntry, NewRow, Row } from "../schema/batch.ts";
import type { Routine } from "../schema/routine.ts";
import { isResumable } from "./passes.ts";

const SENT_BEFORE = joined(msg("sheetSent"), msg("sheetCheck"));

export async function entryOf(
  { key, earlierKeys = [], spelledKey }: NewRow | Row,
  get: (key: string) => Promise<LedgerEntry | undefined>,
): Promise<LedgerEntry | undefined> {
  for (const each of [key, ...earlierKeys, spelledKey]) {
    const entry = each && (await get(each));
    if (entry) return entry;
  }
  return undefined;
}

export function mayGo(row: Row, entry: LedgerEntry | undefined, routine: Routine): boolean {
  return !entry || entry.stamp === row.overrules || isResumable(entry, routine);
}

export function knownAs(row: Row, { state, stamp, at, extracted, reason: why }: LedgerEntry): Row {
  if (state !== "done")
    return { ...row, status: "unknown", reason: why ? joined(msg("sheetSent"), why) : SENT_BEFORE, stamp };
  const reason = msg("sheetDone", {
    time: new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
  });
  return { ...row, status: "skipped", reason, stamp, extracted };
}

export function stamped(state: LedgerEntry["state"]): LedgerEntry {
  return { state, stamp: crypto.randomUUID(), at: Date.now() };
}
