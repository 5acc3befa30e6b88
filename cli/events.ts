// What `--json` prints. Scripts depend on these shapes: add to them, and change nothing.

import { english } from "../src/base/english.ts";
import type { CheckResult } from "../src/protocol/check.ts";
import { describeStep } from "../src/run/describe.ts";
import { remarkOn } from "../src/run/remarks.ts";
import type { Action, Target } from "../src/schema/actions.ts";
import type { Counts, Row } from "../src/schema/batch.ts";
import type { Consequence } from "../src/schema/consequence.ts";
import type { FieldValue } from "../src/schema/inspection.ts";
import type { Ending, Entry } from "../src/schema/log.ts";
import type { Pass } from "../src/schema/pass.ts";
import type { Answer, Carried, LimitKind, PauseReason, Pending, Proposal } from "../src/schema/pending.ts";
import type { Check, Finding } from "../src/schema/turn.ts";
import type { Activity } from "../src/state/state.ts";
import { type ShownWrite, shownWrite, type WriteEvent } from "./writes.ts";

export type Allow = NonNullable<Answer["allow"]>;

export type ProposedAction =
  | Action
  | { type: "tool"; name: string; args: unknown }
  | { type: "visit"; site: string }
  | { type: "skip"; done: number; unknown: number }
  /** The routine has sent `unmatched` rows that can't be compared with the file's. */
  | { type: "resend"; unmatched: number };

export interface ApprovalEvent {
  type: "approval";
  id: string;
  actions: ProposedAction[];
  checks: Check[];
  site: string;
  /** The sites that approving grants. */
  newSites: string[];
  values: FieldValue[];
  /** The page's own lines about the step: the items and the amount, or the record or row concerned. */
  details?: string[];
  /** How many more values and details there are than are listed. */
  omitted?: { values: number; details: number };
  /** Text that was seen on another site, and would be given to this one. */
  carried?: Carried[];
  /** Approving only acknowledges the checks, and each step is judged afterwards. */
  checksOnly?: true;
  target?: Target;
  destination?: string;
  consequence?: Consequence;
  /** How many rows of a spreadsheet the approval covers. */
  rows?: number;
  /** How many records of a loop it covers. */
  records?: number;
  /** The requests that the page waits to send. `actions` then holds the input that caused them, which is done. */
  writes?: ShownWrite[];
  /** The values that the answer's `allow` may have. */
  mayAllow?: Allow[];
}

/** A row of a spreadsheet is over. `row` is its number in the file. */
export interface RowEvent extends Pick<Row, "status" | "reason" | "extracted"> {
  type: "row";
  row: number;
  /** How many rows are still to be done, and about how long they will take. */
  left: number;
  secondsLeft?: number;
}

/** Only a run with a window waits for these. */
export interface WaitingEvent {
  type: "waiting";
  id: string;
  kind: "question" | "gesture" | "limit" | "pause";
  text: string;
  /** A write that has left without approval, and its values. */
  write?: ShownWrite;
  values?: FieldValue[];
}

export interface ResultEvent extends Ending {
  type: "result";
  runId?: string;
  rows?: Counts;
}

/** What a trial's first commit would have sent. Without `writes`, its control was not pressed. */
export interface TrialEvent extends Pick<Proposal, "site" | "target" | "values" | "details" | "omitted"> {
  type: "trial";
  /** Its number in the routine, from 1. */
  step: number;
  writes: { method: string; url: string }[];
}

export type Question = ApprovalEvent | WaitingEvent;

export type RunEvent =
  | { type: "started"; runId: string; task: string; readOnly?: boolean }
  | { type: "message"; text: string }
  | { type: "step"; text: string; outcome: "done" | "refused" | "unknown"; note?: string; remark?: string }
  | { type: "findings"; findings: Finding[] }
  | { type: "table"; file: string; rows: number; complete: boolean }
  | { type: "notice"; text: string }
  | { type: "value"; name: string; value: string }
  /** A pass of a loop is over. */
  | ({ type: "record"; reason?: string } & Pick<Pass, "record" | "status" | "values">)
  | { type: "routine"; sites: string[]; commits: string[] }
  /** A step of a recording, by its number. One that changes is sent again. */
  | { type: "recorded"; step: number; text: string }
  | { type: "saved"; file: string; parameters: string[] }
  | ({ type: "check" } & CheckResult)
  | TrialEvent
  | WriteEvent
  | RowEvent
  | Question
  | ResultEvent;

const LIMITS: Record<LimitKind, string> = {
  dollars: "The run has reached its limit of cost.",
  steps: "The run has reached its limit of steps.",
  minutes: "The run has reached its limit of time.",
  repetition: "The model keeps doing the same thing, and the page does not change.",
};

const PAUSES: Record<PauseReason, string> = {
  user: "The run is paused.",
  takeover: "The run is paused, because you clicked or typed in its page.",
  restart: "The run is paused, because the extension started anew.",
  blocked: "The page does not answer. Close any dialog that it shows.",
};

export function trialEventOf({ step, proposal, writes }: NonNullable<Ending["withheld"]>): TrialEvent {
  const { site, target, values, details, omitted } = proposal;
  const requests = writes.map(({ method, url }) => ({ method, url }));
  return { type: "trial", step: Math.max(step, 0) + 1, site, target, values, details, omitted, writes: requests };
}

/** An event as it is printed: scripts get each message as an English string. */
export function inEnglish(event: RunEvent): RunEvent {
  switch (event.type) {
    case "result": {
      const { conclusion: _conclusion, withheld: _withheld, ...result } = event;
      return { ...result, error: english(event.error) };
    }
    case "row":
      return { ...event, reason: english(event.reason) };
    case "check":
      return { ...event, problem: english(event.problem) };
    case "findings":
      return { ...event, findings: event.findings.map(findingInEnglish) };
    default:
      return event;
  }
}

function findingInEnglish(finding: Finding): Finding {
  if (finding.kind !== "sources") return finding;
  return { ...finding, sources: finding.sources.map((source) => ({ ...source, detail: english(source.detail) })) };
}

/** `previous` is the last entry of an action, which names the target of a step. */
export function eventOf(entry: Entry, previous?: Entry): RunEvent | undefined {
  if (entry.type === "turn" && entry.turn.text && !entry.turn.final) return { type: "message", text: entry.turn.text };
  if (entry.type === "read") return { type: "value", name: entry.name, value: entry.value };
  if (entry.type === "handed" && entry.cursor)
    return { type: "notice", text: `A model takes over step ${entry.cursor.step + 1}.` };
  if (entry.type !== "acted" || entry.outcome === "withdrawn") return undefined;
  const text = describeStep(entry.step, previous?.type === "acting" ? previous.target : undefined);
  return { type: "step", text, outcome: entry.outcome, note: english(entry.note), remark: english(remarkOn(entry)) };
}

export function recordEventOf({ record, status, reason, values }: Pass): RunEvent {
  return { type: "record", record, status, reason: english(reason), values };
}

export function findingsEventOf(entry: Entry): RunEvent | undefined {
  const findings = entry.type === "turn" ? entry.turn.findings : entry.type === "acted" ? entry.findings : undefined;
  return findings?.length ? { type: "findings", findings } : undefined;
}

export function questionOf(pending: Pending, mayAllow?: Allow[]): Question {
  const { id } = pending;
  switch (pending.kind) {
    case "check":
    case "write":
    case "action": {
      const { tool, site, newSites, values, target, destination, consequence, details, omitted } = pending.proposal;
      const actions: ProposedAction[] = tool ? [{ type: "tool", ...tool }] : pending.proposal.actions;
      const checks = pending.kind === "check" ? pending.checks : [];
      const checksOnly = pending.kind === "check" ? pending.checksOnly : undefined;
      const held = pending.kind === "write" && { writes: pending.writes.map(shownWrite), mayAllow };
      const { carried } = pending.proposal;
      const shown = { site, newSites, carried, values, details, omitted, target, destination, consequence };
      return { type: "approval", id, actions, checks, checksOnly, ...shown, ...held };
    }
    case "site": {
      const { site } = pending;
      return {
        type: "approval",
        id,
        actions: [{ type: "visit", site }],
        checks: [],
        site,
        newSites: [site],
        values: [],
      };
    }
    case "unheld": {
      const text =
        "The page sent a change in a way that could not be held for approval. Check on the site what it did.";
      return { type: "waiting", id, kind: "pause", text, write: shownWrite(pending.write), values: pending.values };
    }
    case "question":
      return { type: "waiting", id, kind: "question", text: pending.text };
    case "gesture":
      return {
        type: "waiting",
        id,
        kind: "gesture",
        text: `The page needs your own click for ${english(pending.need)}.`,
      };
    case "limit":
      return { type: "waiting", id, kind: "limit", text: LIMITS[pending.limit] };
    case "pause":
      return { type: "waiting", id, kind: "pause", text: PAUSES[pending.reason] };
  }
}

/** Why a run is standing still, when it isn't waiting for an answer. */
export function delayOf(activity?: Activity): string | undefined {
  if (activity?.kind === "retrying") return `${english(activity.reason)} Trying again shortly.`;
  if (activity?.kind === "silent")
    return `${activity.host} has not answered yet. A model may think for minutes; if this lasts, check the server.`;
  if (activity?.kind === "offline") return "The network is down. The run goes on when it is back.";
  if (activity?.kind === "busy") return "The page is busy. The run waits up to 45 seconds for it.";
  if (activity?.kind === "hidden") return "The run's tab is hidden. Bring it to the front to go on.";
  return undefined;
}
