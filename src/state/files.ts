import type { EntryOf } from "../schema/log.ts";
import type { RunState } from "./state.ts";

export const FILE_REDUCERS = {
  attached(state: RunState, { file }: EntryOf<"attached">): void {
    state.attachments.push(file);
  },
  choosing(state: RunState, { chooser }: EntryOf<"choosing">): void {
    state.chooser = chooser;
  },
  downloaded({ downloads }: RunState, { download }: EntryOf<"downloaded">): void {
    const at = downloads.findIndex(({ id, startedAt }) => id === download.id && startedAt === download.startedAt);
    downloads[at < 0 ? downloads.length : at] = { ...downloads[at], ...download };
  },
};

/** Whether the run has a file that it could give to a page. */
export function hasFiles({ attachments, downloads }: RunState): boolean {
  return attachments.length > 0 || downloads.some(({ state }) => state === "complete");
}
