// A write is a request by which a page changes something on a server. A run logs each one that it causes.
import { z } from "../base/zod.ts";
import { Consequence } from "./consequence.ts";

export const Write = z.object({
  id: z.string(),
  method: z.string(),
  /** Its address, without tokens or secrets. */
  url: z.string(),
  /** The site of the page that sends it, which may not be the site that gets it. */
  site: z.string(),
  /** The same for every request that does the same thing to another record or with other values. */
  kind: z.string(),
  /** It is "submit", which people are shown as "a change", unless the request's purpose is certain. */
  consequence: Consequence,
  /** Set if the page sent it to save what was being typed. It holds the address of that page. */
  autosaves: z.string().optional(),
  /** Its document holds it and has not handed it to the browser, so no crash can let it go. */
  waitsInPage: z.boolean().optional(),
});
export type Write = z.infer<typeof Write>;

/**
 * "held": it waits for the user. "approved": it is about to leave. "sent": it has left. "unheld": it left with no
 * verdict, or may have. The other three never left: the user "declined" it, the run's mode "refused" it, or it was "lost"
 * with its page or in a crash.
 */
export const WriteStatus = z.enum(["held", "approved", "sent", "unheld", "declined", "refused", "lost"]);
export type WriteStatus = z.infer<typeof WriteStatus>;

/** How the server answered a request. All of it is untrusted. */
export const ServerReply = z.object({
  /** The status of the first response, which for a redirect is 3xx. It is missing if no response came. */
  status: z.int().optional(),
  /** The address that a redirect named. */
  redirectedTo: z.string().optional(),
  /** A reply to a script that is JSON or plain text. A long one is shortened, and JSON stays valid then. */
  body: z.string().optional(),
  /** Why the request broke off. It may have arrived all the same. */
  error: z.string().optional(),
});
export type ServerReply = z.infer<typeof ServerReply>;

/** A kind of write that may leave a site's pages without a question. `label` names the control that first sent one. */
export const Allowance = z.object({ site: z.string(), kind: z.string(), label: z.string() });
export type Allowance = z.infer<typeof Allowance>;

/** What identifies an allowance. */
export const WriteKind = Allowance.omit({ label: true });
export type WriteKind = z.infer<typeof WriteKind>;
