// Moving the caret and the selection by key.
import type { Direction } from "../../../src/protocol/input.ts";
import { isMac, selectionReachesFields } from "../browser.ts";
import { isTextField, type TextField } from "../elements.ts";
import type { Stroke } from "../keyboard.ts";
import { lineEdge, lineFrom } from "./field-lines.ts";
import { selectIn, spanIn } from "./field-selection.ts";
import { selectionAround } from "./mouse-selection.ts";
import { nextCharacter, nextWord } from "./text-units.ts";

export interface Motion {
  direction: Direction;
  unit: "character" | "word" | "line" | "lineboundary" | "documentboundary" | "page";
}

/** Gives the unit, such as a character or a word, by which Left, Right, Backspace and Delete move. */
export function reachOf({ ctrlKey, altKey, metaKey }: Stroke): Motion["unit"] {
  if (metaKey) return "lineboundary";
  return ctrlKey || altKey ? "word" : "character";
}

export function motionOf(stroke: Stroke, editor: Element): Motion | undefined {
  const { key, command, metaKey, altKey } = stroke;
  if (altKey && !isMac) return undefined;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const forward = (key === "ArrowRight") !== (getComputedStyle(editor).direction === "rtl");
    return { direction: forward ? "forward" : "backward", unit: reachOf(stroke) };
  }
  const direction = /Down|End/.test(key) ? "forward" : "backward";
  if (key === "ArrowUp" || key === "ArrowDown") return { direction, unit: metaKey ? "documentboundary" : "line" };
  if (key === "Home" || key === "End") return { direction, unit: command ? "documentboundary" : "lineboundary" };
  const pages = (key === "PageUp" || key === "PageDown") && !(editor instanceof HTMLInputElement);
  return pages ? { direction, unit: "page" } : undefined;
}

export function moveCaret(editor: Element, { direction, unit }: Motion, extend: boolean): void {
  if (unit === "page") {
    const lineHeight = Number.parseFloat(getComputedStyle(editor).fontSize) * 1.2;
    const lines = Math.max(1, Math.floor(Math.min(editor.clientHeight, innerHeight) / lineHeight) - 1);
    for (let line = 0; line < lines; line++) moveCaret(editor, { direction, unit: "line" }, extend);
  } else if (isTextField(editor) && !selectionReachesFields) moveInField(editor, { direction, unit }, extend);
  else if (unit === "documentboundary" && !selectionReachesFields) moveToEdge(editor, direction, extend);
  else selectionAround(editor).modify(extend ? "extend" : "move", direction, unit);
}

function moveToEdge(editor: Element, direction: Direction, extend: boolean): void {
  const forward = direction === "forward";
  let node: Node = editor;
  for (
    let child: Node | null = editor;
    child && !child.nodeName.match(/^(BR|IMG)$/);
    child = forward ? child.lastChild : child.firstChild
  ) {
    node = child;
  }
  const end = node instanceof Text ? node.length : node.childNodes.length;
  selectionAround(editor)[extend ? "extend" : "collapse"](node, forward ? end : 0);
}

function moveInField(field: TextField, motion: Motion, extend: boolean): void {
  const { anchor, focus } = spanIn(field);
  const edge = (motion.direction === "forward" ? Math.max : Math.min)(anchor, focus);
  const collapses = !extend && anchor !== focus && (motion.unit === "character" || motion.unit === "word");
  const to = collapses ? edge : destination(field, !extend && motion.unit === "line" ? edge : focus, motion);
  selectIn(field, { anchor: extend ? anchor : to, focus: to });
}

function destination(field: TextField, from: number, { direction, unit }: Motion): number {
  const { value } = field;
  if (unit === "character") return nextCharacter(value, from, direction);
  if (unit === "word" && field.type !== "password") return nextWord(value, from, direction);
  if (field instanceof HTMLTextAreaElement && unit === "line") return lineFrom(field, from, direction);
  if (field instanceof HTMLTextAreaElement && unit === "lineboundary") return lineEdge(field, from, direction);
  return direction === "forward" ? value.length : 0;
}

export function hasSelection(editor: Element): boolean {
  if (isTextField(editor) && !selectionReachesFields) {
    const { anchor, focus } = spanIn(editor);
    return anchor !== focus;
  }
  return selectionAround(editor).type === "Range";
}
