import type { Point } from "../../../src/schema/actions.ts";
import type { Grip } from "./press.ts";

const CORNER = 15;

/** A press on the corner of a textarea, or of another box that can be resized. */
export function pressResizer(target: Element, at: Point): Grip | undefined {
  const { resize, overflow, width, height } = getComputedStyle(target);
  const clips = overflow !== "visible" || target instanceof HTMLTextAreaElement;
  if (!(target instanceof HTMLElement) || resize === "none" || !clips) return undefined;
  const { right, bottom } = target.getBoundingClientRect();
  if (at.x < right - CORNER || at.y < bottom - CORNER) return undefined;
  const grown = (size: string, by: number): string => `${Math.max(CORNER, Number.parseFloat(size) + by)}px`;
  return {
    exclusive: true,
    move(to) {
      if (!/vertical|block/.test(resize)) target.style.width = grown(width, to.x - at.x);
      if (!/horizontal|inline/.test(resize)) target.style.height = grown(height, to.y - at.y);
    },
  };
}
