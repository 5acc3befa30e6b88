// Format 2 stored the passwords and card numbers that routines were given like any other value. This takes them out.

import { GivenSecrets, splitSecrets } from "../gate/secrets/given-secrets.ts";
import { fills, withConcealed, withoutSecretExamples } from "../gate/secrets/in-routines.ts";
import { concealerFor } from "../gate/secrets/in-rows.ts";
import { splitValues } from "../gate/secrets/in-schedules.ts";
import { Redactor } from "../gate/secrets/redactor.ts";
import { answerIn, type Entry } from "../schema/log.ts";
import type { Replay } from "../schema/replay.ts";
import type { Upgrade } from "./database.ts";

/**
 * These keys hold text from a user, a page or a model. Other keys are left alone, because a password such as "click"
 * could match one of the log's own words.
 */
const WORDS =
  /^(text|value|before|note|error|summary|message|lines|name|label|within|args|arguments|content|output|data)$/;

export async function scrubDatabase(upgrade: Upgrade): Promise<void> {
  await scrubRuns(upgrade);
  await scrubBatches(upgrade);
  await scrubSchedules(upgrade);
}

/** A replay's log with a placeholder for each secret that it was given. Any other log is returned as it is. */
export function scrubLog(entries: Entry[]): Entry[] {
  const [started, ...rest] = entries;
  if (started?.type !== "started" || !started.replay) return entries;
  const { logged, secrets } = splitSecrets(withConcealedFields(started.replay, rest));
  if (!Object.keys(secrets).length) return entries;
  const redactor = new GivenSecrets(secrets).addTo(new Redactor());

  function scrubText(text: string, key: string): string {
    if (key === "url") return text.replace(/(?<=\/\/[^/]*\/).*/s, (path) => redactor.text(path));
    // A value that is too short to search for is still replaced where it is the whole of a typed or quoted text.
    const typed = key === "text" && Object.keys(secrets).find((name) => secrets[name] === text);
    if (typed) return `{{${typed}}}`;
    return Object.entries(secrets).reduce(
      (left, [name, value]) => left.replaceAll(` with ${JSON.stringify(value)}`, ` with "{{${name}}}"`),
      redactor.text(text),
    );
  }
  function scrub(data: unknown, key = "", isWords = false): unknown {
    if (typeof data === "string") return isWords || key === "url" ? scrubText(data, key) : data;
    if (Array.isArray(data)) return data.map((each) => scrub(each, key, isWords));
    if (!data || typeof data !== "object") return data;
    const fields = Object.entries(data).map(([name, value]) => {
      const isName = /^(type|role|kind|id|document)$/.test(name) || (name === "name" && "args" in data);
      return [name, scrub(value, name, !isName && (isWords || WORDS.test(name)))];
    });
    return Object.fromEntries(fields);
  }
  const scrubbed = rest.map((entry) => (/^(briefed|repaired)$/.test(entry.type) ? entry : (scrub(entry) as Entry)));
  return [{ ...started, replay: logged }, ...scrubbed];
}

/** Marks a parameter as concealed if the log shows that it was typed into a concealed field, whatever its name is. */
function withConcealedFields(replay: Replay, entries: Entry[]): Replay {
  let { routine } = replay;
  let step: number | undefined;
  for (const entry of entries) {
    if (entry.type === "turn" && entry.turn.cursor) step = entry.turn.cursor.step;
    if (entry.type !== "acting" || step === undefined || !entry.mark?.takes || entry.mark.value !== undefined) continue;
    const filled = routine.parameters.filter((parameter) => fills(routine.steps[step as number], parameter));
    for (const { name } of filled) routine = withConcealed(routine, name);
  }
  return { ...replay, routine };
}

async function scrubRuns(upgrade: Upgrade): Promise<void> {
  const [runs, entries] = [upgrade.objectStore("runs"), upgrade.objectStore("entries")];
  for (const summary of await runs.getAll()) {
    const started = await entries.get([summary.id, 0]);
    if (started?.type !== "started" || !started.replay) continue;
    const stored = await entries.getAll(IDBKeyRange.bound([summary.id], [summary.id, []]));
    const log = scrubLog(stored);
    if (log === stored) continue;
    await Promise.all(log.map((entry, index) => entries.put(entry, [summary.id, index])));
    const answer = summary.answer && answerIn(log.findLast((entry) => entry.type === "ended"));
    const place = summary.place && log.findLast((entry) => entry.type === "placed")?.place;
    await runs.put({ ...summary, answer, place });
  }
}

async function scrubBatches(upgrade: Upgrade): Promise<void> {
  const [batches, rows] = [upgrade.objectStore("batches"), upgrade.objectStore("rows")];
  for (const batch of await batches.getAll()) {
    const conceal = concealerFor(batch);
    const stored = await rows.getAll(IDBKeyRange.bound([batch.id], [batch.id, []]));
    const changed = stored.map(conceal).filter((row, index) => JSON.stringify(row) !== JSON.stringify(stored[index]));
    await Promise.all(changed.map((row) => rows.put(row)));
    await batches.put({ ...batch, routine: withoutSecretExamples(batch.routine) });
  }
}

async function scrubSchedules(upgrade: Upgrade): Promise<void> {
  const schedules = upgrade.objectStore("schedules");
  for (const schedule of await schedules.getAll()) {
    const { id, job } = schedule;
    if (job.kind !== "routine") continue;
    const { values, secrets } = splitValues(await upgrade.objectStore("routines").get(job.routineId), job.values);
    if (!Object.keys(secrets).length) continue;
    await upgrade.objectStore("scheduleSecrets").put(secrets, id);
    await schedules.put({ ...schedule, job: { ...job, values } });
  }
}
