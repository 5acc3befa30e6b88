// The files that go into a run, and the table that comes out of it.

import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, extname, resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import mime from "mime";
import { messageOf } from "../src/base/async.ts";
import { english } from "../src/base/english.ts";
import { issueMessage } from "../src/base/message-schema.ts";
import { SentFiles } from "../src/protocol/sent-files.ts";
import { MOST_ATTACHED_BYTES } from "../src/schema/file-limits.ts";
import { SHEET_FORMATS, type SheetFormat, writeSheet } from "../src/sheets/write.ts";
import { fold } from "../src/state/fold.ts";
import type { RunEvent } from "./events.ts";
import type { Link } from "./link.ts";

/** Adds a file to those already named. Its kind follows from its name's ending, as in a browser. */
export function readAttachment(path: string, earlier: SentFiles = []): SentFiles {
  return asArgument(() => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("Name a file.");
    if (stats.size > MOST_ATTACHED_BYTES) throw new Error(`It is over ${MOST_ATTACHED_BYTES / 1e6} MB.`);
    const type = (extname(path) && mime.getType(path)) || "";
    const { data, error } = SentFiles.safeParse([
      ...earlier,
      { name: basename(path), type, data: readFileSync(path, "base64") },
    ]);
    if (!data) throw new Error(english(issueMessage(error.issues[0])));
    return data;
  });
}

/** Checks the path before the run, so that a mistake in it costs nothing. */
export function checkTablePath(path: string): string {
  return asArgument(() => {
    if (!formatOf(path)) throw new Error("Its name must end in .csv, .xlsx or .json.");
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error("It is a folder.");
    accessSync(dirname(resolve(path)), constants.W_OK);
    return path;
  });
}

/** Writes the run's last table, however the run ended. */
export async function saveTable(link: Link, runId: string, file: string): Promise<RunEvent> {
  const { tables } = fold((await link.send("log", { runId, from: 0 })).entries);
  const table = tables.at(-1);
  if (!table) return { type: "notice", text: `The run extracted no table, so ${file} was not written.` };
  const sheet = await link.send("table", { runId, index: tables.length - 1 });
  await writeFile(file, (await writeSheet(sheet, formatOf(file) as SheetFormat)).stream());
  const { rows, stop, gaps, declared = 0 } = table;
  const complete = !gaps.length && (stop === "enough" || (stop === "end" && declared <= rows));
  return { type: "table", file, rows, complete };
}

function formatOf(path: string): SheetFormat | undefined {
  return SHEET_FORMATS.find((format) => extname(path).toLowerCase() === `.${format}`);
}

export function asArgument<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
