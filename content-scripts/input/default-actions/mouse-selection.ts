// The caret and the selection, by click, double and triple click, Shift-click and drag.

import type { Point } from "../../../src/schema/actions.ts";
import { pastPopup } from "../../dom/overlay-state.ts";
import { ancestry, elementAt } from "../../dom/tree.ts";
import { isFirefox } from "../browser.ts";
import { clamp, editingHost, isTextField, nearest, type TextField } from "../elements.ts";
import { fire } from "../events.ts";
import { focused } from "../focus.ts";
import { offsetNear } from "./field-lines.ts";
import { pageSelects, selectIn, spanIn } from "./field-selection.ts";
import type { Grip, MousePress } from "./press.ts";
import { type Extent, paragraphAt, wordAt } from "./text-units.ts";

type Position = [node: Node, offset: number];

const UNSELECTABLE = "button, input, select, [draggable=true]";

/** `takeFocus` runs between the measuring and the selecting, as focus listeners may move the text or select it. */
export async function selectByMouse(
  target: Element,
  press: MousePress,
  takeFocus: () => Promise<void>,
): Promise<Grip | undefined> {
  if (isTextField(target)) return selectInField(target, press, takeFocus);
  const selection = selectionAround(target);
  const held: Position | null = selection.anchorNode && [selection.anchorNode, selection.anchorOffset];
  const keeps = press.button !== 0 && covers(selection, press.at);
  const host = editingHost(target);
  const position = positionAt(press.at, host);
  await takeFocus();
  if (keeps || !position?.[0].isConnected || !isSelectable(target) || isTextField(focused())) return undefined;
  if (!(await fire(position[0], "selectstart"))) return undefined;
  const whole = ancestry(target).findLast((element) => getComputedStyle(element).userSelect === "all");
  if (whole && !host) return void selection.selectAllChildren(whole);
  const [start, end] = unitAround(position, press.count);
  const anchor = press.modifiers.includes("Shift") && held?.[0].isConnected ? held : start;
  selection.setBaseAndExtent(...anchor, ...end);
  return {
    move(to) {
      const reached = positionAt(to, host);
      if (reached && anchor[0].isConnected) selection.setBaseAndExtent(...anchor, ...reached);
    },
  };
}

export function placeCaret(target: Element, at: Point): void {
  if (isTextField(target)) {
    const offset = offsetAt(target, at);
    selectIn(target, { anchor: offset, focus: offset });
  } else {
    const position = positionAt(at, editingHost(target));
    if (position) selectionAround(target).collapse(...position);
  }
}

/** In Chromium each shadow root has its own view of the selection. */
export function selectionAround(element: Element): Selection {
  const root = element.getRootNode() as Partial<Pick<Document, "getSelection">>;
  return (root.getSelection?.() ?? document.getSelection()) as Selection;
}

async function selectInField(field: TextField, press: MousePress, takeFocus: () => Promise<void>): Promise<Grip> {
  const offset = offsetAt(field, press.at);
  const before =
    field === focused() && (press.button !== 0 || press.modifiers.includes("Shift")) ? spanIn(field) : undefined;
  const shown = field.value;
  if (await pageSelects(field, takeFocus)) return {};
  const { value } = field;
  const within = before && press.button !== 0 && (offset - before.anchor) * (offset - before.focus) <= 0;
  if (field !== focused() || within) return {};
  const unit = field.type === "password" && press.count > 1 ? 3 : press.count;
  const [start, end] = extentOf(value, value === shown ? offset : offsetAt(field, press.at), unit);
  const anchor = before && press.button === 0 ? before.anchor : start;
  // In Chromium a triple click also selects the line break.
  selectIn(field, { anchor, focus: unit === 3 && !isFirefox && value[end] === "\n" ? end + 1 : end });
  return { move: (to) => selectIn(field, { anchor, focus: offsetAt(field, to) }) };
}

function extentOf(text: string, offset: number, count: number): Extent {
  if (count === 1) return [offset, offset];
  return count === 2 ? wordAt(text, offset) : paragraphAt(text, offset);
}

function caretAt({ x, y }: Point): Position | null {
  const shadowRoots = ancestry(elementAt({ x, y }))
    .map((element) => element.getRootNode())
    .filter((root) => root instanceof ShadowRoot);
  const caret = pastPopup(() => document.caretPositionFromPoint(x, y, { shadowRoots }));
  return caret?.offsetNode ? [caret.offsetNode, caret.offset] : null;
}

/** The nearest point to `at` in the element's content box. */
function inside(element: Element, at: Point): Point {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const inset = (side: string): number =>
    1 +
    Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) +
    Number.parseFloat(style.getPropertyValue(`padding-${side}`));
  return {
    x: clamp(at.x, box.left + inset("left"), box.right - inset("right")),
    y: clamp(at.y, box.top + inset("top"), box.bottom - inset("bottom")),
  };
}

function offsetAt(field: TextField, at: Point): number {
  if (!field.value) return 0;
  const point = inside(field, at);
  if (field instanceof HTMLInputElement) {
    const box = field.getBoundingClientRect();
    point.y = clamp(point.y, box.top + box.height / 2 - 1, box.top + box.height / 2 + 1);
  }
  const caret = caretAt(point);
  if (caret?.[0] !== field) return field.value.length;
  // Below the text, Firefox counts the field's inner nodes instead of its characters.
  return isFirefox && caret[1] <= 2 && field instanceof HTMLTextAreaElement ? offsetNear(field, point) : caret[1];
}

function positionAt(at: Point, host?: Element): Position | null {
  const position = caretAt(at);
  if (!host) return position && !isTextField(position[0]) ? position : null;
  if (position && host.contains(position[0])) return position;
  const nearby = caretAt(inside(host, at));
  return nearby && host.contains(nearby[0]) ? nearby : [host, host.childNodes.length];
}

function isSelectable(target: Element): boolean {
  if (editingHost(target)) return true;
  const stated = ancestry(target).map((element) => getComputedStyle(element).userSelect);
  return stated.find((value) => value !== "auto") !== "none" && !nearest(target, UNSELECTABLE);
}

function covers(selection: Selection, { x, y }: Point): boolean {
  const boxes = selection.rangeCount ? [...selection.getRangeAt(0).getClientRects()] : [];
  return boxes.some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}

/** The word or paragraph around a position, which may run through several text nodes. */
function unitAround(position: Position, count: number): [Position, Position] {
  const [node, offset] = position;
  if (count === 1 || !(node instanceof Text)) return [position, position];
  const block = ancestry(node.parentElement).find((element) => !isInline(element)) ?? node.getRootNode();
  const pieces: { node: Text; start: number }[] = [];
  let text = "";
  const walker = document.createTreeWalker(
    block.contains(node) ? block : node.getRootNode(),
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
  );
  for (let next = walker.nextNode(); next; next = walker.nextNode()) {
    if (next instanceof Text) {
      pieces.push({ node: next, start: text.length });
      const keepsBreaks = next.parentElement && getComputedStyle(next.parentElement).whiteSpaceCollapse !== "collapse";
      text += keepsBreaks ? next.data : next.data.replaceAll("\n", " ");
    } else if (next instanceof HTMLBRElement || !isInline(next as Element)) text += "\n";
  }
  const [start, end] = extentOf(text, (pieces.find((piece) => piece.node === node)?.start ?? 0) + offset, count);
  const locate = (piece: (typeof pieces)[number] | undefined, at: number): Position =>
    piece ? [piece.node, Math.min(at - piece.start, piece.node.length)] : position;
  return [
    locate(
      pieces.findLast((piece) => piece.start <= start),
      start,
    ),
    locate(
      pieces.findLast((piece) => piece.start < end),
      end,
    ),
  ];
}

function isInline(element: Element): boolean {
  return /^(inline|contents|none|ruby)$/.test(getComputedStyle(element).display);
}
