// Decides how a click or key went. It is done only where the server's reply and the page's new words agree.
import { joined, msg } from "../../base/message.ts";
import { looksLikeError } from "../../lexicon/topics/complaint.ts";
import { looksLikeSuccess } from "../../lexicon/topics/success.ts";
import type { PageMessages } from "../../ports/computer.ts";
import type { Line } from "../../schema/recording.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { RoutineStep, StepOf } from "../../schema/routine.ts";
import { commits } from "../../state/replay-progress.ts";
import { hasLeft } from "../../state/writes.ts";
import { isOwn } from "../replies/known-writes.ts";
import { explainVerdict, missingWrites, type Verdict } from "../replies/verdict.ts";
import { hasSuccessCheck, isAtPath, matches } from "../success-check.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { isOfError, matchesCheck, newsOf } from "./news.ts";
import { entriesBefore, valuesStand } from "./read-back.ts";
import { isEntry, isLogin, LONGEST_PATIENCE_MS, PATIENCE_MS, SIGN_IN } from "./seek.ts";
import { awaitReplies, quoting, verdictAt, writesAt } from "./writes.ts";

/** How much longer an idle page gets to show its last word, once something has gone wrong. */
const AFTERWORD_MS = 1500;

/** What the server and the page have said of a press so far. */
interface Evidence {
  index: number;
  step: RoutineStep;
  server: Verdict;
  /** A write that the routine knows of has not been made. */
  lacksWrite: boolean;
  page: PageMessages;
  before: Cursor["before"];
  news: Line[];
  /** The success check passes, and the text of it that does. */
  shown: boolean;
  successText?: string;
  error?: Line;
  /** An error, or else a line that reads like one. */
  complaint?: Line;
}

/** Returns the question of a dialog that was dismissed, and that the first run accepted. */
export async function awaitAnswer(
  context: ReplayContext,
  step: StepOf<"click" | "press">,
  cursor: Cursor,
): Promise<string | undefined> {
  const hasCheck = hasSuccessCheck(step);
  await context.waitUntilSettled(!hasCheck);
  // A page may call a row saved before it sends it, and this routine can't tell whether a write is still to come.
  if (hasCheck && !step.writes && !writesAt(context, cursor.step).length) await context.waitUntilSettled(true);
  let [answered, since] = [0, 0 as number | undefined];
  for await (const waited of context.polls()) {
    since ??= waited;
    const question = context.run.recorder.dialogs.find(({ kind, accepted }) => kind !== "alert" && !accepted);
    if (question) {
      context.run.recorder.dialogs.length = 0;
      if (question.kind === "confirm" ? step.confirms : step.prompt) return question.message;
      throw new StepFailure("target", msg("questionDismissed", { text: JSON.stringify(question.message) }));
    }
    const writes = writesAt(context, cursor.step).length;
    if (!writes && !step.expect && !commits(step) && !context.progress.committed.includes(cursor.step)) return;
    if (writes > answered) {
      await awaitReplies(context);
      // The page has yet to react to the reply, and its time to do so begins only now.
      const isSameDocument = (await context.run.computer.queries.document()) === cursor.before?.document;
      await context.waitUntilSettled(isSameDocument || !hasCheck);
      [answered, since] = [writes, undefined];
    }
    const page = await context.words(true);
    if (writesAt(context, cursor.step).length > answered) continue;
    if (await hasSucceeded(context, evidenceOf(context, step, cursor, page), waited - (since ?? waited))) break;
  }
  const goesOn = context.steps.slice(cursor.step + 1).some((later) => later.do !== "read" || !later.optional);
  if (hasCheck && goesOn) await context.waitUntilSettled(true);
}

function evidenceOf(
  context: ReplayContext,
  step: RoutineStep,
  { step: index, before }: Cursor,
  page: PageMessages,
): Evidence {
  const { texts = [], path } = step.expect ?? {};
  const server = verdictAt(context, index);
  const news = newsOf(context, step, page, before);
  const successLines = news.filter((line) => matchesCheck(step, line) && !isOfError(line, page.lines));
  const successText = texts.find((pattern) => successLines.some(({ text }) => matches(pattern, text)));
  const shown = !!successText || (!!path && isAtPath(path, page.url));
  const error = news.find((line) => line.tone === "error");
  const isWary = hasSuccessCheck(step) || (server.is !== "accepted" && server.is !== "none");
  const complaint = error ?? news.find(({ tone, text }) => (isWary || tone === "notice") && looksLikeError(text));
  // A field's save on losing the focus came with the press in the first run, and comes just before it in a replay.
  const entries = entriesBefore(context, index);
  const from = entries.some((at) => context.steps[at]?.writes?.length) ? index : (entries[0] ?? index);
  const lacksWrite = missingWrites(writesAt(context, from, index), step.writes ?? [], context.values).length > 0;
  return { index, step, server, lacksWrite, page, before, news, shown, successText, error, complaint };
}

/** Returns false while it is too early to tell, and throws a `StepFailure` if the step did not succeed. */
async function hasSucceeded(context: ReplayContext, evidence: Evidence, waited: number): Promise<boolean> {
  const { index, step, server, lacksWrite, page, before, shown, successText, error, complaint } = evidence;
  const isAccepted = (server.is === "accepted" || server.is === "none") && !lacksWrite;
  // A form that empties itself after a success often marks its empty fields as invalid.
  if (isAccepted && shown && (!error || looksLikeSuccess(successText ?? ""))) return accept(context, evidence);
  if (page.busy && waited < LONGEST_PATIENCE_MS) return false;

  const isNewPage = page.document !== before?.document && !before?.asksPassword;
  if (!shown && server.is !== "refused" && isNewPage && isLogin(context, index, page.asksPassword))
    throw new StepFailure("login", SIGN_IN);
  if (isAccepted && !hasSuccessCheck(step) && !complaint) {
    if (needsMoreThanSilence(context, evidence)) throw new StepFailure("unconfirmed", msg("replayUnshown"));
    return accept(context, evidence);
  }
  const hasGoneWrong = !!complaint || (server.is !== "accepted" && server.is !== "none");
  if (!error && waited < (hasGoneWrong ? AFTERWORD_MS : PATIENCE_MS)) return false;
  throw await failureOf(context, evidence);
}

function accept(context: ReplayContext, { step, server, news }: Evidence): true {
  if (server.is === "accepted" && !step.writes && !hasSuccessCheck(step)) context.answer = news;
  return true;
}

/** A page without a complaint proves nothing of a press that was left in doubt, or that the user may have made. */
function needsMoreThanSilence(context: ReplayContext, { index, step, server }: Evidence): boolean {
  if (server.write?.byUser) return !step.writes?.length;
  // A later commit will show whether this one was taken.
  return !!context.progress.doubted && !context.steps.slice(index + 1).some(commits);
}

async function failureOf(context: ReplayContext, evidence: Evidence): Promise<StepFailure> {
  const { index, step, server, lacksWrite, news, shown, complaint } = evidence;
  const says = quoting(complaint?.text ?? (server.is === "accepted" ? undefined : server.words) ?? news[0]?.text);
  const isForeign = !!server.write && !isOwn(server.write) && !step.writes?.length;
  if (server.is === "refused" && !(shown && isForeign)) {
    return new StepFailure("rejected", joined(explainVerdict(server), says));
  }
  const hasSent = writesAt(context, index).some(hasLeft);
  // A page that claims success may have sent it in a way that can't be seen.
  if (server.is === "unsent" || (server.is === "none" && lacksWrite && !shown)) {
    const why = complaint ? msg("pageRefused") : explainVerdict(server);
    return new StepFailure(complaint && server.is === "none" ? "rejected" : "unsent", joined(why, says));
  }
  if ((server.is !== "none" || !hasSent) && (await isFormRefused(context, evidence))) {
    return new StepFailure("rejected", joined(msg("pageRefused"), says));
  }
  if (server.is !== "accepted" && server.is !== "none") {
    return new StepFailure(
      "unconfirmed",
      joined(server.is === "refused" ? msg("unsureRequest") : explainVerdict(server), says),
    );
  }
  const text = JSON.stringify(step.expect?.texts?.[0] ?? step.expect?.path);
  const missing = hasSuccessCheck(step) && !shown ? msg("unsureSign", { text }) : msg("unsureError");
  return new StepFailure("unconfirmed", joined(lacksWrite ? msg("writeIncomplete") : missing, says));
}

/** Whether the form is there again beside a complaint, and nothing suggests that it was stored all the same. */
async function isFormRefused(context: ReplayContext, evidence: Evidence): Promise<boolean> {
  const { index, step, server, page, before, news, shown, complaint } = evidence;
  if (!complaint || shown || server.stored || server.is === "unclear") return false;
  // An error that matches the success check may be a success with a warning.
  if (matchesCheck(step, complaint) && !looksLikeError(complaint.text)) return false;
  if (server.is === "accepted") {
    if (news.some(({ tone, text }) => tone === "notice" && looksLikeSuccess(text))) return false;
    // A script's error may be about what it did after the write, such as loading the list again.
    const isAboutWrite = looksLikeError(complaint.text) || (!!server.words && complaint.text.includes(server.words));
    if (page.document === before?.document && !isAboutWrite) return false;
  }
  // A form that has emptied itself may have been saved, and complain only of being empty.
  const lacksRedirect =
    server.is === "unusual" && server.write?.reply?.status === 200 && step.writes?.every(({ redirect }) => redirect);
  if (!lacksRedirect && (await valuesStand(context, index)) === false) return false;
  for (const each of [context.steps[index], context.steps[index - 1]]) {
    const target = each && "target" in each ? each.target : undefined;
    if (target && (await context.find({ target, seeks: isEntry(each) ? "field" : "control" })).count) return true;
  }
  return false;
}
