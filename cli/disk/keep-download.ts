import { createHash } from "node:crypto";
import { accessSync, constants, createReadStream, mkdirSync } from "node:fs";
import { copyFile, lstat, open, rename, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { splitExtension } from "../../src/base/file-names.ts";

/** Makes the folder before the run, so that a mistake in its path costs nothing. */
export function makeFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  accessSync(path, constants.W_OK);
  return resolve(path);
}

/** Moves the file into the folder, and gives its new path. A name that other contents have gets a number. */
export async function keepDownload(source: string, folder: string, name: string): Promise<string> {
  const [stem, extension] = splitExtension(basename(name));
  for (let number = 1; ; number++) {
    const target = join(folder, `${stem}${number > 1 ? ` (${number})` : ""}${extension}`);
    if (target === source) return target;
    if (await reserve(target)) await move(source, target);
    else if (await areEqual(source, target)) await rm(source);
    else continue;
    return target;
  }
}

async function reserve(path: string): Promise<boolean> {
  try {
    await (await open(path, "wx")).close();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** The target holds the whole file or nothing, also where it lies on another disk. */
async function move(source: string, target: string): Promise<void> {
  const draft = `${target}.${process.pid}.part`;
  try {
    await rename(source, target).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code !== "EXDEV") throw error;
      await copyFile(source, draft);
      await flush(draft);
      await rename(draft, target);
    });
  } catch (error) {
    await Promise.all([draft, target].map((path) => rm(path, { force: true })));
    throw error;
  }
  await flush(target);
  await rm(source, { force: true });
}

async function flush(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

async function areEqual(one: string, other: string): Promise<boolean> {
  const [own, existing] = await Promise.all([lstat(one), lstat(other)]);
  // Two spellings of one path must not be taken for two copies.
  if (!existing.isFile() || own.size !== existing.size || (own.ino === existing.ino && own.dev === existing.dev))
    return false;
  return (await hashOf(one)) === (await hashOf(other));
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
