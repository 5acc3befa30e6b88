import type { ElementRef } from "../base/element-ref.ts";
import type { Message } from "../base/message.ts";
import type { Attachment, Chooser, Download } from "../schema/file.ts";
import type { DialogPass, Ending, RunConfig, RunTabs, Status } from "../schema/log.ts";
import type { Pending, Proposal } from "../schema/pending.ts";
import type { Cursor } from "../schema/replay.ts";
import type { Extraction, Table } from "../schema/table.ts";
import type { Briefing, Call, Observation, Turn, UploadedShot, Usage } from "../schema/turn.ts";
import type { Held } from "./held.ts";
import type { Progress } from "./replay-progress.ts";
import type { Writes } from "./writes.ts";

/** The conversation in no provider's format. A turn's results follow it directly, in call order. */
export type ConversationItem =
  | { kind: "user"; text: string }
  | { kind: "notice"; text: string }
  | { kind: "observation"; observation: Observation }
  | { kind: "turn"; turn: Turn }
  | { kind: "result"; call: Call; notes: Message[]; observation?: Observation; halted?: true };

/** A call of the last turn that has no result yet. */
export interface OpenCall {
  call: Call;
  /** These five are described with `Call`. */
  space: "screenshot" | "page";
  pinnedTo?: string;
  commits: boolean;
  observes: boolean;
  reports: boolean;
  /** How many of its steps are over. */
  done: number;
  /** The next step was begun. */
  acting: boolean;
  /** One of its steps has come to an end, perhaps by being refused. */
  tried?: true;
  /** No further step will be done. */
  halted: boolean;
  withdrawals: number;
  /** The user approved the call's checks. */
  acknowledged: boolean;
  /** The user approved some step of it, which is all that "ask every time" needs. */
  reviewed: boolean;
  /** What the user approved for the next input. */
  approved?: Proposal;
  extraction?: Extraction;
  /** How far a call has come that does its inputs through calls of their own. */
  expansion?: { cursor: Cursor; ifHalted: Message };
  /** It is such a call, and the one after it is the call that it serves. */
  inner?: true;
  notes: Message[];
}

/** What a run has used. Time counts only while it works. */
export interface Spending {
  turns: number;
  ms: number;
  /** By model. */
  usage: Record<string, Usage>;
}

/** The latest turns that gave the same input and got the same screenshot. */
export interface Streak {
  input: string;
  shot?: string;
  count: number;
  /** The planner was told something since the count last rose. */
  warned?: boolean;
}

/** What servers hold of a run. */
export interface Remote {
  /** By screenshot. They are deleted when the run ends. */
  uploads: Record<string, UploadedShot>;
  lostResponse?: string;
}

/** All that follows from a run's log; `apply` in fold.ts keeps it. */
export interface RunState {
  task: string;
  url: string;
  config: RunConfig;
  status: Status;
  startedAt: number;
  updatedAt: number;
  pending?: Pending;
  ending?: Ending;
  place?: RunTabs;
  /** The sites granted for this run. */
  grants: string[];
  /** Sites that the tab reached and the user declined; they are withheld without asking again. */
  declinedSites: string[];
  briefing?: Briefing;
  conversation: ConversationItem[];
  remote: Remote;
  /** Messages that came while calls were open, and will follow their results. */
  deferred: ConversationItem[];
  open: OpenCall[];
  /** The user declined the safety checks of the open calls. */
  checksDeclined?: boolean;
  /** The elements that the outline has shown. The reference "e1" is the first. */
  references: ElementRef[];
  held: Held;
  writes: Writes;
  /** The latest look at the page. */
  latest?: Observation;
  /** The look that the last turn's points refer to. */
  seen?: Observation;
  /** The page may have changed since `latest`, so the planner needs a new look. */
  stale: boolean;
  /** The page was opened anew since the last turn, so no element is the same. */
  reopened: boolean;
  dialogPass?: DialogPass;
  tables: Table[];
  attachments: Attachment[];
  /** Where a file chooser last opened. */
  chooser?: Chooser;
  downloads: Download[];
  streak?: Streak;
  replay?: Progress;
  spent: Spending;
  /** What had been spent when the limits were last renewed. */
  allowedFrom: Spending;
  /** The log came from a file, so none of it is trusted: the run can be read, and can never go on. */
  imported?: boolean;
}

/** What a run is doing at this moment. It isn't stored. */
export type Activity =
  | { kind: "thinking"; text: string }
  /** The model's server has sent no words for a while. */
  | { kind: "silent"; host: string }
  | { kind: "acting" }
  /** The client that drives the run has yet to make its next call. */
  | { kind: "idle" }
  /** `reason` is a sentence, and `until` a time. */
  | { kind: "retrying"; reason: Message; until: number }
  | { kind: "offline" }
  /** The page answers nothing, and is waited for. */
  | { kind: "busy" }
  /** The browser can't capture the tab until it is in front again, or moved to a window of its own. */
  | { kind: "hidden" };
