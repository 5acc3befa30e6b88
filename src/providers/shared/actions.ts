import { MessageError } from "../../base/english.ts";
import { type Message, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { type Action, type Modifier, splitTyping } from "../../schema/actions.ts";
import { isModifier, keyNamed, splitChord } from "../../schema/keys.ts";

const MOST_ACTIONS = 200;
const LONGEST_TEXT = 20_000;

const xy = { x: z.number(), y: z.number() };
const keys = z.array(z.string()).max(10).nullish();
const PathPoint = z.union([z.object(xy), z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }))]);

const WireAction = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("click"),
    ...xy,
    button: z.enum(["left", "right", "wheel", "middle", "back", "forward"]).nullish(),
    keys,
  }),
  z.object({ type: z.enum(["double_click", "move"]), ...xy, keys }),
  z.object({ type: z.literal("scroll"), ...xy, scroll_x: z.number().nullish(), scroll_y: z.number().nullish(), keys }),
  z.object({ type: z.literal("drag"), path: z.array(PathPoint).min(2).max(500), keys }),
  z.object({ type: z.literal("keypress"), keys: z.array(z.string()).min(1).max(20) }),
  z.object({ type: z.literal("type"), text: z.string().max(LONGEST_TEXT) }),
  z.object({ type: z.enum(["wait", "screenshot"]) }),
]);

export class Unreadable extends MessageError {}

/** Makes a reader of one predefined function. `Context` is whatever else its actions depend on. */
export function readerOf<Context>() {
  return <Shape extends z.ZodRawShape>(
    shape: Shape,
    read: (args: z.output<z.ZodObject<Shape>>, context: Context) => Action[],
  ): ((args: unknown, context: Context) => Action[]) => {
    const schema = z.object(shape);
    return (args, context) => {
      const parsed = schema.safeParse(args);
      if (!parsed.success) throw new Unreadable(msg("argumentsInvalid", { detail: z.prettifyError(parsed.error) }));
      return read(parsed.data, context);
    };
  };
}

/** Converts a call's actions to ours. If any of them can't be read, none is done, and `problem` says why. */
export function readActions(raw: unknown): { actions: Action[]; problem?: Message } {
  try {
    const list = z.array(z.unknown()).min(1).max(MOST_ACTIONS).safeParse(raw).data;
    if (!list) throw new Unreadable(msg("actionCount", { count: MOST_ACTIONS }));
    const actions = list.flatMap(readAction);
    return { actions: actions.length ? actions : [{ type: "screenshot" }] };
  } catch (error) {
    if (error instanceof Unreadable) return { actions: [{ type: "screenshot" }], problem: error.coded };
    throw error;
  }
}

function readAction(raw: unknown, index: number): Action[] {
  const { data: wire, error } = WireAction.safeParse(raw);
  if (!wire) throw new Unreadable(msg("actionInvalid", { number: index + 1, text: z.prettifyError(error) }));
  const held = (): Modifier[] => modifiersNamed("keys" in wire ? (wire.keys ?? []) : []);
  const at = "x" in wire ? { x: wire.x, y: wire.y } : { x: 0, y: 0 };
  switch (wire.type) {
    case "click": {
      const button = wire.button === "wheel" ? "middle" : (wire.button ?? "left");
      return [{ type: "click", at, button, count: 1, modifiers: held() }];
    }
    case "double_click":
      return [{ type: "click", at, button: "left", count: 2, modifiers: held() }];
    case "move":
      return [{ type: "move", at, modifiers: held() }];
    case "scroll":
      return [{ type: "scroll", at, by: { x: wire.scroll_x ?? 0, y: wire.scroll_y ?? 0 }, modifiers: held() }];
    case "drag":
      return [{ type: "drag", path: wire.path, modifiers: held() }];
    case "keypress":
      return chordsOf(keysNamed(wire.keys));
    case "type":
      return splitTyping(wire.text);
    default:
      return [{ type: wire.type }];
  }
}

/** Several keys besides the modifiers are pressed one after another, so that the gate judges each. */
export function chordsOf(keys: string[]): Action[] {
  const modifiers = [...new Set(keys.filter(isModifier))];
  const others = keys.filter((key) => !isModifier(key));
  if (!others.length) return [{ type: "keypress", keys: modifiers }];
  return others.map((key) => ({ type: "keypress", keys: [...modifiers, key] }));
}

export function keysNamed(names: string[]): string[] {
  return names.flatMap(splitChord).map((name) => {
    const key = keyNamed(name);
    if (key) return key;
    throw new Unreadable(msg("noSuchKey", { name: JSON.stringify(name.slice(0, 40)) }));
  });
}

export function modifiersNamed(names: string[]): Modifier[] {
  const held = keysNamed(names);
  if (held.every(isModifier)) return [...new Set(held)];
  throw new Unreadable(msg("modifiers"));
}
