import { z } from "../base/zod.ts";
import { ROUTINE_VERSION, Routine } from "../schema/routine.ts";

export const LARGEST_ROUTINE_BYTES = 2_000_000;
export const TOO_LARGE = "That file is too large to be a routine.";

/** Throws a sentence that says what is wrong with the file. */
export function readRoutine(text: string): Routine {
  if (text.length > LARGEST_ROUTINE_BYTES) throw new Error(TOO_LARGE);
  const raw = parse(text.replace(/^\ufeff/, ""));
  const head = z.object({ format: z.literal("tabhand-routine"), version: z.unknown() }).safeParse(raw).data;
  if (!head) throw new Error("That file is not a Tabhand routine.");
  if (typeof head.version === "number" && head.version > ROUTINE_VERSION) {
    throw new Error("That routine was saved by a newer Tabhand. Update Tabhand to use it.");
  }
  const { data, error } = Routine.safeParse(raw);
  if (data) return data;
  const { path = [], message } = error.issues[0] ?? {};
  throw new Error(`That routine is not valid${path.length ? ` at ${z.core.toDotPath(path)}` : ""}: ${message}`);
}

export function writeRoutine(routine: Routine): string {
  return `${JSON.stringify(Routine.parse(routine), null, 2)}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`That file is not a Tabhand routine: it is not JSON (${(cause as Error).message}).`, { cause });
  }
}
