import type { ElementRef } from "../base/element-ref.ts";
import { z } from "../base/zod.ts";
import { type InputAction, Point } from "../schema/actions.ts";
import { ShownValues } from "../schema/place.ts";
import { ControlSnapshot, Line } from "../schema/recording.ts";
import type { Locator } from "../schema/routine.ts";
import { method, servedBy } from "./rpc.ts";

/** A locator with a replay's values filled in. */
export interface BoundLocator extends Locator {
  /** The very element, where a model has named it by a reference. Nothing else of the locator counts then. */
  element?: ElementRef;
  /** Other elements of the same name. `element` is found only if a press on any of them would do the same. */
  namesakes?: ElementRef[];
  /** The key of its record, if that came from the row. It is then never taken for a near match. */
  keyed?: string;
  /** What was searched for just before. A result that has it only as a part of a longer key is no match. */
  searched?: string;
}

export interface Query {
  target: BoundLocator;
  /**
   * An "option" is the one named `value` in the list that the field of the same `key` has opened, and the "search box"
   * is the text field that has the focus there. A "dialog" is one that is in the target's way, and a "blank spot"
   * is one near the target.
   */
  seeks: "field" | "control" | "option" | "search box" | "dialog" | "blank spot" | "nothing";
  /** For a field, what it should come to hold. */
  value?: string;
  /** The document remembers a field by it, since a field's name can change with its value. */
  key?: number;
  /** "point" scrolls to the target. "focus" also gives it the focus, if keys are what it needs. */
  readies?: "point" | "focus";
  /** Where there is no such target, scrolls on, so that the page may draw more. */
  explores?: boolean;
}

export const Found = z.object({
  /** Of the control that input at `point`, or to the focus, would reach. */
  handle: z.number(),
  /** Missing where something covers it. */
  point: Point.optional(),
  focused: z.boolean(),
  scrolled: z.boolean(),
  disabled: z.boolean(),
  /** How a field is set. A "list" is one that the page draws. */
  way: z.enum(["text", "select", "radios", "toggle", "list"]).optional(),
  value: z.string(),
  /** Its value is a password or the like, so `value` is as many dots. */
  concealed: z.boolean(),
  /** The words drawn over or beside it, where a list may show its choice. */
  around: z.string(),
  /** The labels of a select's or a group's options that go by the value asked for. */
  offers: z.array(z.string()),
  /** The labels of its first options, where none goes by that value. */
  others: z.array(z.string()).optional(),
  /** For a control that is sought with a value: how often the page shows just that value, outside lists of options. */
  echoes: z.number().optional(),
  /** Why the browser would refuse to send the form that this control submits. */
  invalid: z.string().optional(),
  /** In place of a day, it is the control that turns the calendar towards it. */
  turns: z.boolean().optional(),
  /** It lies under the heading, and in the frame, that the locator names. */
  familiar: z.boolean(),
});
export type Found = z.infer<typeof Found>;

export const Words = z.object({ url: z.string(), lines: z.array(Line), asksPassword: z.boolean() });
export type Words = z.infer<typeof Words>;

/** Describing controls for a routine, and finding them again. */
export const targetMethods = servedBy("content-scripts/routines/main.js", {
  /** Describes what the action aims at, and reports from now on what becomes of its value. */
  markTarget: method<InputAction>()(ControlSnapshot),
  /** `found` only where `count` is 1. `moved`: exploring scrolled on, so more may come. */
  findTarget: method<Query>()(z.object({ count: z.number(), found: Found.optional(), moved: z.boolean().optional() })),
  /** Makes the text the focused field's whole value. */
  enter: method<{ text: string }>()(z.void()),
  /** Takes the focus from a field, as the coming click would. */
  leaveField: method()(z.void()),
  words: method<{ plainText: boolean }>()(Words),
  shownValues: method<{ withinMs: number }>()(ShownValues),
  /** The file behind the last link to a `blob:` or `data:` address that was followed as a download, in base64. */
  takeMadeFile: method()(z.object({ type: z.string(), data: z.string() }).nullable()),
  loaded: method()(z.void()),
});
