// What travels on the port of a document that is recorded. The page writes most of it, so the background parses all.

import { LONGEST_REPLY } from "../base/shorten-reply.ts";
import { z } from "../base/zod.ts";
import { Action } from "../schema/actions.ts";
import { Inspection } from "../schema/inspection.ts";
import { PlacedValue } from "../schema/place.ts";
import { ControlSnapshot, FieldChange, Line } from "../schema/recording.ts";
import { LONGEST_VALUE, type Routine } from "../schema/routine.ts";

const text = z.string().max(LONGEST_VALUE);

const report = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const BarCommand = z.enum(["done", "value", "table", "up", "down"]);
export type BarCommand = z.infer<typeof BarCommand>;

export const Report = z.discriminatedUnion("type", [
  report("input", {
    action: Action,
    mark: ControlSnapshot,
    inspection: Inspection.optional(),
    amends: z.boolean().optional(),
    /** What a password field, or the like, holds. It is kept in memory alone, so that it can be hidden elsewhere. */
    concealed: z.object({ value: text, signsIn: z.boolean() }).optional(),
  }),
  report("withdrawn", {}),
  report("change", { change: FieldChange }),
  /** The user has answered one of the browser's own dialogs. */
  report("dialog", {
    kind: z.enum(["alert", "confirm", "prompt"]),
    message: text,
    accepted: z.boolean(),
    reply: text.optional(),
  }),
  /** All that the document says now. */
  report("lines", { lines: z.array(Line).max(2000) }),
  /** The user has chosen files in the browser's chooser, or dropped them on the page. */
  report("files", { names: z.array(z.string().max(300)).max(100), drop: z.boolean() }),
  /** The user has copied words that the page shows. */
  report("copied", { read: PlacedValue.extend({ name: z.string().max(500) }) }),
  /** The body of the reply to a script's request, which the browser does not show to extensions. */
  report("reply", { route: text, body: z.string().max(LONGEST_REPLY).optional() }),
  /** The pointer or the focus has reached a frame, which may be too new to have the script. */
  report("frame", {}),
  report("flushed", {}),
  report("command", { command: BarCommand }),
]);
export type Report = z.infer<typeof Report>;

/** A document numbers its reports, and sends those that were not acknowledged again to the next background. */
export const NumberedReport = z.object({ document: z.string().max(100), number: z.int(), report: Report });
export type NumberedReport = z.infer<typeof NumberedReport>;

export interface RecorderState {
  /** A "recording" has a bar with its steps. A "pause" of a model's run only shows a notice. */
  mode: "recording" | "pause";
  /** While the user points, that has a bar of its own. Their "input" is not recorded either, unless they use the page. */
  suspended?: "input" | "bar";
  /** The bar is at the top of the page. */
  up?: boolean;
  title?: string;
  lines?: string[];
}

export type ToRecorder =
  | { type: "state"; state: RecorderState }
  | { type: "heard"; number: number }
  /** Asks for what has yet to be reported, and then for "flushed". */
  | { type: "flush" }
  | { type: "stop" };

/** A recording, as the surfaces and the command follow it. */
export interface RecordingStatus {
  id: string;
  status: "recording" | "done";
  /** What has been learned so far. It is missing if the recording can't be made into a routine. */
  routine?: Routine;
}
