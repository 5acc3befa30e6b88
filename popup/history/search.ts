import type { Entry, RunSummary, Status } from "../../src/schema/log.ts";
import { webAddress } from "../text/untrusted.ts";

export interface RunQuery {
  words: string;
  status: Status | "";
}

/** The facts for the list that are in a run's log and not in its summary. */
export interface Digest {
  /** Every follow-up and answer, and the address of every page, as the search compares it. */
  text: string;
  /** The first site that the run was on. A run that began in a new tab has none as its start page. */
  host?: string;
}

export function digestOf(entries: readonly Entry[]): Digest {
  const addresses = [...new Set(entries.flatMap(addressesIn))].filter(webAddress);
  const text = plain([...entries.flatMap(wordsIn), ...addresses].join("\n"));
  return { text, host: webAddress(addresses[0] ?? "")?.host };
}

/**
 * Finds the runs that hold all the words, whatever their case and accents. Until a run's digest is there, it is found
 * by its task, its start page and the beginning of its latest answer.
 */
export function searchIn(runs: RunSummary[], digests?: ReadonlyMap<string, Digest>): (query: RunQuery) => RunSummary[] {
  let texts: string[] | undefined;
  return ({ words, status }) => {
    const sought = plain(words).split(/\s+/).filter(Boolean);
    if (sought.length) texts ??= runs.map(({ task, answer = "", url }) => plain(`${task}\n${answer}\n${url}`));
    return runs.filter((run, index) => {
      const holds = (word: string): unknown =>
        texts?.[index]?.includes(word) || digests?.get(run.id)?.text.includes(word);
      return (!status || run.status === status) && sought.every(holds);
    });
  };
}

function wordsIn(entry: Entry): string[] {
  if (entry.type === "turn") return entry.turn.final ? [entry.turn.text] : [];
  return entry.type === "said" || entry.type === "ended" ? [entry.text ?? ""] : [];
}

function addressesIn(entry: Entry): string[] {
  if (entry.type === "started") return [entry.url];
  if (entry.type === "placed") return entry.place.tabs.map(({ url }) => url);
  return "observation" in entry && entry.observation ? [entry.observation.url] : [];
}

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}
