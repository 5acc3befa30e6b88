// An in-page popup shares its run's drafts with the other surfaces. The rest of its drafts belong to its tab, so that it
// can neither read nor change what was typed elsewhere, such as an API key.
import { runDrafts } from "../../../src/protocol/drafts.ts";
import type { InPagePopup } from "../../platform/session-memory.ts";

type Place = Pick<InPagePopup, "tabId" | "runId">;

const isShared = (key: string, { runId }: Place): boolean => !!runId && key.startsWith(`${runDrafts(runId)}/`);
const ownPrefix = ({ tabId }: Place): string => `tab/${tabId}/`;

/** The key under which one of the popup's drafts is stored. */
export function storedKey(key: string, popup: Place): string {
  return isShared(key, popup) ? key : ownPrefix(popup) + key;
}

/** The drafts that the popup may see, by the keys that it knows them by. */
export function draftsFor(all: Record<string, string>, popup: Place): Record<string, string> {
  const prefix = ownPrefix(popup);
  const entries = Object.entries(all);
  const own = entries.filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key.slice(prefix.length), text]);
  return Object.fromEntries([...own, ...entries.filter(([key]) => isShared(key, popup))]);
}
