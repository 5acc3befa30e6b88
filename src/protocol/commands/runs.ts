import { msg } from "../../base/message.ts";
import { asIssue } from "../../base/message-schema.ts";
import { z } from "../../base/zod.ts";
import { grantsSomething } from "../../schema/granting.ts";
import { type Entry, RunConfig, type RunSummary } from "../../schema/log.ts";
import { Answer } from "../../schema/pending.ts";
import { WriteKind } from "../../schema/write.ts";
import type { Activity } from "../../state/state.ts";
import { SentFiles } from "../sent-files.ts";
import { command, type InPageContext, isClientsRun, none, returns, USER } from "./command.ts";

const run = z.object({ runId: z.string() });
const index = z.int().nonnegative();
const text = z
  .string()
  .trim()
  .min(1, asIssue(msg("typeFirst")))
  .max(20_000, asIssue(msg("tooLong")));

/** Options take the place of the settings, for one run. */
const options = RunConfig.partial().optional();

const Start = z.object({
  task: text,
  tabId: z.number(),
  url: z.string().optional(),
  options,
  files: SentFiles.optional(),
});
const Resume = run.extend({
  tabId: z.number().optional(),
  options,
  values: z.record(z.string(), z.string()).optional(),
});
const RunAnswer = run.extend({ answer: Answer, always: z.boolean().optional() });

const isOwnRun = ({ runId }: { runId: string }, popup: InPageContext): boolean => runId === popup.runId;
const hasOnly = (values: object | undefined, ...names: string[]): boolean =>
  Object.entries(values ?? {}).every(([name, value]) => value === undefined || names.includes(name));

/** The in-page popup starts a task only on its own page, and under the user's settings. */
function mayStart(params: z.output<typeof Start>, { tabId }: InPageContext): boolean {
  return (
    params.tabId === tabId &&
    hasOnly(params, "task", "tabId", "options") &&
    hasOnly(params.options, "readOnly", "refusesWrites", "schema")
  );
}

/** Resuming must not be a way around the conditions for an approval. */
async function mayResume(params: z.output<typeof Resume>, popup: InPageContext): Promise<boolean> {
  if (!isOwnRun(params, popup) || !hasOnly(params.options) || (params.tabId ?? popup.tabId) !== popup.tabId)
    return false;
  const pending = await popup.pending();
  return !(pending && grantsSomething(pending));
}

/** A site could trick the user into a click, so the popup grants only while it is visible, and never for good. */
async function mayAnswer(params: z.output<typeof RunAnswer>, popup: InPageContext): Promise<boolean> {
  if (!isOwnRun(params, popup) || params.always || params.answer.allow === "site") return false;
  if (!params.answer.approve || popup.visible) return true;
  const pending = await popup.pending();
  return pending?.id === params.answer.id && !grantsSomething(pending);
}

export const runCommands = {
  /** Newest first. */
  runs: command({ params: none, reply: returns<RunSummary[]>(), repeatable: true, roles: USER }),
  /** The run to show for a tab: its window's unfinished run, else its own latest, else one that lost its tab. */
  runForTab: command({
    params: z.object({ tabId: z.number() }),
    reply: returns<string | null>(),
    repeatable: true,
    roles: USER,
  }),
  log: command({
    params: run.extend({ from: index }),
    reply: returns<{ entries: Entry[]; activity?: Activity }>(),
    repeatable: true,
    roles: { ...USER, inPage: isOwnRun, client: isClientsRun },
  }),
  /** Gives a screenshot as a data URL, or null if it was deleted to make room for newer ones. */
  shot: command({
    params: run.extend({ id: z.string() }),
    reply: returns<string | null>(),
    repeatable: true,
    roles: { ...USER, inPage: isOwnRun },
  }),
  /** Gives a request to the model, by the index in the log that `requestsIn` gives for it. */
  sent: command({
    params: run.extend({ index }),
    reply: returns<{ url: string; body: unknown }>(),
    repeatable: true,
    roles: { ...USER, inPage: isOwnRun },
  }),
  /** Gives the new run's id. With `url`, the tab goes there first. */
  start: command({ params: Start, reply: returns<string>(), roles: { ...USER, inPage: mayStart, client: true } }),
  /** Gives an instruction to a run under way, or a follow-up to one that has ended. */
  say: command({ params: run.extend({ text, files: SentFiles.optional() }), roles: { ...USER, inPage: isOwnRun } }),
  /** With `always`, the sites that the approval grants stay allowed after this run. */
  answer: command({ params: RunAnswer, roles: { ...USER, inPage: mayAnswer } }),
  /** Takes back a kind of write that was allowed for the rest of the task. */
  disallowInTask: command({
    params: run.extend(WriteKind.shape),
    repeatable: true,
    roles: { ...USER, inPage: isOwnRun },
  }),
  pause: command({ params: run, roles: { ...USER, inPage: isOwnRun } }),
  stop: command({ params: run, repeatable: true, roles: { ...USER, inPage: isOwnRun, client: isClientsRun } }),
  /**
   * Continues a failed run, or one from before a restart. A page that was closed is opened again, in `tabId` if given.
   * `values` are the secrets that a replay was given before the browser closed.
   */
  resume: command({ params: Resume, roles: { ...USER, inPage: mayResume } }),
  moveToWindow: command({ params: run, roles: { ...USER, inPage: isOwnRun } }),
  /** Replies once the screenshots that ended runs had uploaded are deleted. */
  tidied: command({ params: none, roles: { ...USER, client: true } }),
  remove: command({ params: run, roles: USER }),
};
