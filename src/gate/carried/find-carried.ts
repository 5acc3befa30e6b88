// Which text, seen on one site, is about to be given to another.
import type { Carried } from "../../schema/pending.ts";
import { decodingsOf } from "./decodings.ts";
import { identifiersIn, keyOf, likelyPassagesIn, passagesOf } from "./passages.ts";

/** What a run has seen of a site. */
export interface Source {
  site: string;
  lines: Iterable<string>;
  /** The model saw a page there whose text is not among the lines. */
  hasGaps: boolean;
}

/** `sources` has the latest site first. `known` is what the user wrote or allowed, and what the receiving site has. */
export function findCarried(text: string, sources: Source[], known: string[]): Carried[] {
  const texts = decodingsOf(text);
  const outgoing = texts.map(keyOf).join(" ");
  let told = known.map(keyOf).join(" ");
  const carried: Carried[] = [];
  const add = (passage: string, from: string, unsure?: true): void => {
    if (told.includes(keyOf(passage))) return;
    told += ` ${keyOf(passage)}`;
    carried.push({ text: passage, from, unsure });
  };
  for (const { site, lines } of sources) {
    for (const line of lines) for (const passage of passagesOf(line, outgoing, told)) add(passage, site);
  }
  if (carried.length || !sources[0]) return carried;
  // A screenshot also shows what no line holds: a field's value, a picture, or a page from before a restart.
  const gapped = sources.find(({ hasGaps }) => hasGaps);
  for (const passage of texts.flatMap(gapped ? likelyPassagesIn : identifiersIn))
    add(passage, (gapped ?? sources[0]).site, true);
  return carried;
}
