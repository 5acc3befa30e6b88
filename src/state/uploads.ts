import type { Entry, RunConfig } from "../schema/log.ts";
import type { UploadedShot } from "../schema/turn.ts";

interface Stretch {
  config: RunConfig;
  uploads: UploadedShot[];
}

/** What was uploaded between a log's last ending and the one before, with the configuration that it went under. */
export function uploadsToDiscard(entries: readonly Entry[]): Stretch[] {
  let open: Stretch[] = [];
  let ended: Stretch[] = [];
  for (const entry of entries) {
    if ("config" in entry) open.push({ config: entry.config, uploads: [] });
    if (entry.type === "uploaded") open.at(-1)?.uploads.push(entry.upload);
    if (entry.type === "ended") [ended, open] = [open, []];
  }
  return ended.filter(({ uploads }) => uploads.length);
}
