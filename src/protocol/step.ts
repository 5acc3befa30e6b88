import { z } from "../base/zod.ts";
import { Box, type Point } from "../schema/actions.ts";
import type { Consequence } from "../schema/consequence.ts";
import { Hop } from "./frames.ts";
import { method } from "./rpc.ts";

/** A dialog must be answered before the page's script goes on, so a document is told the answers ahead. */
export interface DialogPolicy {
  /** Every `confirm` is accepted. */
  acceptAll: boolean;
  /** One `confirm` that asks about this is accepted. */
  approved?: Consequence;
  /** One dialog with exactly this text is accepted. */
  pass?: { message: string; reply?: string };
}

/** The latest action, as the user is shown it, in CSS pixels of the top page. */
export interface CursorMove {
  id: number;
  kind: "move" | "press" | "scroll" | "type" | "keys";
  from?: Point;
  at?: Point;
}

/** How a document is to answer what its page asks of a person. */
export interface StepOptions {
  dialogs: DialogPolicy;
  /** Someone is there to give the real click that a pop-up window needs. */
  attended: boolean;
  cursorMove?: CursorMove;
}

export const Measure = z.object({
  url: z.string(),
  title: z.string(),
  width: z.number(),
  height: z.number(),
  ratio: z.number(),
  hidden: z.boolean(),
  /** How far the page itself can scroll up and down. */
  above: z.number(),
  below: z.number(),
});
export type Measure = z.infer<typeof Measure>;

/**
 * How a document gets ready for a screenshot. With "drawn" it waits for the frame that shows the result. With "early" a
 * page that has asked for no frame is captured while that frame passes, and `checkEarlyCapture` says if that was too soon.
 */
export type Paint = "drawn" | "early";

const Settled = z.object({
  /** The document has begun to navigate away. */
  leaving: z.boolean(),
  /** The wait was given up. */
  busy: z.boolean(),
  /** How long ago the frames that show the result began. */
  paintedMs: z.number(),
});
export type Settled = z.infer<typeof Settled>;

const Survey = z.object({
  /** Fields to paint over. */
  boxes: z.array(Box),
  /** The frames in view. */
  frames: z.array(z.object({ hop: Hop, box: Box })),
  /** The `embed` elements in view. They can hold a page, but give no way into it. */
  embeds: z.array(Box),
  /** All the document's text, with its fields' values. Secrets are sought in the background, so no frame learns one. */
  text: z.string(),
});

/** What surrounds the input of a step: waiting for its effects, and readying the document for a screenshot. */
export const stepMethods = {
  /** Work that the page starts from now on counts as caused by the step. */
  beginStep: method<StepOptions>()(z.void()),
  /** Waits for that work, `ms` at most. With `paint`, our interface is hidden, and the result is drawn and measured. */
  settle: method<{ paint?: Paint; ms: number }>()(Settled.extend({ measure: Measure.optional() })),
  /** The step is over, and what the page starts from now on is its own doing. */
  endStep: method<StepOptions>()(z.void()),
  measure: method()(Measure),
  checkEarlyCapture: method()(Measure.extend({ tooSoon: z.boolean() })),
  /** The focused field is about to get a secret. */
  taint: method()(z.void()),
  survey: method<{ sensitiveFields: boolean; withText: boolean; thorough: boolean }>()(Survey),
  /** Where parts of the last survey's text are drawn. */
  locateText: method<{ ranges: [number, number][] }>()(z.array(Box)),
};
