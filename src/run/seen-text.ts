// The text that a run has seen, by site. Whole pages are kept in memory only. After a restart, what the log holds anyway
// is left, and the gaps are known.
import type { Source } from "../gate/carried/find-carried.ts";
import { siteOf } from "../gate/sites.ts";
import type { Line } from "../schema/recording.ts";
import type { Journal } from "./journal.ts";

const MOST_LINES = 20_000;
const READING_TOOLS = ["read_page", "outline", "find_in_page", "extract_table", "page_errors"];

interface Memory {
  lines: Map<string, Set<string>>;
  /** The observed addresses whose text is among the lines. */
  read: Set<string>;
}

const memories = new WeakMap<Journal, Memory>();

/** Keeps the lines of the page that was last observed. They were read for another purpose, so this costs a step nothing. */
export function rememberText(journal: Journal, url: string, lines: Line[]): void {
  const site = siteOf(url);
  if (!site) return;
  const memory = memories.get(journal) ?? { lines: new Map<string, Set<string>>(), read: new Set<string>() };
  const kept = memory.lines.get(site) ?? new Set();
  memories.set(journal, memory);
  memory.lines.set(site, kept);
  const observed = journal.state.latest?.url ?? "";
  if (kept.size > MOST_LINES) return void memory.read.delete(observed);
  for (const { text } of lines) kept.add(text);
  // Of a very large page, only the headings and messages are read.
  const isWhole = lines.length === 0 || lines.some(({ tone }) => tone === "text");
  if (isWhole && siteOf(observed) === site) memory.read.add(observed);
}

/** The sites that the model was shown, the latest first. */
export function sourcesOf(journal: Journal): Source[] {
  const memory = memories.get(journal);
  const sources = new Map<string, { site: string; logged: string[]; hasGaps: boolean }>();
  let logged: string[] = [];
  for (const entry of journal.entries) {
    const { url = "", title = "", outline = "", viewport } = ("observation" in entry && entry.observation) || {};
    const site = viewport && siteOf(url);
    if (site) {
      const source = sources.get(site) ?? { site, logged: [], hasGaps: false };
      sources.delete(site);
      sources.set(site, source);
      source.hasGaps ||= !memory?.read.has(url);
      ({ logged } = source);
      logged.push(title, outline, url.replace(/^\w+:\/\/[^/]*/, ""));
    }
    if (entry.type === "turn") logged.push(...(entry.fresh ?? []).map(({ text }) => text));
    const reads = entry.type === "acted" && "tool" in entry.step && READING_TOOLS.includes(entry.step.tool.name);
    if (reads && typeof entry.note === "string") logged.push(entry.note);
  }
  return [...sources.values()].reverse().map(({ site, logged, hasGaps }) => ({
    site,
    hasGaps,
    get lines() {
      // A tool's note is a sentence of ours, and then the page's text as JSON.
      const notes = logged.flatMap((note) => note.slice(note.indexOf("\n") + 1).split(/\n|\\[nt]|","\w+":"/));
      return [...(memory?.lines.get(site) ?? []), ...new Set(notes)];
    },
  }));
}
