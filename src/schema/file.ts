import { z } from "../base/zod.ts";

/** A file that the user gave to a run. Its bytes lie beside the log. `name` is what the model calls it. */
export const Attachment = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  bytes: z.number(),
  /** The words by which a routine's step named it. */
  namedBy: z.string().optional(),
});
export type Attachment = z.infer<typeof Attachment>;

/** A document that has a file chooser open. */
export const Chooser = z.object({ tab: z.number(), frameId: z.number(), document: z.string() });
export type Chooser = z.infer<typeof Chooser>;

/** `id` is the browser's, which need not outlast its session. */
export const Download = z.object({
  id: z.number(),
  startedAt: z.number(),
  name: z.string(),
  bytes: z.number(),
  state: z.enum(["in_progress", "complete", "interrupted"]),
  /** A replay has put it in its place, where it has this name. The name is empty if that failed. */
  keptAs: z.string().optional(),
});
export type Download = z.infer<typeof Download>;
