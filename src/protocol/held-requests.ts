// What travels on the port of a document whose requests are held. The page can forge all that comes from there.
import { z } from "../base/zod.ts";

export const PageRequest = z.object({
  method: z.string().regex(/^[A-Z-]{1,30}$/),
  url: z.url({ protocol: /^https?$/ }),
  via: z.enum(["form", "navigation", "script", "beacon"]),
  fields: z.array(z.tuple([z.string(), z.string()])).optional(),
  body: z.string().optional(),
  ignoresReply: z.boolean().optional(),
});
export type PageRequest = z.infer<typeof PageRequest>;

export const PageReply = z.object({ status: z.int().optional(), body: z.string().optional() });
export type PageReply = z.infer<typeof PageReply>;

const asked = {
  id: z.int(),
  request: PageRequest,
  page: z.string(),
  /** A request of this route has been failed in the document before. */
  isRetry: z.boolean(),
};

export const FromDocument = z.discriminatedUnion("type", [
  /** The request waits for a verdict. */
  z.object({ type: z.literal("ask"), ...asked }),
  /** The request is synchronous, so it will be sent in a moment, whatever the verdict. */
  z.object({ type: z.literal("announce"), ...asked }),
  z.object({ type: z.literal("withdraw"), id: z.int() }),
  /** A script's request has ended. It has no status if it failed. */
  z.object({ type: z.literal("reply"), id: z.int(), reply: PageReply }),
]);
export type FromDocument = z.infer<typeof FromDocument>;

/** Both "read" and "write" let the request go. The reply to a write is wanted. */
export type Verdict = "read" | "write" | "refused";

export type ToDocument =
  | { type: "verdict"; id: number; verdict: Verdict }
  /** Nothing is held while the user has the tab in hand. */
  | { type: "user"; inHand: boolean }
  /** The run has let go of the tab. A port that closes without this message has lost its background. */
  | { type: "release" };
