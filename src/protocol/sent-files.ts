import { msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { MOST_ATTACHED_BYTES, MOST_ATTACHMENTS } from "../schema/file-limits.ts";

export const TOO_MANY = msg("fileCount", { count: MOST_ATTACHMENTS });

const sizeOf = (data: string): number => (data.length / 4) * 3 - (data.endsWith("==") ? 2 : Number(data.endsWith("=")));

/** As a page or the command sends it. `data` is base64. */
export const SentFile = z.object({ name: z.string().min(1).max(255), type: z.string().max(255), data: z.string() });
export type SentFile = z.infer<typeof SentFile>;

export const SentFiles = z
  .array(SentFile)
  .max(MOST_ATTACHMENTS, asIssue(TOO_MANY))
  .refine(
    (files) => files.reduce((sum, { data }) => sum + sizeOf(data), 0) <= MOST_ATTACHED_BYTES,
    asIssue(msg("fileSize", { count: MOST_ATTACHED_BYTES / 1e6 })),
  );
export type SentFiles = z.infer<typeof SentFiles>;
