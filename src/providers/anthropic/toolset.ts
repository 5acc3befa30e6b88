// The members of Anthropic's computer toolset, as our actions.

import { type Message, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { type Action, type Box, type Button, type Point, splitTyping } from "../../schema/actions.ts";
import { pointsOf } from "../../schema/points.ts";
import type { Call } from "../../schema/turn.ts";
import { chordsOf, keysNamed, modifiersNamed, readerOf, Unreadable } from "../shared/actions.ts";

export const TOOLSET = { type: "computer_toolset_20260801" };
export const TOOLSET_NAME = "computer";

/** About what one notch of a wheel scrolls in both browsers. */
const NOTCH_PX = 100;
const LOOK: Action[] = [{ type: "screenshot" }];

/** Where the pointer is, for the members that act there. It has no place before the first action that names one. */
type Pointer = Point | undefined;
const reader = readerOf<Pointer>();

const coordinate = z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }));
const text = z.string().max(20_000);
const duration = z.number().min(0).max(300);
const modifiers = z
  .string()
  .nullish()
  .transform((names) => modifiersNamed(names ? [names] : []));

function placed(at: Point | null | undefined): Point {
  if (!at) throw new Unreadable(msg("pointerNowhere"));
  return at;
}

const clicks = (button: Button, count: number) =>
  reader({ coordinate: coordinate.nullish(), text: modifiers }, (args, pointer) => [
    { type: "click", at: placed(args.coordinate ?? pointer), button, count, modifiers: args.text },
  ]);

const MEMBERS: Record<string, (input: unknown, pointer: Pointer) => Action[]> = {
  left_click: clicks("left", 1),
  right_click: clicks("right", 1),
  middle_click: clicks("middle", 1),
  double_click: clicks("left", 2),
  triple_click: clicks("left", 3),
  left_click_drag: reader({ start_coordinate: coordinate, coordinate, text: modifiers }, (args) => [
    { type: "drag", path: [args.start_coordinate, args.coordinate], modifiers: args.text },
  ]),
  mouse_move: reader({ coordinate }, (args) => [{ type: "move", at: args.coordinate, modifiers: [] }]),
  left_mouse_down: (_, at) => [{ type: "click", at: placed(at), button: "left", count: 1, modifiers: [], hold: true }],
  left_mouse_up: (_, at) => [{ type: "drag", path: [placed(at), placed(at)], modifiers: [], held: "released" }],
  scroll: reader(
    {
      coordinate: coordinate.nullish(),
      scroll_direction: z.enum(["up", "down", "left", "right"]),
      scroll_amount: z.number().nonnegative(),
      text: modifiers,
    },
    ({ scroll_direction: direction, scroll_amount: notches, ...args }, pointer) => {
      const length = notches * NOTCH_PX * (direction === "up" || direction === "left" ? -1 : 1);
      const by = direction === "left" || direction === "right" ? { x: length, y: 0 } : { x: 0, y: length };
      return [{ type: "scroll", at: placed(args.coordinate ?? pointer), by, modifiers: args.text }];
    },
  ),
  type: reader({ text }, (args) => splitTyping(args.text)),
  key: reader({ text, repeat: z.int().min(1).max(100).nullish() }, (args) =>
    Array.from({ length: args.repeat ?? 1 }, () => chordsOf(keysNamed([args.text]))).flat(),
  ),
  hold_key: reader({ text, duration }, (args) => {
    const keys = keysNamed([args.text]);
    return [
      ...keys.map((key): Action => ({ type: "keypress", keys: [key], hold: true })),
      { type: "wait", seconds: args.duration },
      ...keys.toReversed().map((key): Action => ({ type: "keyup", key })),
    ];
  }),
  wait: reader({ duration }, (args) => [{ type: "wait", seconds: args.duration }]),
  screenshot: () => LOOK,
  // Its answer is written with the request, from the pointer's last place.
  cursor_position: () => LOOK,
};

const Zoom = z.object({ region: z.tuple([z.number(), z.number(), z.number(), z.number()]) });

export function readMember(id: string, name: string, input: unknown, pointer: Pointer): Call {
  const common = { id, checks: [] };
  if (name === "zoom") return { kind: "tool", ...common, name, args: regionOf(input) };
  const refused = (problem: Message): Call => ({ kind: "actions", ...common, actions: LOOK, problem });
  const read = Object.hasOwn(MEMBERS, name) ? MEMBERS[name] : undefined;
  if (!read) return refused(msg("noFunction", { name: JSON.stringify(name), names: Object.keys(MEMBERS).join(", ") }));
  try {
    const actions = read(input, pointer);
    return { kind: "actions", ...common, actions: actions.length ? actions : LOOK };
  } catch (error) {
    if (error instanceof Unreadable) return refused(error.coded);
    throw error;
  }
}

/** The tool itself refuses a region that is missing. */
function regionOf(input: unknown): Partial<Box> {
  const [x, y, right, bottom] = Zoom.safeParse(input).data?.region ?? [];
  return right === undefined || bottom === undefined
    ? {}
    : { x, y, width: right - (x ?? 0), height: bottom - (y ?? 0) };
}

export function pointerAfter(call: Call, before: Pointer): Pointer {
  return (call.kind === "actions" && call.actions.flatMap(pointsOf).at(-1)) || before;
}
