// Gemini's predefined functions, of both action sets. Google's sources disagree on which model uses which arguments,
// so a call is read by the keys that it has.

import { english } from "../../base/english.ts";
import { type Message, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { type Action, type Button, type Point, splitTyping } from "../../schema/actions.ts";
import { chordsOf, keysNamed, readerOf, Unreadable } from "../shared/actions.ts";
import { GRID, pixelOf, type ScreenSize } from "../shared/grid.ts";

type Reader = (args: unknown, screen: ScreenSize) => Action[];

const LONGEST_WAIT_SECONDS = 60;
const LOOK: Action[] = [{ type: "screenshot" }];

const OFF_GRID = english(msg("grid"));
const unit = z.number().min(0, OFF_GRID).max(GRID, OFF_GRID);
const xy = { x: unit, y: unit };
const text = z.string().max(20_000);
const distance = z.number().nonnegative().optional();
const direction = z.enum(["up", "down", "left", "right"]);
const keys = z.union([z.string().transform((name) => [name]), z.array(z.string()).min(1).max(20)]);

const reader = readerOf<ScreenSize>();

function click(at: Point, button: Button = "left", count = 1): Extract<Action, { type: "click" }> {
  return { type: "click", at, button, count, modifiers: [] };
}

const clicks = (button: Button, count: number): Reader =>
  reader(xy, (at, screen) => [click(pixelOf(at, screen), button, count)]);

const moves = reader(xy, (at, screen) => [{ type: "move", at: pixelOf(at, screen), modifiers: [] }]);
const presses = reader({ keys }, ({ keys }) => chordsOf(keysNamed(keys)));

/** `usually` is the default of both `press_enter` and `clear_before_typing`. */
function types(usually: boolean): Reader {
  const flag = z.boolean().default(usually);
  const shape = { x: unit.optional(), y: unit.optional(), text, press_enter: flag, clear_before_typing: flag };
  return reader(shape, ({ x, y, text, press_enter, clear_before_typing }, screen) => {
    const actions: Action[] = x === undefined || y === undefined ? [] : [click(pixelOf({ x, y }, screen))];
    if (clear_before_typing) actions.push({ type: "keypress", keys: ["Control", "a"] });
    // Typing replaces the selected text, unless the text is empty or starts with Enter or Tab. Then Backspace must
    // clear it.
    if (clear_before_typing && !/^[^\r\n\t]/.test(text)) actions.push({ type: "keypress", keys: ["Backspace"] });
    return [...actions, ...splitTyping(press_enter ? `${text.replace(/\r?\n$/, "")}\n` : text)];
  });
}

function scrolls(usual: { pixels?: number; units?: number }): Reader {
  const middle = unit.default(GRID / 2);
  const shape = { x: middle, y: middle, direction, magnitude: distance, magnitude_in_pixels: distance };
  return reader(shape, ({ direction, magnitude, magnitude_in_pixels, ...at }, screen) => {
    const sideways = direction === "left" || direction === "right";
    const units = magnitude ?? usual.units;
    const converted = units === undefined ? undefined : (units * (sideways ? screen.width : screen.height)) / GRID;
    const length = Math.round(magnitude_in_pixels ?? converted ?? usual.pixels ?? 0);
    const signed = direction === "up" || direction === "left" ? -length : length;
    const by = sideways ? { x: signed, y: 0 } : { x: 0, y: signed };
    return [{ type: "scroll", at: pixelOf(at, screen), by, modifiers: [] }];
  });
}

const drag = (from: Point, to: Point, screen: ScreenSize): Action[] => [
  { type: "drag", path: [pixelOf(from, screen), pixelOf(to, screen)], modifiers: [] },
];
const drags = reader({ start_x: unit, start_y: unit, end_x: unit, end_y: unit }, (args, screen) =>
  drag({ x: args.start_x, y: args.start_y }, { x: args.end_x, y: args.end_y }, screen),
);
const olderDrags = reader({ ...xy, destination_x: unit, destination_y: unit }, (args, screen) =>
  drag(args, { x: args.destination_x, y: args.destination_y }, screen),
);

const READERS: Record<string, Reader> = {
  click: clicks("left", 1),
  double_click: clicks("left", 2),
  triple_click: clicks("left", 3),
  middle_click: clicks("middle", 1),
  right_click: clicks("right", 1),
  mouse_down: reader(xy, (at, screen) => [{ ...click(pixelOf(at, screen)), hold: true }]),
  mouse_up: reader(xy, (at, screen) => [
    { type: "drag", path: [pixelOf(at, screen), pixelOf(at, screen)], modifiers: [], held: "released" },
  ]),
  move: moves,
  type: types(false),
  drag_and_drop: (args, screen) => ("destination_x" in Object(args) ? olderDrags : drags)(args, screen),
  scroll: scrolls({ pixels: 300 }),
  press_key: reader({ key: keys }, ({ key }) => chordsOf(keysNamed(key))),
  key_down: reader({ key: keys }, ({ key }) =>
    keysNamed(key).map((key) => ({ type: "keypress", keys: [key], hold: true })),
  ),
  key_up: reader({ key: keys }, ({ key }) => keysNamed(key).map((key) => ({ type: "keyup", key }))),
  hotkey: presses,
  wait: reader({ seconds: z.number().nonnegative().max(LONGEST_WAIT_SECONDS).default(1) }, ({ seconds }) => [
    { type: "wait", seconds },
  ]),
  take_screenshot: () => LOOK,

  open_web_browser: () => LOOK,
  wait_5_seconds: () => [{ type: "wait", seconds: 5 }],
  click_at: clicks("left", 1),
  hover_at: moves,
  type_text_at: types(true),
  key_combination: presses,
  scroll_document: scrolls({ units: 800 }),
  scroll_at: scrolls({ units: 800 }),
};

/** Gemini predefines these functions, so our tools of the same names are not declared beside its computer tool. */
export const PREDEFINED_TOOLS = ["navigate", "go_back", "go_forward"];

export function isPredefined(name: string): boolean {
  return Object.hasOwn(READERS, name) || PREDEFINED_TOOLS.includes(name) || name === "search";
}

/**
 * Reads a call as actions, in pixels of the screenshot. Returns undefined if the function is not a mouse or key action.
 */
export function readPredefinedCall(
  name: string,
  args: unknown,
  screen: ScreenSize,
): { actions: Action[]; problem?: Message } | undefined {
  if (!Object.hasOwn(READERS, name)) return undefined;
  try {
    const actions = (READERS[name] as Reader)(args, screen);
    return { actions: actions.length ? actions : LOOK };
  } catch (error) {
    if (error instanceof Unreadable) return { actions: LOOK, problem: error.coded };
    throw error;
  }
}
