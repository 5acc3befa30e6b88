// Reads the page's response to a click or key: the success check passes, the page shows an error, or neither.
import { joined, msg } from "../../base/message.ts";
import { looksLikeError } from "../../lexicon/topics/complaint.ts";
import { looksLikeSuccess } from "../../lexicon/topics/success.ts";
import type { PageMessages } from "../../ports/computer.ts";
import type { Journal } from "../../run/journal.ts";
import type { Line } from "../../schema/recording.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { RoutineStep, StepOf } from "../../schema/routine.ts";
import { commits } from "../../state/replay-progress.ts";
import { matches, pathOf } from "../success-check.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { valuesStand } from "./read-back.ts";
import { isEntry, isLogin, LONGEST_PATIENCE_MS, PATIENCE_MS, SIGN_IN } from "./seek.ts";

/** How much longer to wait for success after an idle page shows a complaint that it doesn't mark as an error. */
const AFTERWORD_MS = 1500;
const MOST_LINES = 40;

/** All of a page's text is too much for the log. Without it, only marked lines count as complaints. */
const proseBefore = new WeakMap<Journal, Set<string>>();

export async function pageBefore(context: ReplayContext, step: RoutineStep): Promise<Cursor["before"]> {
  const { document, lines } = await context.words(commits(step));
  context.run.recorder.dialogs.length = 0;
  proseBefore.set(context.run.journal, new Set(lines.map(({ text }) => text)));
  const telling = lines.filter((line) => line.tone === "error" || line.tone === "notice" || matchesCheck(step, line));
  return {
    at: Date.now(),
    document,
    lines: telling.slice(0, MOST_LINES).map(({ text }) => context.run.redactor.text(text)),
  };
}

/** Returns the question of a dialog that was dismissed, and that the first run accepted. */
export async function awaitAnswer(
  context: ReplayContext,
  step: StepOf<"click" | "press">,
  cursor: Cursor,
): Promise<string | undefined> {
  const hasCheck = !!(step.expect?.texts?.length || step.expect?.path);
  await context.waitUntilSettled(!commits(step));
  let isCalm = hasCheck;
  for await (const waited of context.polls()) {
    const question = context.run.recorder.dialogs.find(({ kind, accepted }) => kind !== "alert" && !accepted);
    if (question) {
      context.run.recorder.dialogs.length = 0;
      if (step.confirms && question.kind === "confirm") return question.message;
      throw new StepFailure("target", msg("questionDismissed", { text: JSON.stringify(question.message) }));
    }
    if (!commits(step)) return;
    const page = await context.words(true);
    if (!isCalm && !page.busy) {
      await context.waitUntilSettled(true);
      isCalm = true;
    } else if (await hasSucceeded(context, step, cursor, page, waited)) break;
  }
  if (hasCheck && cursor.step < context.steps.length - 1) await context.waitUntilSettled(true);
}

/** Returns false while it is too early to tell, and throws a `StepFailure` if the step did not succeed. */
async function hasSucceeded(
  context: ReplayContext,
  step: RoutineStep,
  { step: index, before }: Cursor,
  page: PageMessages,
  waited: number,
): Promise<boolean> {
  const { texts = [], path } = step.expect ?? {};
  const news = newsOf(context, step, page, before);
  const successLines = news.filter((line) => matchesCheck(step, line) && !isOfError(line, page.lines));
  const successText = texts.find((pattern) => successLines.some(({ text }) => matches(pattern, text)));
  const shown = !!successText || (!!path && matches(path, pathOf(page.url)));
  const error = news.find((line) => line.tone === "error");
  // A form that empties itself after a success often marks its empty fields as invalid.
  if (shown && (!error || looksLikeSuccess(successText ?? ""))) return true;
  if (page.busy && waited < LONGEST_PATIENCE_MS) return false;

  const [failed, refused] = [page.failedAt, page.refusedAt].map((time) => !!before && time >= before.at);
  if (!shown && page.document !== before?.document && isLogin(context, index, page.asksPassword))
    throw new StepFailure("login", SIGN_IN);
  const hasCheck = texts.length > 0 || !!path;
  const complaint =
    error ?? news.find(({ tone, text }) => (hasCheck || refused || tone === "notice") && looksLikeError(text));
  if (!hasCheck && !complaint && !failed && !refused) {
    // A later commit will show whether this one was taken.
    if (!context.progress.doubted || context.steps.slice(index + 1).some(commits)) return true;
    throw new StepFailure("unconfirmed", msg("replayUnshown"));
  }
  if (!error && !failed && !refused && waited < (complaint ? AFTERWORD_MS : PATIENCE_MS)) return false;

  const quote = complaint ?? news[0];
  const says = quote ? msg("pageSays", { quote: JSON.stringify(quote.text) }) : "";
  // The form was surely rejected if the server said so, or if it is unchanged beside a complaint and no request failed.
  // An error that matches the success check may be a success with a warning.
  const objects = complaint && (!matchesCheck(step, complaint) || looksLikeError(complaint.text));
  if (!shown && !failed && (refused || (objects && (await isUntaken(context, index))))) {
    throw new StepFailure("rejected", joined(msg("pageRefused"), says));
  }
  const text = JSON.stringify(texts[0] ?? path);
  const missing = hasCheck && !shown ? msg("unsureSign", { text }) : msg("unsureError");
  throw new StepFailure("unconfirmed", joined(failed ? msg("unsureRequest") : missing, says));
}

function matchesCheck({ expect }: RoutineStep, { text }: Line): boolean {
  return !!expect?.texts?.some((pattern) => matches(pattern, text));
}

/** An error's words come again among the page's headings and plain text, perhaps broken into other lines. */
function isOfError({ tone, text }: Line, lines: Line[]): boolean {
  if (tone === "error" || tone === "notice") return tone === "error";
  return lines.some((line) => line.tone === "error" && (line.text.includes(text) || text.includes(line.text)));
}

/** The lines that were not there before, or not as often. In a new document, every line that matches the success check is new. */
function newsOf(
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

/** A form that has emptied itself may have been saved, and complain only of being empty. */
async function isUntaken(context: ReplayContext, index: number): Promise<boolean> {
  if ((await valuesStand(context, index)) === false) return false;
  for (const step of [context.steps[index], context.steps[index - 1]]) {
    const target = step && "target" in step ? step.target : undefined;
    if (target && (await context.find({ target, seeks: isEntry(step) ? "field" : "control" })).count) return true;
  }
  return false;
}
