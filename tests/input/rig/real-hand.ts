import type { Page } from "puppeteer-core";
import { movesAlong } from "../../../background/input/drag-path.ts";

/** By their plain names the protocols would press these on the number pad. */
const MAIN_KEYS = process.env.TABHAND_TEST_BROWSER === "firefox" ? { Enter: "\uE006" } : { "-": "Minus", "/": "Slash" };

/** Plays an action as trusted input, through the browser's automation protocol. */
export async function playForReal({ mouse, keyboard }: Page, action) {
  const { type, button, count, path } = action;
  const held = type === "keypress" ? action.keys : (action.modifiers ?? []);
  const at = action.at ?? path?.[0];
  // The protocol doesn't shift a letter by itself.
  const named = held.map((key) => (/^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : (MAIN_KEYS[key] ?? key)));
  if (count > 1) return mouse.click(at.x, at.y, { count });
  if (at) await mouse.move(at.x, at.y);
  for (const key of named) await keyboard.down(key);
  for (const key of action.text ?? "") await (MAIN_KEYS[key] ? keyboard.press(MAIN_KEYS[key]) : keyboard.type(key));
  if (type === "scroll") await mouse.wheel({ deltaX: action.by.x, deltaY: action.by.y });
  if (type === "click" || type === "drag") {
    await mouse.down({ button });
    for (const { x, y } of path ? movesAlong(path) : []) await mouse.move(x, y);
    await mouse.up({ button });
  }
  for (const key of named.toReversed()) await keyboard.up(key);
}
