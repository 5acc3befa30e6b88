import { MessageError } from "../base/english.ts";
import type { Message } from "../base/message.ts";
import type { NewEntry } from "../schema/log.ts";
import type { Location } from "../schema/settings.ts";
import type { Briefing, Finding, Turn, UploadedShot, Usage } from "../schema/turn.ts";
import type { ConversationItem, Remote } from "../state/state.ts";

/** All that a planner is given. It follows from the run's log, so a past request can be shown again. */
export interface PlanRequest {
  briefing: Briefing;
  conversation: readonly ConversationItem[];
  /** A stored screenshot as a data URL, unless it has made room for newer ones. */
  image(shotId: string): Promise<string | undefined>;
  /** What servers hold of the run, and the way to log a change of that. */
  remote?: Remote & { record(entry: Extract<NewEntry, { type: "uploaded" | "unchained" }>): void };
  /** Hears, in a sentence, that the service took the request only in another form. */
  onWorkaround?(text: string): void;
}

/** What a planner is lent besides its run's configuration. */
export interface Access {
  /** The key, or a fresh token. Undefined where the user has given none. */
  credential(): Promise<string | undefined>;
  /** The query that lets us write to an upload address, such as a shared access signature. */
  uploadQuery?(address: string): Promise<string | undefined>;
  location?: Location;
}

export type HostedKind = "search" | "maps" | "url-context" | "code" | "files";

export interface Consultation {
  text: string;
  findings: Finding[];
  usage: Usage;
}

/** Decides a run's next turn. */
export interface Planner {
  /** Rejects with a `PlannerError`. `onText` gets the words so far. */
  next(request: PlanRequest, signal: AbortSignal, onText: (text: string) => void): Promise<Turn>;
  /** What `next` sends, without the key. */
  preview(request: PlanRequest): Promise<{ url: string; body: unknown }>;
  /** Puts a request to one of the provider's own tools, outside the conversation. */
  consult?(kind: HostedKind, request: string, signal: AbortSignal): Promise<Consultation>;
  /** Deletes what `next` uploaded. */
  discard?(uploads: UploadedShot[]): Promise<void>;
}

/**
 * "passing": the same request may work later. "unreachable": likewise, but no server answered.
 * "overflow": the conversation is too long. "setup": the user must change something. "final": it must not be retried.
 */
export type Fault = "passing" | "unreachable" | "overflow" | "setup" | "final";

/** The message says what failed and what to do. */
export class PlannerError extends MessageError {
  constructor(
    message: Message,
    readonly fault: Fault,
    readonly retryAfterMs?: number,
    /** The request was refused for its screenshots, so the model may still work from text alone. */
    readonly takesNoImages?: boolean,
  ) {
    super(message);
  }
}
