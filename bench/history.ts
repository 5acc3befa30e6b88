import type { Entry, RunSummary } from "../src/schema/log.ts";

export const LONG_RUN = "long";

/**
 * Runs in an extension page. Copies a real run until there are `runs`. One of them repeats the first step `steps`
 * times, each with a screenshot of its own.
 */
export async function fillHistory(wanted: { runId: string; long: string; runs: number; steps: number }): Promise<void> {
  const { runId, long, runs, steps } = wanted;
  // A method, since tsx wraps a named function in a helper that the page lacks.
  const own = {
    result<Value>(request: IDBRequest): Promise<Value> {
      return new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    },
  };
  const database = await own.result<IDBDatabase>(indexedDB.open("tabhand"));
  const transaction = database.transaction(["runs", "entries", "shots"], "readwrite");
  const [summaries, logs, shots] = ["runs", "entries", "shots"].map((name) => transaction.objectStore(name)) as [
    IDBObjectStore,
    IDBObjectStore,
    IDBObjectStore,
  ];
  const range = IDBKeyRange.bound([runId], [runId, []]);
  const summary = { ...(await own.result<RunSummary>(summaries.get(runId))), place: undefined };
  const entries = await own.result<Entry[]>(logs.getAll(range));
  const [image] = await own.result<Blob[]>(shots.getAll(range));

  for (let number = 2; number < runs; number++) {
    const id = `run-${number}`;
    summaries.put({ ...summary, id, task: `Check that invoice ${number} was paid, and by whom`, shotBytes: 0 });
    for (const [index, entry] of entries.entries()) logs.put(entry, [id, index]);
  }

  const turns = entries.flatMap(({ type }, index) => (type === "turn" ? [index] : []));
  const step = entries.slice(turns[0], turns[1]);
  const repeated = Array.from({ length: steps }, () => structuredClone(step)).flat();
  const log = [...entries.slice(0, turns[0]), ...repeated, ...entries.slice(turns.at(-1))];
  for (const [index, entry] of log.entries()) {
    const shot = "observation" in entry && entry.observation?.shot;
    if (shot) shots.put(image, [long, Object.assign(shot, { id: `shot-${index}` }).id]);
    logs.put(entry, [long, index]);
  }
  summaries.put({ ...summary, id: long });
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  database.close();
}
