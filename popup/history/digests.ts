// A run's summary is rewritten at every step, so it must stay small. The list reads everything else from the logs.

import { useEffect, useState } from "preact/hooks";
import { type Message, reasonOf } from "../../src/base/message.ts";
import type { RunSummary } from "../../src/schema/log.ts";
import { keysOfRun, openDatabase } from "../../src/store/database.ts";
import { type Digest, digestOf } from "./search.ts";

const LOGS_AT_ONCE = 25;

/** By run, for as long as the page is open. A log only grows, so its size tells whether a digest is out of date. */
export const digests = new Map<string, Digest & { logBytes: number }>();

function lacksDigest({ id, logBytes }: RunSummary): boolean {
  return digests.get(id)?.logBytes !== logBytes;
}

/** Reads these runs' logs into `digests`, a few at a time, and renders again after each few. Returns any error. */
export function useDigests(wanted: RunSummary[]): Message | undefined {
  const [{ error }, setOutcome] = useState<{ error?: Message }>({});
  const next = wanted.filter(lacksDigest).slice(0, LOGS_AT_ONCE);
  useEffect(() => {
    if (!next.length) return;
    readLogs(next).then(
      () => setOutcome({}),
      (cause) => setOutcome({ error: reasonOf(cause) }),
    );
  }, [next.map(({ id, logBytes }) => `${id} ${logBytes}`).join()]);
  return error;
}

async function readLogs(runs: RunSummary[]): Promise<void> {
  const database = await openDatabase();
  try {
    for (const { id, logBytes } of runs) {
      digests.set(id, { ...digestOf(await database.getAll("entries", keysOfRun(id))), logBytes });
    }
  } finally {
    database.close();
  }
}
