// What a client is told in answer to a call: all that has happened since it last heard, in the words that a model gets.

import { english } from "../base/english.ts";
import { secretsFor } from "../gate/secrets/scope.ts";
import { reportOf } from "../providers/shared/report.ts";
import { newsOf } from "../run/write-news.ts";
import type { Pending } from "../schema/pending.ts";
import type { Secret } from "../schema/settings.ts";
import type { ConversationItem, RunState } from "../state/state.ts";

const STOPPED =
  "The user declined, pressed Stop or closed the tab. Do not try again or look for another way unless they ask. A further call begins in a new tab.";
const IN_POPUP = "in Tabhand's popup in that window, and then call again.";

/** `callId` is that of the call that is being answered. */
export function linesOf(items: ConversationItem[], callId?: string): string[] {
  const hasLook = items.some((item) => item.kind === "result" && item.observation);
  const hasEarlier = items.some((item) => item.kind === "result" && item.call.id !== callId);
  return items.flatMap((item) => {
    switch (item.kind) {
      case "user":
        return `The user tells you, through Tabhand: ${JSON.stringify(item.text)}`;
      case "notice":
        return item.text;
      case "observation":
        return hasLook ? item.observation.notes.map((note) => english(note)) : reportOf([], item.observation);
      case "result": {
        const report = reportOf(item.notes, item.observation);
        if (item.call.id !== callId) return `Of your earlier call: ${report}`;
        return hasEarlier ? `Of this call:\n${report}` : report;
      }
      default:
        return [];
    }
  });
}

/** Why the run can take no call now. There is nothing where it can, or where it only waits for an approval. */
export function hindranceIn({ ending, pending }: RunState): string | undefined {
  if (ending?.status === "cancelled") return STOPPED;
  if (ending) return `${english(ending.error ?? ending.conclusion) ?? ""} A further call begins anew.`;
  return pending && whyPaused(pending);
}

function whyPaused(pending: Pending): string | undefined {
  switch (pending.kind) {
    case "pause": {
      const why = pending.reason === "blocked" ? "The page hangs, or shows a dialog." : "The user has taken over.";
      return `${why} Ask them to press Resume ${IN_POPUP}`;
    }
    case "gesture":
      return `The page needs the user's own click for ${english(pending.need)}. Ask them to click, and to press Continue ${IN_POPUP}`;
    case "unheld":
      return `The page sent a change that could not be held for approval. Ask the user to press Continue ${IN_POPUP}`;
    default:
      return undefined;
  }
}

/** How far a call came that was cut short, and what became of the writes from that index on. */
export function linesOfCutCall({ open, writes }: RunState, firstWrite: number): string[] {
  const notes = new Set(open.flatMap((call) => call.notes.map((note) => english(note))));
  return [...notes, ...writes.all.slice(firstWrite).flatMap((write) => newsOf(write) ?? [])];
}

/** A client learns a secret's name only on a page where it can be typed. */
export function secretsLine(url: string, secrets: Secret[]): string | undefined {
  const names = secretsFor(URL.parse(url)?.origin ?? "", secrets).map(({ name }) => `{{${name}}}`);
  const list = [...new Set(names)].join(", ");
  return list ? `Secrets for this site. Enter one as written, and its value is typed: ${list}` : undefined;
}
