// What passes between a conversation and its speech model, in no provider's format.
import type { Message } from "../base/message.ts";
import type { Finding } from "../schema/turn.ts";

export type Result = { output: unknown } | { error: string };

export type Said =
  | { type: "sound"; data: string }
  | { type: "notice"; text: string }
  | { type: "result"; id: string; name: string; result: Result };

export type Heard =
  /** Unless `resumed`, the model remembers nothing from before. Unless `search`, it cannot search the web. */
  | { type: "connected"; resumed: boolean; search: boolean }
  | { type: "reconnecting" }
  /** Nothing follows. `error` is a sentence for the user. */
  | { type: "failed"; error: Message }
  | { type: "words"; speaker: "user" | "model"; text: string }
  | { type: "sound"; data: string; rate: number }
  | { type: "found"; finding: Finding }
  | { type: "call"; id: string; name: string; args?: unknown }
  | { type: "cancelled"; id: string }
  | { type: "interrupted" | "turn-over" };

/** A connection that mends itself. What is sent between "reconnecting" and "connected" is lost. */
export type Dial = (hear: (heard: Heard) => void, signal: AbortSignal) => (said: Said) => void;
