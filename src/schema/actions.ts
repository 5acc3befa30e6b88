import { z } from "../base/zod.ts";

export const Point = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof Point>;

export const Box = Point.extend({ width: z.number(), height: z.number() });
export type Box = z.infer<typeof Box>;

export const Modifier = z.enum(["Shift", "Control", "Alt", "Meta"]);
export type Modifier = z.infer<typeof Modifier>;

export const Button = z.enum(["left", "middle", "right", "back", "forward"]);
export type Button = z.infer<typeof Button>;

/** A control, as a person would name it. The page writes these words, so they are untrusted. */
export const Target = z.object({
  role: z.string(),
  name: z.string(),
  /** The heading, legend, dialog or row that the control belongs to. */
  context: z.string().optional(),
  /** The URLs of the frames that hold it, outermost first, without the top page. */
  frames: z.array(z.string()).optional(),
});
export type Target = z.infer<typeof Target>;

const modifiers = z.array(Modifier);
/** The button, or the chord's last key, stays down. The gate judges it as the whole click or chord. */
const hold = z.literal(true).optional();

/**
 * Everything that a planner can do to a page. Points and distances are in pixels of the planner's last screenshot;
 * `toPage` turns them into CSS pixels of the top page.
 */
export const Action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("click"), at: Point, button: Button, count: z.int().min(1).max(3), modifiers, hold }),
  z.object({ type: z.literal("move"), at: Point, modifiers }),
  z.object({ type: z.literal("scroll"), at: Point, by: Point, modifiers }),
  /** With `held`, the button is already down at the first point, and is kept down or released at the last. */
  z.object({
    type: z.literal("drag"),
    path: z.array(Point).min(2),
    modifiers,
    held: z.enum(["kept", "released"]).optional(),
  }),
  /** One chord, as `KeyboardEvent.key` values: pressed in order, released in reverse. Letters are lower case. */
  z.object({ type: z.literal("keypress"), keys: z.array(z.string()).min(1), hold }),
  /** Releases a key that is held. */
  z.object({ type: z.literal("keyup"), key: z.string() }),
  /** Holds no line break or tab: `splitTyping` makes those key presses, so that the gate sees each. */
  z.object({
    type: z.literal("type"),
    text: z.string(),
    /** From a routine: the text becomes the focused field's whole value, and its line breaks are not keys. */
    whole: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("wait"), seconds: z.number().nonnegative().optional() }),
  z.object({ type: z.literal("screenshot") }),
]);
export type Action = z.infer<typeof Action>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

/** An action that the page can notice. */
export type InputAction = Exclude<Action, { type: "wait" | "screenshot" }>;

/** A line break can send a message and a tab moves the focus, so each becomes an action of its own. */
export function splitTyping(text: string): Action[] {
  return text
    .split(/(\r\n|[\r\n\t])/)
    .filter(Boolean)
    .map((piece): Action => {
      if (piece === "\t") return { type: "keypress", keys: ["Tab"] };
      return /^[\r\n]/.test(piece) ? { type: "keypress", keys: ["Enter"] } : { type: "type", text: piece };
    });
}
