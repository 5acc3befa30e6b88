import { isCode } from "../../base/english.ts";
import { z } from "../../base/zod.ts";
import { withoutSecretExamples } from "../../gate/secrets/in-routines.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { Entry } from "../../schema/log.ts";
import type { Routine } from "../../schema/routine.ts";
import type { Schedule } from "../../schema/schedule.ts";
import { DEFAULT_SETTINGS, Settings } from "../../schema/settings.ts";
import { redactPart } from "../../tables/redact.ts";
import { type Database, FORMAT_VERSION, keysOfRun } from "../database.ts";
import { toDataUrl } from "../images.ts";
import { archivedBatches, archivedLedger, archivedSchemes, hideIfSecret, redactBatch } from "./batches.ts";
import { ARCHIVE_LIMIT_BYTES, ArchivedSchedule, FORMAT_KEY, ImportProblem, partsOf, shotsOf } from "./format.ts";

// These keys hold ids. Ids are not redacted, because a short secret could match one by chance.
const IDS = new Set(["id", "shot"]);
const ADDRESSES = new Set(["start", "url"]);

/**
 * Exports everything but the keys and secrets, or with `only` a single run to pass on. A run includes its screenshots
 * and tables, but only the name and size of an attached file. The export is streamed one run at a time, because a
 * history can be longer than the longest string.
 */
export function exportArchive(database: Database, only?: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const pieces = piecesOf(database, only);
  let size = 0;
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) return stream.close();
      const bytes = new TextEncoder().encode(value);
      size += bytes.length;
      if (size > ARCHIVE_LIMIT_BYTES) throw new ImportProblem("tooMuch");
      stream.enqueue(bytes);
    },
  });
}

async function* piecesOf(database: Database, only?: string): AsyncGenerator<string, void> {
  const redactor = await storedRedactor(database);
  const write = writer(redactor);
  const settings = { ...DEFAULT_SETTINGS, ...(await database.get("settings", "settings")) };
  yield `{"${FORMAT_KEY}":${FORMAT_VERSION},\n"settings":${write(only ? null : settings)},\n"runs":[`;
  let comma = "";
  for (const id of await database.getAllKeys("runs", only)) {
    const entries = (await database.getAll("entries", keysOfRun(id))).filter(({ type }) => type !== "imported");
    const shots: [string, string][] = [];
    for (const { id: shotId } of shotsOf(entries)) {
      const image = await database.get("shots", [id, shotId]);
      if (image) shots.push([shotId, await toDataUrl(image)]);
    }
    const rows: [string, unknown][] = [];
    for (const { id: partId } of partsOf(entries)) {
      const stored = await database.get("files", [id, partId]);
      if (stored) rows.push([partId, redactPart(JSON.parse(await stored.text()), redactor)]);
    }
    // The run was deleted meanwhile.
    if (!(await database.getKey("runs", id))) continue;
    const tables = rows.length ? `,"parts":${JSON.stringify(Object.fromEntries(rows))}` : "";
    const images = JSON.stringify(Object.fromEntries(shots));
    yield `${comma}\n{"id":${JSON.stringify(id)},"entries":${write(entries)},"shots":${images}${tables}}`;
    comma = ",";
  }
  yield "\n]";
  if (only) yield `,"routines":[],"schedules":[],"batches":[],"ledger":[],"keySchemes":[]`;
  else yield* listsOf(database, redactor, write);
  yield "}\n";
}

async function* listsOf(database: Database, redactor: Redactor, write: Writer): AsyncGenerator<string, void> {
  const clean = (routine: Routine): Routine =>
    JSON.parse(write(withoutStoredSecrets(withoutSecretExamples(routine), redactor)));
  yield `,\n"routines":${JSON.stringify((await database.getAll("routines")).map(clean))}`;

  const schedules = (await database.getAll("schedules")).map((each) => archivedSchedule(each, redactor));
  yield `,\n"schedules":${JSON.stringify(schedules)},\n"batches":[`;

  let comma = "";
  for await (const batch of archivedBatches(database)) {
    const { url } = JSON.parse(write({ url: batch.url }));
    yield `${comma}\n${JSON.stringify({ ...redactBatch(batch, redactor), routine: clean(batch.routine), url })}`;
    comma = ",";
  }
  // The ledger is read last, so that it knows every row that was sent while the batches were being written.
  yield `],\n"ledger":${JSON.stringify(await archivedLedger(database, redactor))}`;
  yield `,\n"keySchemes":${JSON.stringify(await archivedSchemes(database, redactor))}`;
}

function archivedSchedule({ job, ...schedule }: Schedule, redactor: Redactor): Schedule {
  if (job.kind === "task") {
    return ArchivedSchedule.parse({
      ...schedule,
      job: { ...job, task: redactor.text(job.task), url: redactor.text(job.url) },
    });
  }
  const values = Object.entries(job.values).map(([name, value]) => [name, hideIfSecret(value, redactor)]);
  return ArchivedSchedule.parse({ ...schedule, job: { ...job, values: Object.fromEntries(values) } });
}

/** Logs are redacted when they are written, but a run may be older than a secret, or a task may quote a key. */
async function storedRedactor(database: Database): Promise<Redactor> {
  // The store of keys also holds JSON that is no secret, such as the tool list of each MCP server. Tokens are separate
  // entries.
  const keys = (await database.getAll("keys")).filter((value) => !/^[[{]/.test(value));
  return new Redactor(await database.getAll("secrets"), keys);
}

/** Removes examples that hold a secret. A replay would type a placeholder literally, but asks for a missing value. */
function withoutStoredSecrets(routine: Routine, redactor: Redactor): Routine {
  const parameters = routine.parameters.map((each) =>
    redactor.holds(each.example ?? "") ? { ...each, example: undefined } : each,
  );
  return { ...routine, parameters };
}

type Writer = (data: unknown) => string;

function writer(redactor: Redactor): Writer {
  const vocabulary = vocabularyOf([z.toJSONSchema(Entry), z.toJSONSchema(Settings)]);
  function conceal(key: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    if ((key === "baseUrl" || key === "uploadUrl") && URL.canParse(value)) return withoutCredentials(value);
    const isOurs = IDS.has(key) || vocabulary.has(value) || (key === "code" && isCode(value));
    const redacted = isOurs ? value : redactor.text(value);
    // A placeholder in an address's scheme or port would make the file unreadable.
    const isBroken = ADDRESSES.has(key) && URL.canParse(value) && !URL.canParse(redacted);
    return isBroken ? `https://redacted.invalid/${redacted}` : redacted;
  }
  return (data) => JSON.stringify(data, conceal);
}

/** The format's own words, such as "click" and "done". Replacing part of one would make the file unreadable. */
function vocabularyOf(schema: unknown): Set<unknown> {
  if (!schema || typeof schema !== "object") return new Set();
  const inside = Object.values(schema).flatMap((part) => [...vocabularyOf(part)]);
  return new Set([...inside, Object(schema).const, ...(Object(schema).enum ?? [])]);
}

/** A gateway's address may carry its key as a user name or in the query. */
function withoutCredentials(address: string): string {
  const { origin, pathname, href } = new URL(address);
  return href === origin + pathname ? address : origin + pathname;
}
