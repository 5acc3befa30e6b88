// Notes what a routine will need to know of a run. The notes are added to entries that are stored anyway.

import { withDeadline } from "../base/async.ts";
import { accessTo } from "../gate/decide.ts";
import { siteOf } from "../gate/sites.ts";
import type { Notice } from "../protocol/notices.ts";
import { type Line, type PageEvent, TONES } from "../schema/recording.ts";
import type { RunContext } from "./context.ts";
import { rememberValues } from "./copied-values.ts";
import type { Journal } from "./journal.ts";
import { rememberText } from "./seen-text.ts";

const MOST_NOTES = 100;
const MOST_FRESH_LINES = 12;
const MOST_KEY_LINES = 3;
const RECENT_ENTRIES = 100;
const LONGEST_LINE = 200;
const LONGEST_READING_MS = 500;
const VOCABULARY = ["id", "role", "kind", "takes", "part", "how", "tone", "path", "tag"];

const lastLines = new WeakMap<Journal, Set<string>>();

export class Recorder {
  readonly happenings: PageEvent[] = [];
  readonly dialogs: Extract<Notice, { type: "dialog" }>[] = [];

  /** `reply` is what the run has laid ready for a prompt. */
  hear(notice: Notice, reply?: string): void {
    if (notice.type === "dialog" && this.dialogs.length < MOST_NOTES) this.dialogs.push(notice);
    if (this.happenings.length >= MOST_NOTES) return;
    if (notice.type === "change") this.happenings.push({ change: notice.change });
    if (notice.type === "dialog" && notice.kind === "confirm" && notice.accepted)
      this.happenings.push({ confirmed: true });
    if (notice.type === "dialog" && notice.kind === "prompt" && notice.accepted && reply !== undefined)
      this.happenings.push({ prompted: { message: notice.message, reply } });
  }

  alerts(): Line[] {
    const alerts = this.dialogs.filter(({ kind }) => kind === "alert");
    return alerts.map(({ message }) => ({ tone: "notice", text: message.slice(0, LONGEST_LINE) }));
  }
}

/** The lines that the page has gained since the last turn. It is read while the model thinks, and never fails. */
export async function freshLines(run: RunContext): Promise<Line[] | undefined> {
  const { state, journal, recorder } = run;
  if (state.config.readOnly || !state.latest?.viewport || (lastLines.has(journal) && !mayHaveAnswered(run))) return;
  const mayShow = (url: string): boolean => accessTo(siteOf(url) ?? "", run.permissions) === "granted";
  const reading = withDeadline(run.computer.queries.words(mayShow, true), LONGEST_READING_MS, () => new Error("Slow."));
  const { lines, url = "" } = (await reading.catch(() => undefined)) ?? {};
  if (!lines) return;
  rememberText(journal, url, lines);
  const isFirst = !lastLines.has(journal);
  const known = lastLines.get(journal) ?? new Set(state.spent.turns ? [] : lines.map(({ text }) => text));
  lastLines.set(journal, new Set(lines.map(({ text }) => text)));
  const fresh = [...recorder.alerts(), ...lines.filter(({ text }) => !known.has(text) && known.add(text))];
  recorder.dialogs.length = 0;
  if (isFirst || fresh.length) rememberValues(run);
  const ranked = TONES.flatMap((tone) => fresh.filter((line) => line.tone === tone).slice(0, MOST_FRESH_LINES));
  ranked.push(...linesWithTyped(journal, fresh).filter((line) => !ranked.includes(line)));
  return ranked.length ? run.pageRedactor.data(ranked, treatNoted) : undefined;
}

/** The lines that show something which was typed lately. They tell which record a search has led to. */
function linesWithTyped({ entries }: Journal, lines: Line[]): Line[] {
  const steps = entries.slice(-RECENT_ENTRIES).flatMap((entry) => (entry.type === "acting" ? entry.step : []));
  const typed = steps.flatMap((step) =>
    "action" in step && step.action.type === "type" ? step.action.text.trim() : [],
  );
  const keys = typed.filter(({ length }) => length > 2 && length < LONGEST_LINE).map((text) => text.toLowerCase());
  return lines.filter(({ text }) => keys.some((key) => text.toLowerCase().includes(key))).slice(0, MOST_KEY_LINES);
}

/** Tells the redactor how to treat each text in the notes. A field's value is whole; other words may be cut short. */
export function treatNoted(key: string): "text" | "excerpt" | "spare" {
  if (VOCABULARY.includes(key)) return "spare";
  return key === "value" || key === "before" || key === "reply" ? "text" : "excerpt";
}

/** Scrolling brings no answer from a page, and the screenshot after it should not wait. */
function mayHaveAnswered({ state }: RunContext): boolean {
  const { calls = [] } = state.conversation.findLast((message) => message.kind === "turn")?.turn ?? {};
  return calls.some((call) => call.kind === "tool" || call.actions.some(({ type }) => type !== "scroll"));
}
