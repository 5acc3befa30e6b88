// The files that `--files` gives to a routine's upload steps. A cell names one, and must never reach any other.

import { realpathSync, statSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, extname, isAbsolute, relative, resolve, sep } from "node:path";
import mime from "mime";
import type { SentFile } from "../../src/protocol/sent-files.ts";
import { MOST_ATTACHED_BYTES } from "../../src/schema/file-limits.ts";

/** Throws unless the path is a file or a folder. */
export function checkGiven(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error("Name a file or a folder.");
  return resolve(path);
}

/** The path of the given file that the name stands for. It throws where two files have that name. */
export async function findGiven(name: string, given: string[]): Promise<string | undefined> {
  const found = await Promise.all(given.map((path) => findIn(path, name).catch(() => undefined)));
  const paths = found.filter((path) => path !== undefined);
  if (new Set(paths.map((path) => realpathSync(path))).size > 1)
    throw new Error(`Several of the given files are named ${JSON.stringify(name)}.`);
  return paths[0];
}

async function findIn(given: string, name: string): Promise<string | undefined> {
  if ((await stat(given)).isFile()) return name === basename(given) || resolve(name) === given ? given : undefined;
  const path = resolve(given, name.replaceAll("\\", "/"));
  // The name is checked before the disk is touched, since on Windows it may be that of another machine.
  if (!isInside(given, path) || !isInside(await realpath(given), await realpath(path))) return undefined;
  return (await stat(path)).isFile() ? path : undefined;
}

/** Hidden files count as outside. They hold keys and settings, and a person who gives a folder doesn't see them. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && !way.split(sep).some((part) => part.startsWith("."));
}

/** Its kind follows from its name's ending, as in a browser. */
export async function readToSend(path: string): Promise<SentFile> {
  const name = basename(path);
  if ((await stat(path)).size > MOST_ATTACHED_BYTES)
    throw new Error(`${JSON.stringify(name)} is over ${MOST_ATTACHED_BYTES / 1e6} MB.`);
  return { name, type: (extname(name) && mime.getType(name)) || "", data: await readFile(path, "base64") };
}
