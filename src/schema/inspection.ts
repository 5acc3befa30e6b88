import { z } from "../base/zod.ts";
import { Target } from "./actions.ts";
import { LONGEST_VALUE, MOST_LINES, MOST_VALUES } from "./shown.ts";

// Content scripts clip what they read to well below these limits, so only a forged report is refused.
const text = z.string().max(1000);

/** `omitted` counts the characters that were cut from the end of a very long value. */
export const FieldValue = z.object({ label: text, value: z.string(), omitted: z.number().optional() });
export type FieldValue = z.infer<typeof FieldValue>;

/** Lines of the page's text. */
export const Excerpt = z.object({
  lines: z.array(text).max(MOST_LINES),
  /** How many more lines there are. */
  omitted: z.number(),
  /** Changes with whatever `lines` leave out or hide. It can be compared only within one document. */
  revision: z.number().optional(),
});
export type Excerpt = z.infer<typeof Excerpt>;

/** How the action reaches the control. */
export const Gesture = z.enum([
  /** A click, or a key that stands for one. */
  "press",
  /** Enter in a field. The control is the button that Enter stands for, or else the field. */
  "enter",
  /** Ctrl+Enter or one of its kin, which send in most editors. */
  "send-chord",
  /** A key outside any field that the page doesn't explain. */
  "shortcut",
  /** A drag. The control is the place of the drop. */
  "drop",
]);
export type Gesture = z.infer<typeof Gesture>;

export const Control = z.object({
  /**
   * An "item" is anything else that may have a listener: a row, a card, a bare `span`. "text" is prose. A radio button
   * is a "checkbox".
   */
  kind: z.enum(["button", "link", "item", "switch", "checkbox", "choice", "opener", "field", "file", "text"]),
  /** Its accessible name, then whatever else it shows or offers as a tooltip. */
  labels: z.array(text).max(4),
  /** The request that it makes. "script" is a form that names neither method nor address. */
  method: z.enum(["get", "post", "delete", "script"]).optional(),
  /** It is the button that finishes the fields beside it. */
  finishes: z.boolean(),
  /** It is a checkbox or choice that waits for its form to be submitted. */
  waits: z.boolean(),
  /** It is a link that is drawn as a button. */
  boxed: z.boolean(),
});
export type Control = z.infer<typeof Control>;

export const Field = z.object({
  kind: z.enum(["text", "search", "editor", "email", "password", "new-password", "card", "code", "file", "option"]),
  label: text,
  filled: z.boolean(),
});
export type Field = z.infer<typeof Field>;

/** The field in which a key is pressed. */
export const Focus = Field.extend({
  hints: text,
  /** How many lines it has room for. */
  lines: z.number(),
  /** It asks for a Send key, or stands beside a log of messages. */
  inChat: z.boolean(),
  /** The names of the buttons beside it. */
  buttons: z.array(text).max(8),
});
export type Focus = z.infer<typeof Focus>;

/** The part of the page around the control. */
export const Vicinity = z.object({
  kind: z.enum(["dialog", "search", "navigation", "title", "row", "section"]),
  heading: text,
  /** The nearest prose, without the buttons. */
  text,
  hints: text,
  /** The names of the nearest other buttons. */
  buttons: z.array(text).max(8),
});
export type Vicinity = z.infer<typeof Vicinity>;

/**
 * What a document reports about the control that an action would hit. The page controls all of it, so it is untrusted.
 */
export const Inspection = z.object({
  /** Tells the control apart from every other in its document, for as long as it lives. */
  handle: z.number(),
  target: Target,
  /** Where the action would take the tab or send a form. A GET form's has the query that it would send, less secrets. */
  destination: z.string().max(8192).optional(),
  /** What the action would submit. Passwords and card numbers are dots. */
  values: z.array(FieldValue.extend({ value: z.string().max(LONGEST_VALUE + 1) })).max(MOST_VALUES),
  /** For each of `values`, the name that its field is sent under, and what its chosen options or its tick send. */
  sentAs: z
    .array(z.object({ name: text, options: z.array(text).max(MOST_VALUES).optional() }))
    .max(MOST_VALUES)
    .optional(),
  /** How many more values there are. */
  omittedValues: z.number().optional(),
  /**
   * Changes with any value, also one that is dots, omitted or in a hidden field. It can be compared only within one
   * document.
   */
  revision: z.number().optional(),
  /** The text of the row, dialog or form that the control acts on. */
  record: Excerpt.optional(),
  /** The nearest total with its items, or else the nearest prices. */
  amounts: Excerpt.optional(),
  /** What the gate judges. Absent when the action activates nothing. */
  signals: z
    .object({
      gesture: Gesture,
      control: Control,
      place: Vicinity,
      /** The fields of the control's form, or else those beside it. */
      fields: z.array(Field).max(40),
      focus: Focus.optional(),
    })
    .optional(),
});
export type Inspection = z.infer<typeof Inspection>;
export type Signals = NonNullable<Inspection["signals"]>;
