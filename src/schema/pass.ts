import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";

/** How a loop's steps went for one record. The statuses mean what a row's do. */
export const Pass = z.object({
  /** The loop, as `loopName` gives it. */
  loop: z.string(),
  record: z.string(),
  status: z.enum(["done", "failed", "unknown"]),
  /** It sent something, and so is never done again. Any other pass is a look-up. */
  sent: z.boolean().optional(),
  reason: MessageSchema.optional(),
  /** What it read. */
  values: z.record(z.string(), z.string()).optional(),
});
export type Pass = z.infer<typeof Pass>;

export type PassName = Pick<Pass, "loop" | "record">;
