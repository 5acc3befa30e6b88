import type { Message } from "./message.ts";
import { z } from "./zod.ts";

/** For every message that is stored or crosses a boundary. */
export const MessageSchema: z.ZodType<Message, Message> = z.lazy(() =>
  z.union([
    z.string(),
    z.object({ code: z.string().max(100), values: z.record(z.string(), MessageSchema).optional() }),
    z.object({ sentences: z.array(MessageSchema) }),
  ]),
);

/** Zod takes only a string as a check's error, so a message passes through it as JSON. */
export function asIssue(message: Message): string {
  return JSON.stringify(message);
}

/** The message that `asIssue` was given, or else zod's own words. */
export function issueMessage(issue: { message: string } | undefined): Message {
  const text = issue?.message ?? "";
  try {
    return MessageSchema.parse(JSON.parse(text));
  } catch {
    return text;
  }
}
