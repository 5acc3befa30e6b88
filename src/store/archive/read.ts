import { JSONParser } from "@streamparser/json";
import { english } from "../../base/english.ts";
import { reasonOf } from "../../base/message.ts";
import { issueMessage } from "../../base/message-schema.ts";
import { z } from "../../base/zod.ts";
import { KeyScheme } from "../../schema/key-scheme.ts";
import { answerIn, type Entry, type RunSummary } from "../../schema/log.ts";
import { Routine } from "../../schema/routine.ts";
import type { Schedule } from "../../schema/schedule.ts";
import { Settings } from "../../schema/settings.ts";
import { fold } from "../../state/fold.ts";
import { FORMAT_VERSION, OLDEST_FORMAT } from "../database.ts";
import { fromDataUrl } from "../images.ts";
import { scrubLog } from "../scrub.ts";
import { ArchivedBatch, ArchivedLedgerEntry, type ImportedBatch, prepareBatch } from "./batches.ts";
import {
  ARCHIVE_LIMIT_BYTES,
  ArchivedRun,
  ArchivedSchedule,
  FORMAT_KEY,
  ImportProblem,
  partsOf,
  shotsOf,
} from "./format.ts";

const EDGE_BYTES = 4096;

/** A run as it would be stored. Its log ends in "imported", so it is over, holds no tab and can't go on. */
export interface ImportedRun {
  summary: RunSummary;
  entries: Entry[];
  shots: Map<string, Blob>;
  files: Map<string, Blob>;
}

/** What an import adds to the database. */
export interface ArchiveContents {
  runs: ImportedRun[];
  routines: Routine[];
  schedules: Schedule[];
  batches: ImportedBatch[];
  ledger: ArchivedLedgerEntry[];
  keySchemes: KeyScheme[];
}

export interface Archive extends ArchiveContents {
  /** Null in the export of one run. */
  settings: Settings | null;
}

/**
 * Reads and checks a whole file, and stores nothing. Rejects with an `ImportProblem`. Progress goes from 0 to about 1.
 */
export async function readArchive(file: Blob, onProgress?: (part: number) => void): Promise<Archive> {
  if (file.size > ARCHIVE_LIMIT_BYTES) throw new ImportProblem("oversized");
  await checkEdges(file);

  const found = new Map<unknown, unknown>();
  const runs = new Map<string, ImportedRun>();
  // A file can be longer than the longest string, so it is parsed one run at a time.
  const parser = new JSONParser({
    paths: [
      `$.${FORMAT_KEY}`,
      "$.settings",
      "$.routines",
      "$.schedules",
      "$.batches",
      "$.ledger",
      "$.keySchemes",
      "$.runs",
      "$.runs.*",
    ],
    keepStack: false,
  });
  parser.onValue = ({ key, value, stack }) => {
    if (stack.length === 1) return void found.set(key, value);
    const run = checked(`run ${runs.size + 1}`, () => prepare(ArchivedRun.parse(value)));
    if (runs.has(run.summary.id)) throw new ImportProblem("damaged", `run ${runs.size + 1}: its id is used twice`);
    runs.set(run.summary.id, run);
  };
  try {
    let done = 0;
    for await (const text of file.stream().pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))) {
      parser.write(text);
      done += text.length;
      onProgress?.(done / file.size);
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof ImportProblem) throw error;
    throw new ImportProblem(error instanceof TypeError ? "encoding" : "syntax");
  }
  // Each format only added to the one before it, so one reader serves them all.
  if (!z.int().min(OLDEST_FORMAT).max(FORMAT_VERSION).safeParse(found.get(FORMAT_KEY)).success)
    throw new ImportProblem("foreign");
  // The parser has emptied the list of runs by now. The list must still exist, or a damaged file would pass for an
  // empty one.
  checked("runs", () => z.array(z.unknown()).parse(found.get("runs")));
  // From format 3 on every list is required, so that a file that lost its ledger is not taken for one with an empty
  // ledger.
  const absent = Number(found.get(FORMAT_KEY)) < 3 ? [] : undefined;
  const list = <Item>(name: string, item: z.ZodType<Item>): Item[] =>
    checked(name, () => z.array(item).parse(found.get(name) ?? absent));
  return {
    settings: checked("settings", () => Settings.nullable().parse(found.get("settings"))),
    runs: [...runs.values()],
    routines: list("routines", Routine),
    schedules: list("schedules", ArchivedSchedule),
    batches: list("batches", ArchivedBatch).map((batch, at) => checked(`batch ${at + 1}`, () => prepareBatch(batch))),
    ledger: list("ledger", ArchivedLedgerEntry),
    keySchemes: list("keySchemes", KeyScheme),
  };
}

/** Checks the first and last bytes, which reveals most wrong files without reading all of a large one. */
async function checkEdges(file: Blob): Promise<void> {
  const [head, tail] = await Promise.all([file.slice(0, EDGE_BYTES).text(), file.slice(-EDGE_BYTES).text()]);
  const [, version] = new RegExp(`"${FORMAT_KEY}"\\s*:\\s*(\\d+)`).exec(head + tail) ?? [];
  if (!version) throw new ImportProblem("foreign");
  if (Number(version) > FORMAT_VERSION) throw new ImportProblem("newer");
  if (Number(version) < OLDEST_FORMAT) throw new ImportProblem("older");
  if (!tail.trimEnd().endsWith("}")) throw new ImportProblem("syntax");
}

function checked<Value>(where: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const fault = issue ? [issue.path.join("."), english(issueMessage(issue))] : [english(reasonOf(error))];
    throw new ImportProblem("damaged", [where, ...fault].filter(Boolean).join(": "));
  }
}

function prepare({ id, entries: logged, shots: images, parts = {} }: ArchivedRun): ImportedRun {
  const entries: Entry[] = scrubLog(logged.filter(({ type }) => type !== "imported"));
  entries.push({ type: "imported", at: entries.at(-1)?.at ?? 0 });
  const { task, url, status, ending, startedAt, updatedAt } = fold(entries);
  const shots = new Map<string, Blob>();
  for (const shot of shotsOf(entries).filter((shot) => Object.hasOwn(images, shot.id))) {
    const image = fromDataUrl(images[shot.id] as string);
    if (image.size !== shot.bytes) throw new Error("a screenshot is not whole");
    shots.set(shot.id, image);
  }
  const files = new Map<string, Blob>();
  for (const { id: partId, rows } of partsOf(entries)) {
    const part = Object.hasOwn(parts, partId) ? parts[partId] : undefined;
    const whole = part?.rows.length === rows && part.rows.every(({ length }) => length === part.columns.length);
    if (!whole || files.has(partId)) throw new Error("a table is not whole");
    files.set(partId, new Blob([JSON.stringify(part)]));
  }
  const logBytes = [...files.values()].reduce((sum, { size }) => sum + size, JSON.stringify(entries).length);
  const shotBytes = [...shots.values()].reduce((sum, { size }) => sum + size, 0);
  const summary = {
    id,
    task,
    answer: answerIn(ending),
    url,
    status,
    resumable: false,
    startedAt,
    updatedAt,
    logBytes,
    shotBytes,
  };
  return { summary, entries, shots, files };
}
