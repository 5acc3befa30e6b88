// An extension can neither read nor move a file, so the command does that for the runs in its browser.

import { basename, dirname } from "node:path";
import { messageOf } from "../../src/base/async.ts";
import type { DiskAnswer, DiskJob } from "../../src/protocol/commands/files.ts";
import type { Link } from "../link.ts";
import { findGiven, readToSend } from "./given-files.ts";
import { keepDownload } from "./keep-download.ts";

export interface DiskFlags {
  /** The folders and files from which a routine may upload. */
  files?: string[];
  /** The folder for a routine's downloads. */
  downloads?: string;
}

/** Two servers on one link would both be given each job. */
const served = new WeakSet<Link>();

/** Resolves once the extension knows of the command, and serves it until the browser closes. */
export async function serveDisk(link: Link, { files = [], downloads }: DiskFlags): Promise<void> {
  if (served.has(link)) return;
  served.add(link);
  /** By download, the path that it was moved to. */
  const moved = new Map<string, string>();

  async function carryOut(job: DiskJob): Promise<Omit<DiskAnswer, "id">> {
    if (job.do === "give") {
      const path = await findGiven(job.name, files);
      return path ? { file: await readToSend(path) } : {};
    }
    const known = moved.get(job.download);
    if (job.do === "read") return { file: await readToSend(known ?? job.path) };
    const path = known ?? (await keepDownload(job.path, downloads ?? dirname(job.path), job.name));
    moved.set(job.download, path);
    return { name: basename(path) };
  }

  async function serve(): Promise<never> {
    for (let answer: DiskAnswer | undefined; ; ) {
      const job = await link.send("nextDiskJob", { answer, waits: true });
      const result = job && (await carryOut(job).catch((error) => ({ error: messageOf(error) })));
      answer = job ? { id: job.id, ...result } : undefined;
    }
  }

  await link.send("nextDiskJob", { waits: false }).catch((error) => {
    served.delete(link);
    throw error;
  });
  // It ends as the browser closes, which the rest of the command hears of too.
  serve().catch(() => {});
}
