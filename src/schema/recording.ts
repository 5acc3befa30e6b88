// What a run notes of the page so that a routine can be learned from it. The page controls all of it, so it is untrusted.

import { z } from "../base/zod.ts";
import { Control } from "./inspection.ts";
import { LONGEST_VALUE, Locator, ParameterKind } from "./routine.ts";

const words = z.string().max(500);
const value = z.string().max(LONGEST_VALUE);

const element = {
  /** Its document, and its handle there. A group of radio buttons is one element. */
  id: words,
  target: Locator,
  /** The cells of its row, with their headers. Those that tell it apart from equal controls come first. */
  cells: z.array(z.object({ text: words, header: words.optional() })).max(20),
  /** Another control near it has the same role and name. */
  twinned: z.boolean(),
  /** The kind of value that it takes, if it is a field. */
  takes: ParameterKind.optional(),
  /** Missing where it must not be read, as with a password. */
  value: value.optional(),
  options: z.array(words).max(50).optional(),
};

/** The control that an action aims at. For keys and text, that is the focus. */
export const ControlSnapshot = z.object({
  ...element,
  kind: Control.shape.kind,
  /** "option": in a list that a page draws. "picker": in one that the browser would draw. */
  part: z.enum(["option", "picker", "radio", "lines"]).optional(),
  /** Its name is not the text that it shows. */
  labelled: z.boolean(),
  /** The click met blank space in it. */
  blank: z.boolean().optional(),
  /** It had the focus before the action. */
  focused: z.boolean().optional(),
  /** The labels of the fields that it finishes. */
  form: z.string().max(2000),
});
export type ControlSnapshot = z.infer<typeof ControlSnapshot>;

/** "direct": the input went to this very element. "gone": it is no longer shown. */
export const FieldChange = z.object({
  ...element,
  before: value.optional(),
  how: z.enum(["direct", "indirect", "gone"]),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const PageEvent = z.union([z.object({ change: FieldChange }), z.object({ confirmed: z.literal(true) })]);
export type PageEvent = z.infer<typeof PageEvent>;

export const TONES = ["error", "notice", "heading", "text"] as const;

export const Line = z.object({ tone: z.enum(TONES), text: words });
export type Line = z.infer<typeof Line>;
