// A model may copy a value from one page to another without naming it. A routine must read that value anew, so the
// run remembers where its pages showed what, and logs as read whatever it then entered from there.

import { freeName } from "../base/free-name.ts";
import { hasWords } from "../base/text.ts";
import { siteOf } from "../gate/sites.ts";
import { notationOf } from "../places/convert.ts";
import { nameFor, placeOfText } from "../places/describe.ts";
import type { PageValues } from "../ports/computer.ts";
import type { Entry } from "../schema/log.ts";
import type { PlacedValue, ShownValue } from "../schema/place.ts";
import type { RunContext } from "./context.ts";
import { mayShow } from "./disclose.ts";
import type { Journal } from "./journal.ts";
import { redactValues } from "./shown-values.ts";

const MOST_PAGES = 30;
/** The page is read while the model thinks, and must not keep the next action waiting. */
const GLANCE_MS = 40;
/** A shorter text turns up in other words by chance. */
const SHORTEST_PIECE = 4;

interface SeenPage {
  /** How many entries the log had. */
  at: number;
  page: Promise<PageValues | undefined>;
}

const seenPages = new WeakMap<Journal, SeenPage[]>();

/** Pages are kept in memory only, and nothing waits for the reading. */
export function rememberValues(run: RunContext): void {
  if (run.state.replay) return;
  const page = run.computer.queries.values((url) => mayShow(run, url), GLANCE_MS).catch(() => undefined);
  const earlier = seenPages.get(run.journal) ?? [];
  seenPages.set(run.journal, [...earlier.slice(1 - MOST_PAGES), { at: run.journal.entries.length, page }]);
}

/** Called once, as the model gives its answer, so that it costs no step anything. */
export async function logCopiedValues(run: RunContext, task = run.state.task): Promise<void> {
  const { entries } = run.journal;
  const said = entries.flatMap((entry) => (entry.type === "said" ? entry.text : []));
  const known = [task, run.environment.settings().instructions, ...said];
  const names = entries.flatMap((entry) => (entry.type === "read" ? entry.name : []));
  const pages = new Map<SeenPage, PageValues | undefined>();
  const isKnown = (words: string): boolean => known.some((each) => hasWords(each, words));
  let url = run.state.url;
  for (const [index, entry] of [...entries.entries()]) {
    if (entry.type === "read") known.push(entry.value);
    if (entry.type === "placed")
      url = entry.place.tabs.find(({ number }) => number === entry.place.current)?.url ?? url;
    for (const entered of enteredIn(entry)) {
      if (!entered.text || entered.text.includes("{{") || isKnown(entered.text)) continue;
      for (const seen of (seenPages.get(run.journal) ?? []).filter(({ at }) => at <= index).reverse()) {
        if (!pages.has(seen)) pages.set(seen, await seen.page.then((page) => page && redactValues(run, page)));
        const page = pages.get(seen);
        const copied = page ? copiedFrom(page, entered, page.url === url, isKnown) : [];
        for (const placed of copied.filter(({ value }) => !isKnown(value))) {
          const name = freeName(
            nameFor(placed.place) ?? nameFor({ in: "caption", caption: entered.label }) ?? "Value",
            names,
          );
          run.record({ type: "read", name, ...placed, site: siteOf(page?.url ?? ""), seenAt: seen.at });
          known.push(placed.value);
          names.push(name);
        }
        if (copied.length) break;
      }
      // A later page may repeat what was entered, and is not where it came from.
      known.push(entered.text);
    }
  }
}

interface Entered {
  text: string;
  /** The name of its field. */
  label?: string;
  /** It was picked from what a field offers, and so may equal a page's words by chance. */
  isPicked?: boolean;
}

/** What the model typed, and what a list or a date field came to hold by its clicks and keys. */
function enteredIn(entry: Entry): Entered[] {
  const happenings = ("happenings" in entry && entry.happenings) || [];
  const changes = happenings.flatMap((each) => ("change" in each && each.change.how === "direct" ? each.change : []));
  const picked = changes
    .filter(({ takes }) => takes === "date" || takes === "choice")
    .map(({ value = "", target, takes }) => ({ text: value, label: target.name, isPicked: takes === "choice" }));
  const action = entry.type === "acting" && "action" in entry.step ? entry.step.action : undefined;
  if (entry.type !== "acting" || action?.type !== "type" || entry.mark?.takes === "choice") return picked;
  return [...picked, { text: action.text.trim(), label: entry.mark?.target.name }];
}

function copiedFrom(
  page: PageValues,
  { text, isPicked }: Entered,
  isSamePage: boolean,
  isKnown: (words: string) => boolean,
): PlacedValue[] {
  const isData = ({ in: kind, guessed }: ShownValue): boolean => kind !== "text" && !guessed;
  const isDistinct = (words: string): boolean => words.length >= SHORTEST_PIECE && /\d|@/.test(words);
  // On the form's own page, a field's old value and a list's suggestions are no source.
  const among = page.values.filter((each) => !isSamePage || (isData(each) && !each.field && !isPicked));
  const isWhole = (each: ShownValue): boolean => {
    if (isPicked) return each.text === text && each.in === "caption" && isData(each) && !each.field;
    return isDistinct(text) || (each.text === text && (isData(each) || (!each.guessed && text.includes(" "))));
  };
  const placed = placeOfText(text, page, { among: among.filter(isWhole) });
  if (placed || isPicked) return placed ? [placed] : [];
  const data = among.filter((each) => isData(each) && (isDistinct(each.text) || each.text.includes(" ")));
  const rewritten = data.find((each) => notationOf(each.text, text));
  if (rewritten) return [placeOfText(rewritten.text, page, { among: [rewritten] }) ?? []].flat();
  const texts = [...new Set(data.map((each) => each.text))].filter((each) => hasWords(text, each) && !isKnown(each));
  const longest = texts.filter((each) => !texts.some((other) => other !== each && other.includes(each)));
  return longest.flatMap((piece) => placeOfText(piece, page, { among: data }) ?? []);
}
