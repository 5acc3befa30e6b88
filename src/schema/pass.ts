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

/** Lasts through edits, unless the loop comes to know its records by another column. */
export const loopName = ({ id, key }: { id?: string; key: string }): string => `${id} ${key}`;

export const isSamePass = (a: PassName, b: PassName): boolean => a.loop === b.loop && a.record === b.record;

/** The passes, with this one in place of an earlier one for its record. */
export function withPass(passes: readonly Pass[], pass: Pass): Pass[] {
  return [...passes.filter((each) => !isSamePass(each, pass)), pass];
}
