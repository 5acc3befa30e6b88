// Text that a model saw on one site needs approval before it is typed into another, or put in its address.

import { findCarried } from "../gate/carried/find-carried.ts";
import { neverAsksOn } from "../gate/decide.ts";
import { siteOf } from "../gate/sites.ts";
import type { Action } from "../schema/actions.ts";
import type { Entry } from "../schema/log.ts";
import type { Carried, Proposal } from "../schema/pending.ts";
import { namesUsedBy } from "../state/names-used.ts";
import type { Progress } from "../state/replay-progress.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { sourcesOf } from "./seen-text.ts";

/** The question to ask first, if the step carries text. `held` is what the focused field holds already. */
export function carryingQuestion(run: RunContext, open: OpenCall, proposal: Proposal, held = ""): Proposal | undefined {
  const { replay } = run.state;
  if (open.approved?.carried || neverAsksOn(proposal.site, run.permissions)) return undefined;
  const carried = replay?.driver === "routine" ? readElsewhere(replay, proposal) : carriedBy(run, proposal, held);
  if (!carried.length) return undefined;
  const shown = carried.map((each) => ({ ...each, text: each.text && run.pageRedactor.excerpt(each.text) }));
  return { ...proposal, consequence: proposal.consequence ?? "share", carried: shown };
}

/**
 * The values that a routine's step takes from another site. A file could otherwise pass one site's data to another
 * unseen. An approval stands for that step, so a batch or a loop asks once.
 */
function readElsewhere({ routine, cursor, flow, standing, approved }: Progress, { site }: Proposal): Carried[] {
  const allowed = [...(standing?.steps ?? []), ...approved];
  if (allowed.some((each) => each.step === cursor.step && each.site === site)) return [];
  return namesUsedBy(routine.steps[cursor.step], Object.keys(flow.read)).flatMap((name) => {
    const { value, site: from } = flow.read[name] ?? {};
    return value && from && from !== site ? [{ text: value, from }] : [];
  });
}

function carriedBy(run: RunContext, { actions: [action], tool, destination, site }: Proposal, held: string): Carried[] {
  if (isChord(action, /^v$/i)) {
    const from = siteOfLastCopy(run.journal.entries);
    return from && from !== site ? [{ from }] : [];
  }
  const typed = typedBy(action);
  // Text may be typed a piece at a time.
  const text = tool ? destination && withoutSite(destination, site) : typed && held + typed;
  if (!text) return [];
  const all = sourcesOf(run.journal);
  const others = all.filter((source) => source.site !== site).map((source) => ({ ...source }));
  if (!others.length) return [];
  // To open an address that a page gave whole is to follow its link.
  const link = tool && destination?.replace(/^https?:\/\/|\/$/g, "");
  if (link && others.some(({ lines }) => [...lines].some((line) => line.includes(link)))) return [];
  const own = all.find((source) => source.site === site)?.lines ?? [];
  return findCarried(text, others, [held, ...own, ...usersWords(run, site)]);
}

function typedBy(action: Action | undefined): string | undefined {
  if (action?.type === "type") return action.text;
  const keys = action?.type === "keypress" ? action.keys.filter((key) => key !== "Shift") : [];
  return keys.every((key) => key.length === 1) ? keys.join("") : undefined;
}

/** All of an address that its site's owner learns from it, which includes a subdomain. */
function withoutSite(address: string, site: string): string {
  return address.replace(/^https?:\/\//, "").replace(site.replace(/^https?:\/\//, ""), " ");
}

/** What the user wrote, and what they have allowed to go to the site. */
function usersWords({ state, journal, environment }: RunContext, site: string): string[] {
  const { routine, values = {} } = state.replay ?? {};
  const words = [
    state.task,
    environment.settings().instructions,
    JSON.stringify(routine ?? ""),
    ...Object.values(values),
  ];
  let asked: Carried[] = [];
  let refused = false;
  for (const entry of journal.entries) {
    // The words of a refusal may name the very text that must not go.
    if (entry.type === "said" && !refused) words.push(entry.text);
    if (entry.type === "turn") refused = false;
    if (entry.type === "waiting")
      asked = ("proposal" in entry.need && entry.need.proposal.site === site && entry.need.proposal.carried) || [];
    if (entry.type !== "answered") continue;
    refused = !entry.answer.approve && asked.length > 0;
    if (entry.answer.approve) words.push(...asked.map(({ text = "" }) => text));
  }
  return words;
}

function isChord(action: Action | undefined, letter: RegExp): boolean {
  const keys = action?.type === "keypress" ? action.keys : [];
  return keys.some((key) => key === "Control" || key === "Meta") && keys.some((key) => letter.test(key));
}

function siteOfLastCopy(entries: Entry[]): string | undefined {
  const copy = entries.findLastIndex(
    (entry) => entry.type === "acting" && "action" in entry.step && isChord(entry.step.action, /^[cx]$/i),
  );
  const looks = entries.slice(0, copy + 1).flatMap((entry) => ("observation" in entry && entry.observation) || []);
  return siteOf(looks.at(-1)?.url ?? "");
}
