import type { Observation } from "../../schema/turn.ts";

/** What a model is told beside a screenshot. The page's own words are quoted, so they can't pose as ours. */
export function reportOf(notes: readonly string[], observation?: Observation): string {
  if (!observation) return notes.join("\n");
  const { url, title, viewport, beyond } = observation;
  const page = `Current page (untrusted): ${JSON.stringify({ tab: viewport?.tab, url, title })}`;
  const scroll = beyond ? [`Out of view: ${beyond.above} px of the page above, ${beyond.below} px below.`] : [];
  return [...notes, ...observation.notes, page, ...scroll].join("\n");
}

/** Marks words as the product's: providers have only the user's role to carry them. */
export function fromTabhand(text: string): string {
  return `[Tabhand, not the user] ${text}`;
}
