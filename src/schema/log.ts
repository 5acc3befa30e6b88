// A run is the list of these entries, and nothing else. They are stored and exported as they stand, so a change here
// needs a new format version and a migration.

import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { Action, Target } from "./actions.ts";
import { RunClient } from "./client.ts";
import { Consequence } from "./consequence.ts";
import { Attachment, Chooser, Download } from "./file.ts";
import { HandEvent } from "./hand.ts";
import { Pass } from "./pass.ts";
import { Answer, Need, Proposal } from "./pending.ts";
import { PlacedValue } from "./place.ts";
import { ControlSnapshot, Line, PageEvent } from "./recording.ts";
import { Cursor, FailureCause, Replay } from "./replay.ts";
import { RoutineStep } from "./routine.ts";
import { AskMode, Connection, HostedTool, Limits, ProviderId } from "./settings.ts";
import { ColumnChoice, Gathering, Recipe } from "./table.ts";
import { Briefing, Call, Finding, Observation, Turn, UploadedShot, Usage } from "./turn.ts";
import { ServerReply, Write, WriteKind, WriteStatus } from "./write.ts";

export const RunConfig = z.object({
  provider: ProviderId,
  ...Connection.shape,
  hostedTools: z.array(HostedTool).optional(),
  /** The model answers about the page or the web, and gets no tool that touches a page. */
  readOnly: z.boolean().optional(),
  /** The run may browse, and every write is refused with no question. */
  refusesWrites: z.boolean().optional(),
  /** A JSON Schema that the final answer must match. */
  schema: z.record(z.string(), z.unknown()).optional(),
  /** Where this or a limit is missing, the settings decide, as they are at each step. */
  ask: AskMode.optional(),
  /** Approves every action and site, but no provider's check. */
  approveAll: z.boolean(),
  limits: Limits.partial().optional(),
  /** Reaching it fails the run, where a limit pauses it. */
  maxTurns: z.int().positive().optional(),
  /** Without a person at the browser, a run fails where it would pause. */
  attended: z.boolean(),
  client: RunClient.optional(),
});
export type RunConfig = z.infer<typeof RunConfig>;

/** The run's tabs. `number` is the run's own and lasts; `id` is the browser's, and holds for one `session`. */
export const RunTabs = z.object({
  session: z.string(),
  tabs: z.array(z.object({ number: z.number(), id: z.number(), url: z.string() })),
  current: z.number(),
});
export type RunTabs = z.infer<typeof RunTabs>;

export const Ending = z.object({
  status: z.enum(["completed", "failed", "cancelled"]),
  /** The answer. */
  text: z.string().optional(),
  /** For a replay, whose answer is in our own words: `text` as a message. */
  conclusion: MessageSchema.optional(),
  /** The answer as data, where it had to match a schema. */
  data: z.unknown().optional(),
  /** What failed, and what to do. */
  error: MessageSchema.optional(),
  /** What the step said that ended a replay as done. */
  reason: z.string().optional(),
  /** A failed run can be resumed, unless the model gave up or the provider forbade it. */
  resumable: z.boolean().optional(),
  /** The step at which a replay failed. */
  stuck: z.object({ step: z.int(), cause: FailureCause.optional() }).optional(),
  /** The commit at which a trial ended. Without `writes`, its control was not pressed. */
  withheld: z.object({ step: z.int(), proposal: Proposal, writes: z.array(Write) }).optional(),
});
export type Ending = z.infer<typeof Ending>;

/**
 * "refused": not done, nor is the rest of the call. "unknown": begun, and perhaps done; never repeated.
 * "withdrawn": the target changed under the pointer before any press, so the step is judged again.
 */
export const Outcome = z.enum(["done", "refused", "unknown", "withdrawn"]);
export type Outcome = z.infer<typeof Outcome>;

/** One step of a call: an action, or the call of a function tool. */
export const Step = z.union([
  z.object({ action: Action }),
  z.object({ tool: z.object({ name: z.string(), args: z.unknown() }) }),
]);
export type Step = z.infer<typeof Step>;

/** A `confirm` or `prompt` that the user allowed to be accepted once. */
export const DialogPass = z.object({ site: z.string(), message: z.string(), reply: z.string().optional() });
export type DialogPass = z.infer<typeof DialogPass>;

/** What the page reported before the entry. */
const happenings = z.array(PageEvent).optional();
/** The step is one that the open call's tool takes by itself, such as a click for a table's next page. */
const within = z.literal(true).optional();

const entry = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.number(), ...shape });

export const Entry = z.discriminatedUnion("type", [
  /** `site` is the start page's, which counts as granted. */
  entry("started", {
    task: z.string(),
    config: RunConfig,
    url: z.string(),
    site: z.string().optional(),
    replay: Replay.optional(),
  }),
  entry("placed", { place: RunTabs }),
  entry("briefed", { briefing: Briefing }),
  /** The user adds an instruction or a follow-up. */
  entry("said", { text: z.string() }),
  /** The product tells the planner something. */
  entry("noticed", { text: z.string() }),
  /** A look at the page that answers no call. */
  entry("observed", { observation: Observation }),
  /** A request to the model is about to leave, whether or not it will be answered. */
  entry("requested", {}),
  entry("uploaded", { upload: UploadedShot }),
  /** The provider no longer follows on from this response, so the whole conversation is sent. */
  entry("unchained", { responseId: z.string() }),
  /** `fresh` holds the lines that appeared on the page since the turn before. */
  entry("turn", { turn: Turn, fresh: z.array(Line).optional() }),
  /** The outline has shown these elements for the first time. Their references are the next numbers. */
  entry("referenced", { elements: z.array(z.templateLiteral([z.string(), "/", z.number()])) }),
  /**
   * The first open call does its next input through this call, and then goes on from the cursor. `ifHalted` says how
   * far it has come, for the case that it gets no further.
   */
  entry("expanded", { call: Call, cursor: Cursor, ifHalted: MessageSchema }),
  entry("waiting", { id: z.string(), need: Need, happenings }),
  entry("answered", { answer: Answer }),
  /** Stored before the next step of the first open call is done. */
  entry("acting", {
    step: Step,
    target: Target.optional(),
    consequence: Consequence.optional(),
    mark: ControlSnapshot.optional(),
    element: z.string().optional(),
    /** The writes that the step causes share an approval. The user was "asked" about this step, or about an "earlier" one. */
    approved: z.enum(["asked", "earlier"]).optional(),
    within,
    happenings,
  }),
  /** That step is over. A refusal has no "acting" before it, and neither has a wait. */
  entry("acted", {
    step: Step,
    outcome: Outcome,
    happenings,
    note: MessageSchema.optional(),
    findings: z.array(Finding).optional(),
    /** What a tool's own request to the run's model used. */
    usage: Usage.optional(),
    within,
    /** Arguments with which the tool does the same again, on a page that may have been rearranged. */
    replay: z.unknown().optional(),
  }),
  /** What the user did in the page themselves. Only a routine is learned from it; no model is told. */
  entry("by-hand", { event: HandEvent }),
  /** A page has made a request that changes something. One that is held is stored before the user is asked. */
  entry("write", { write: Write, status: WriteStatus, proposal: Proposal.optional(), byUser: z.boolean().optional() }),
  /** That write has left, was lost, or has its reply. */
  entry("write-update", { id: z.string(), status: WriteStatus.optional(), reply: ServerReply.optional() }),
  /** The user has taken back what they allowed for the task. */
  entry("disallowed", WriteKind.shape),
  /** The open call begins a table, or goes on with the last one. */
  entry("extracting", { recipe: Recipe, append: z.boolean(), twin: z.number().optional() }),
  entry("gathered", Gathering.shape),
  /** The user or the model has chosen the columns of the run's table at this index. */
  entry("arranged", { table: z.int().nonnegative(), columns: ColumnChoice }),
  entry("attached", { file: Attachment }),
  entry("choosing", { chooser: Chooser }),
  /** A download has begun, or has ended. */
  entry("downloaded", { download: Download }),
  entry("dialog-pass", { pass: DialogPass.nullable() }),
  /** Closes the first open call. */
  entry("result", { observation: Observation.optional(), happenings }),
  /** No further step of the open calls will be done. */
  entry("interrupted", { note: z.string() }),
  /** Nobody waits for the open calls any more. Their question is taken back, and what it was about is never done. */
  entry("abandoned", { note: MessageSchema }),
  /** A new conversation begins with this summary, and the open calls are dropped. */
  entry("restarted", { summary: z.string() }),
  /** A model takes over from a routine: for the cursor's step, or else for good. */
  entry("handed", { cursor: Cursor.optional() }),
  /** The model has done the routine's step, by these steps of its own. */
  entry("repaired", { steps: z.array(RoutineStep) }),
  /**
   * A value becomes a result. Where the model copied it without naming it, this comes at the run's end, and `seenAt` is
   * how many entries there were when its page showed it.
   */
  entry("read", {
    ...PlacedValue.partial({ place: true }).shape,
    name: z.string(),
    site: z.string().optional(),
    seenAt: z.int().optional(),
  }),
  /** A replay has decided the condition of this step. */
  entry("branched", { step: z.int(), holds: z.boolean() }),
  /** The records of this step's loop. */
  entry("listed", { step: z.int(), records: z.array(z.string()), url: z.string() }),
  /** A pass of that loop begins, for the record at this place in its list, and ends. */
  entry("passing", { step: z.int(), pass: z.int(), site: z.string().optional() }),
  entry("passed", Pass.pick({ status: true, sent: true, reason: true }).shape),
  entry("ended", Ending.shape),
  /** An ended or paused run goes on, with new allowances. */
  entry("resumed", { config: RunConfig }),
  /** Closes a log that came from a file. Nothing may follow it. */
  entry("imported", {}),
]);
export type Entry = z.infer<typeof Entry>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;

/** An entry before the journal gives it its time. */
export type NewEntry = Entry extends infer Each ? (Each extends Entry ? Omit<Each, "at"> : never) : never;

export const Status = z.enum(["running", "waiting", "completed", "failed", "cancelled"]);
export type Status = z.infer<typeof Status>;

/** What lists need to know of a run, kept beside its log. */
export const RunSummary = z.object({
  id: z.string(),
  task: z.string(),
  /** The beginning of the latest answer, for the search. */
  answer: z.string().optional(),
  /** The start page. */
  url: z.string(),
  status: Status,
  resumable: z.boolean(),
  startedAt: z.number(),
  updatedAt: z.number(),
  place: RunTabs.optional(),
  /** The name of the client that started it. */
  client: z.string().optional(),
  /** The size of the log as JSON with its tables and attachments, and of the screenshots still kept. */
  logBytes: z.number(),
  shotBytes: z.number(),
});
export type RunSummary = z.infer<typeof RunSummary>;

export const answerIn = (ending?: Ending): string | undefined => ending?.text?.slice(0, 1000);
