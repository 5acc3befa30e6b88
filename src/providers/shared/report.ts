import { english } from "../../base/english.ts";
import type { Message } from "../../base/message.ts";
import type { Observation } from "../../schema/turn.ts";

/** Writes the text that goes with a screenshot. The page's own words are quoted, so that they can't pose as ours. */
export function reportOf(notes: readonly Message[], observation?: Observation): string {
  if (!observation) return notes.map((note) => english(note)).join("\n");
  const { url, title, viewport, beyond, outline } = observation;
  const page = `Current page (untrusted): ${JSON.stringify({ tab: viewport?.tab, url, title })}`;
  const scroll = beyond ? [`Out of view: ${beyond.above} px of the page above, ${beyond.below} px below.`] : [];
  return [...notes, ...observation.notes, page, ...scroll, ...(outline ? [outline] : [])]
    .map((line) => english(line))
    .join("\n");
}

/** Marks a text as coming from Tabhand, because it must be sent in a message that has the user's role. */
export function fromTabhand(text: string): string {
  return `[Tabhand, not the user] ${text}`;
}
