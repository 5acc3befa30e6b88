// What a page says after a step that it did not say before.

import type { PageMessages } from "../../ports/computer.ts";
import type { Journal } from "../../run/journal.ts";
import type { Line } from "../../schema/recording.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { matches } from "../success-check.ts";
import type { ReplayContext } from "./context.ts";

const MOST_LINES = 40;

/** All of a page's text is too much for the log. Without it, only marked lines count as complaints. */
const proseBefore = new WeakMap<Journal, Set<string>>();

export async function pageBefore(context: ReplayContext, step: RoutineStep): Promise<Cursor["before"]> {
  const { document, lines, asksPassword } = await context.words(true);
  context.run.recorder.dialogs.length = 0;
  proseBefore.set(context.run.journal, new Set(lines.map(({ text }) => text)));
  const telling = lines.filter((line) => line.tone === "error" || line.tone === "notice" || matchesCheck(step, line));
  return {
    at: Date.now(),
    document,
    asksPassword,
    lines: telling.slice(0, MOST_LINES).map(({ text }) => context.run.redactor.text(text)),
  };
}

export function matchesCheck({ expect }: RoutineStep, { text }: Line): boolean {
  return !!expect?.texts?.some((pattern) => matches(pattern, text));
}

/** An error's words come again among the page's headings and plain text, perhaps broken into other lines. */
export function isOfError({ tone, text }: Line, lines: Line[]): boolean {
  if (tone === "error" || tone === "notice") return tone === "error";
  return lines.some((line) => line.tone === "error" && (line.text.includes(text) || text.includes(line.text)));
}

/** The lines that were not there before, or not as often. In a new document, every line that matches the success check is new. */
export function newsOf(
  { run }: ReplayContext,
  step: RoutineStep,
  { lines, document }: PageMessages,
  before: Cursor["before"],
): Line[] {
  const old = [...(before?.lines ?? [])];
  const prose = proseBefore.get(run.journal);
  const fresh = lines.filter((line) => {
    const isOwn = matchesCheck(step, line);
    if (!isOwn && (line.tone === "heading" || line.tone === "text")) return !!prose && !prose.has(line.text);
    const at = old.indexOf(run.redactor.text(line.text));
    if (at >= 0) old.splice(at, 1);
    return at < 0 || (document !== before?.document && isOwn);
  });
  return [...run.recorder.alerts(), ...fresh];
}
