// A client and the background exchange lines of JSON. The native host relays them for the user's own browser, and the
// command's page does for a browser that the command started.

import type { Message } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { ClientName } from "../schema/client.ts";

export const NATIVE_HOST = "tabhand.host";
export const CLIENT_LINK_VERSION = 1;

export type ClientPort = "clients";

/**
 * What a relay and the background tell each other. `text` is a piece of what goes over the connection of that number,
 * and a message without it closes the connection. The native host begins with the number 0, to say that it listens.
 */
export const Relayed = z.object({ connection: z.int(), text: z.string().optional() });
export type Relayed = z.infer<typeof Relayed>;

export const Hello = z.object({
  type: z.literal("hello"),
  version: z.literal(CLIENT_LINK_VERSION),
  name: ClientName,
  /** It is an agent, to which the user can hand a tab. */
  browses: z.boolean().optional(),
  readOnly: z.boolean().optional(),
  /** It counts only where the command's own page relays it, so never in the user's browser. */
  launched: z.object({ tabId: z.number(), approveAll: z.boolean(), attended: z.boolean() }).optional(),
});
export type Hello = z.infer<typeof Hello>;

export const FromClient = z.discriminatedUnion("type", [
  Hello,
  z.object({ type: z.literal("command"), id: z.int(), name: z.string(), params: z.unknown() }),
  /** The client no longer waits for that command. */
  z.object({ type: z.literal("cancel"), id: z.int() }),
]);
export type FromClient = z.input<typeof FromClient>;

export type ToClient =
  | { type: "reply"; id: number; result?: unknown; error?: Message }
  /** One of its runs or batches has changed. */
  | { type: "changed" }
  /** What its commands wait for. Without a reason, they no longer wait. */
  | { type: "waiting"; reason?: string };

/** The answer to a call of a tool. */
export interface ClientReply {
  text: string;
  /** A data URL. */
  image?: string;
  failed: boolean;
  /** The highest number that a reference has had. */
  usedReferences: number;
  /** The table that the call has read. */
  table?: { runId: string; index: number };
}
