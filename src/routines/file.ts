import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { issueMessage } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { ROUTINE_VERSION, Routine } from "../schema/routine.ts";
import { withKnownNames } from "./names.ts";

export const LARGEST_ROUTINE_BYTES = 2_000_000;
export const TOO_LARGE = msg("routineTooLarge");

/** Throws a sentence that says what is wrong with the file. */
export function readRoutine(text: string): Routine {
  if (text.length > LARGEST_ROUTINE_BYTES) throw new MessageError(TOO_LARGE);
  const raw = parse(text.replace(/^\ufeff/, ""));
  const head = z.object({ format: z.literal("tabhand-routine"), version: z.unknown() }).safeParse(raw).data;
  if (!head) throw new MessageError(msg("notRoutine"));
  if (typeof head.version === "number" && head.version > ROUTINE_VERSION) {
    throw new MessageError(msg("routineNewer"));
  }
  const { data, error } = Routine.safeParse(raw);
  if (data) return withKnownNames(data);
  const [issue] = error.issues;
  const detail = issueMessage(issue);
  const path = z.core.toDotPath(issue?.path ?? []);
  throw new MessageError(path ? msg("routineInvalidAt", { path, detail }) : msg("routineInvalid", { detail }));
}

export function writeRoutine(routine: Routine): string {
  return `${JSON.stringify(Routine.parse(routine), null, 2)}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new MessageError(msg("routineNotJson", { text: (cause as Error).message }), { cause });
  }
}
