import type { Message } from "../base/message.ts";
import type { Finding } from "../schema/turn.ts";

/** One entry of the transcript. All of its text is untrusted. */
export type Line =
  | { kind: "user" | "model"; text: string; interrupted?: boolean }
  | { kind: "found"; finding: Finding }
  /** The key has no quota for Search, so the conversation goes without it. */
  | { kind: "no-search" }
  /** A task that the voice started, stopped, or wanted to start unasked. */
  | { kind: "started" | "stopped" | "refused"; text: string };

/** "asking": the microphone is not open yet. In every later status it is. */
export type VoiceStatus = "off" | "asking" | "connecting" | "on" | "reconnecting";

export interface VoiceState {
  status: VoiceStatus;
  /** Each line has a number, which it keeps when older lines are dropped. */
  lines: (Line & { number: number })[];
  /** Says why the conversation ended, if the user didn't end it. */
  error?: Message;
}

/** The port between the background and the page that holds the microphone and the speaker. */
export type AudioPort = "audio";

/** Sound is 16-bit little-endian mono PCM, in base64. The microphone's has this rate. */
export const MICROPHONE_RATE = 16_000;

/** The page opens the microphone only on "listen", and closes it when the port closes. */
export type ToAudio = { type: "listen" } | { type: "play"; data: string; rate: number } | { type: "hush" };

/** "unavailable": it could not be opened. "lost": it was unplugged, or its permission taken back. */
export type FromAudio = { type: "listening" | "unavailable" | "lost" } | { type: "sound"; data: string };
