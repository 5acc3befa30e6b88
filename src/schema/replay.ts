// One replay of a routine with one set of values: what it is given, and how it ends.

import type { Message } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { Consequence } from "./consequence.ts";
import { Pass, type PassName } from "./pass.ts";
import { Routine, type RoutineStep } from "./routine.ts";

/** What the user has allowed ahead. It holds for these steps' own targets, and never for what a model does. */
export const PreApprovals = z.object({
  sites: z.array(z.string()),
  steps: z.array(z.object({ step: z.int(), site: z.string(), consequence: Consequence })),
  /** The writes, as `preApprovalOf` names them. */
  writes: z.array(z.string()).optional(),
});
export type PreApprovals = z.infer<typeof PreApprovals>;

/** Kept in the first entry of a replay's log. */
export const Replay = z.object({
  routine: Routine,
  /** A password or a card number is here as its placeholder. */
  values: z.record(z.string(), z.string()),
  /** In place of the routine's start page. Its other addresses on that origin move along. */
  url: z.string().optional(),
  /** A model may take over a step whose target can't be found. */
  repairs: z.boolean(),
  standing: PreApprovals.optional(),
  /** The batch of which this is a row. Such a run never outlives the background that started it. */
  batch: z.string().optional(),
  /** How many of the batch's rows are left, with this one. An approval covers them all. */
  rows: z.int().optional(),
  /** Nothing may be sent. The replay ends at its first commit, and says what that would have sent. */
  trial: z.boolean().optional(),
  /** The user pointed at a table, and the routine that copies it has not been saved. */
  copy: z.boolean().optional(),
  /** The passes that earlier attempts at this row have sent, which are not done again. */
  passes: z.array(Pass).optional(),
});
export type Replay = z.infer<typeof Replay>;

/**
 * "target": missing, ambiguous or out of reach. "value": a field would not take its value. "rejected": the server or
 * the page refused it. "unsent": its write never left. "unconfirmed": nothing showed that it succeeded.
 * "login": the page asks to sign in. "stopped": a `stop` step, or a value or list that is not there.
 * "record": the row's record was not found, or is ambiguous.
 */
export const FailureCause = z.enum([
  "target",
  "value",
  "rejected",
  "unsent",
  "unconfirmed",
  "login",
  "stopped",
  "record",
]);
export type FailureCause = z.infer<typeof FailureCause>;

export interface ReplayOutcome {
  status: "completed" | "failed" | "cancelled";
  /** The index of the step at which it stopped. */
  step?: number;
  /** Missing where the fault is not the page's, as with a closed tab or a full disk. */
  cause?: FailureCause;
  /** A sentence that names the step. */
  reason?: Message;
  /** Whether anything was committed: "no" also for a look-up and where every commit was refused, "yes" only with success. */
  sent: "no" | "yes" | "unknown";
  /** The passes of its loops. What they committed does not count in `sent`. */
  passes?: Pass[];
  /** What its steps read and extracted. */
  extracted: Record<string, string>[];
  /** The approvals that the replay began with, and those that the user added during it. */
  standing: PreApprovals;
  /** The routine with the steps that a model did in place of its own. */
  repaired?: Routine;
  /** By step, how the commits went that the routine knew nothing of. Only a completed replay has it. */
  learned?: Record<number, Pick<RoutineStep, "writes" | "expect">>;
}

/**
 * Awaited before each write leaves, and before each consequential press, whose deed may show in no request. A row may
 * have several. If `before` rejects, nothing is sent and the run fails.
 */
export interface CommitHooks {
  before(pass?: PassName): Promise<void>;
  afterPass(pass: Pass): Promise<void>;
}

/** Where a replay stands once a turn's one action is done. */
export const Cursor = z.object({
  step: z.int(),
  /** In a loop, the place of the pass's record in its list. */
  pass: z.int().optional(),
  /** Which of the step's actions that was. Only the logs of the first release have "freed". */
  phase: z
    .enum(["focused", "opened", "typed", "retyped", "set", "freed", "pressed", "allowed", "repaired", "turned"])
    .optional(),
  /** How often the step's actions were refused, and how often a value was entered again. */
  refusals: z.int().optional(),
  retries: z.int().optional(),
  /** What was done to get at the step's target. */
  remedies: z.array(z.enum(["dialog", "tab", "blank spot", "escape"])).optional(),
  /** The element that a model's action has named. It stays the target, even if the action changes its name. */
  named: z.templateLiteral([z.string(), "/", z.int()]).optional(),
  /** How often the page showed the value by itself before a model's action chose it. */
  echoes: z.int().optional(),
  /** By how many months a calendar was turned, or by how many pages a list. */
  turns: z.int().optional(),
  /** The page before a press, so that only what is new counts as its answer. */
  before: z
    .object({ at: z.number(), document: z.string(), lines: z.array(z.string()), asksPassword: z.boolean().optional() })
    .optional(),
});
export type Cursor = z.infer<typeof Cursor>;
