// A client names files by their paths, and may have been misled by a page. So it reaches only the folders it was given.

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { findGiven, isInside } from "../disk/given-files.ts";
import type { DiskFlags } from "../disk/serve.ts";

/** Clients start a server in their project's folder. Some use the home folder or the root, which hold too much. */
export function defaultFolders(): string[] {
  const way = relative(realpathSync(process.cwd()), realpathSync(homedir()));
  const holdsHome = !way.startsWith("..") && !isAbsolute(way);
  return holdsHome ? [] : [process.cwd()];
}

export async function readablePath(path: string, { files = [] }: DiskFlags): Promise<string> {
  const found = await findGiven(path, files);
  if (found) return found;
  throw new Error(`There is no file ${JSON.stringify(path)} within reach. ${reachOf(files)}`);
}

/** A client never overwrites a file. */
export function newPath(path: string, { files = [] }: DiskFlags): string {
  const wanted = resolve(files[0] ?? "", path);
  const isGiven = (folder: string): boolean =>
    isInside(folder, wanted) &&
    existsSync(dirname(wanted)) &&
    isInside(realpathSync(folder), join(realpathSync(dirname(wanted)), basename(wanted)));
  if (!files.some(isGiven)) throw new Error(`${JSON.stringify(path)} can't be written. ${reachOf(files)}`);
  if (existsSync(wanted)) throw new Error(`${JSON.stringify(path)} exists already. Name a new file.`);
  return wanted;
}

function reachOf(files: string[]): string {
  const reach = files.length ? `Files must lie in ${files.join(" or ")}, and not be hidden.` : "No folder was given.";
  return `${reach} The user can give folders with "tabhand mcp --files DIR".`;
}
