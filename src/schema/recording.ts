// What a run notes of the page so that a routine can be learned from it. The page controls all of it, so it is untrusted.

import { z } from "../base/zod.ts";
import { Control } from "./inspection.ts";
import { CardPlace, Column, LONGEST_VALUE, Locator, ParameterKind, Path } from "./routine.ts";

const words = z.string().max(500);
const value = z.string().max(LONGEST_VALUE);

/** Words of a control's row or card, and where they stand. */
export const RecordText = z.object({
  text: words,
  column: Column.optional(),
  place: CardPlace.optional(),
  /** Another record nearby has the same words there. */
  shared: z.boolean().optional(),
});
export type RecordText = z.infer<typeof RecordText>;

/** What the learner needs to tell a record, or a value in a menu, from a fixed part of the page. */
export const Surroundings = z.object({
  path: Path,
  column: Column.optional(),
  /** Its own words, in the pieces that they are drawn in. */
  phrases: z.array(words).max(20),
  /** The words around a control that has no twin, and lies in no table with headers. */
  near: z.array(RecordText).max(20),
  /** The names of the first few other controls on its path. */
  peers: z.array(words).max(20),
  /** None of those is in its own row or item. */
  alone: z.boolean(),
  /** Those are links whose addresses differ from its own by a number alone. */
  numbered: z.boolean(),
  inItem: z.boolean(),
  inNavigation: z.boolean(),
  inMenu: z.boolean(),
  /** It is a field, and its name was only guessed from the words near it. */
  guessed: z.boolean(),
});
export type Surroundings = z.infer<typeof Surroundings>;

const element = {
  /** Its document, and its handle there. A group of radio buttons is one element. */
  id: words,
  target: Locator,
  /** The words of its row or card, if it has twins or lies in a table with headers. */
  cells: z.array(RecordText).max(20),
  /** Missing in the runs of the first release. */
  surroundings: Surroundings.optional(),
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
  /** The select went back to its old option after the choice, as one that adds a filter or runs a command does. */
  resets: z.literal(true).optional(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const PageEvent = z.union([
  z.object({ change: FieldChange }),
  z.object({ confirmed: z.literal(true) }),
  z.object({ prompted: z.object({ message: value, reply: value }) }),
]);
export type PageEvent = z.infer<typeof PageEvent>;

export const TONES = ["error", "notice", "heading", "text"] as const;

export const Line = z.object({ tone: z.enum(TONES), text: words });
export type Line = z.infer<typeof Line>;
