import type { CursorMove } from "../../src/protocol/step.ts";
import type { Point } from "../../src/schema/actions.ts";
import { i18n } from "../dom/browser.ts";
import { part } from "./host.ts";

const GLIDE_MS = 180;
const MARK_MS = 800;

export const CURSOR_STYLE = `.cursor, .mark { top: 0; left: 0 }
  .cursor { z-index: 1; width: 20px; height: 22px; background: #fff; clip-path: path("M0 0L19 11L10 14L5 22Z") }
  .cursor::after { content: ""; display: block; height: 100%; background: #4f46e5;
    clip-path: path("M2 2.8L15.3 10.6L9 12.8L5.6 18.3Z") }
  .ring { width: 36px; height: 36px; margin: -18px; border: 3px solid #6a63f6; border-radius: 50%; background: #6a63f633 }
  .word { margin: 22px 16px; padding: 4px 8px; border-radius: 6px; background: #4f46e5; color: #fff;
    font: 500 12px/1 system-ui, sans-serif; white-space: nowrap }`;

let last: CursorMove | undefined;
let undrawn: CursorMove[] = [];
const playing: Animation[] = [];
let cursor: HTMLElement | undefined;

const translate = ({ x, y }: Point): string => `${x}px ${y}px`;
const placeOf = ({ at }: CursorMove): string => translate(at ?? { x: innerWidth / 2, y: innerHeight / 2 });

/** Queues a cursor move. The overlay doesn't animate during a step, because each frame would delay the screenshot. */
export function noteCursorMove(cursorMove?: CursorMove): void {
  if (!cursorMove || cursorMove.id === last?.id || window !== window.top) return;
  last = cursorMove;
  undrawn.push(cursorMove);
  for (const animation of playing.splice(0)) animation.finish();
}

/** Once the step is over: moves the cursor, and marks each action. A mark never holds what was typed. */
export function drawCursorMoves(layer: HTMLElement): void {
  if (!last) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (cursor?.parentNode !== layer) cursor = layer.appendChild(part("cursor"));
  cursor.style.translate = placeOf(last);
  const from = undrawn[0]?.from;
  if (from && !still) playing.push(cursor.animate({ translate: [translate(from), ...undrawn.map(placeOf)] }, GLIDE_MS));
  for (const cursorMove of undrawn) if (cursorMove.kind !== "move") playing.push(mark(layer, cursorMove, still));
  undrawn = [];
}

function mark(layer: HTMLElement, cursorMove: CursorMove, still: boolean): Animation {
  const isRing = cursorMove.kind === "press";
  const element = layer.appendChild(part(isRing ? "mark ring" : "mark word"));
  if (!isRing) element.textContent = i18n.getMessage(`page_mark_${cursorMove.kind}`);
  element.style.translate = placeOf(cursorMove);
  const animation = element.animate({ opacity: [1, 1, 0], scale: isRing && !still ? [0.4, 1, 1.2] : [1, 1] }, MARK_MS);
  animation.onfinish = () => element.remove();
  return animation;
}
