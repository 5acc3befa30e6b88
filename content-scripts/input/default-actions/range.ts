import type { Point } from "../../../src/schema/actions.ts";
import { isFirefox } from "../browser.ts";
import { clamp } from "../elements.ts";
import { fire, fireInput } from "../events.ts";
import type { Stroke } from "../keyboard.ts";
import { changeOnRelease } from "./change.ts";
import type { Grip } from "./press.ts";

/** The default thumb's width. A page's own can't be measured. */
const THUMB = isFirefox ? 20 : 16;

function limits(range: HTMLInputElement): { min: number; max: number; step: number } {
  const [min, max] = [Number(range.min || 0), Number(range.max || 100)];
  return { min, max, step: range.step === "any" ? (max - min) / 100 : Number(range.step) || 1 };
}

/** The input itself rounds the value to its step. */
async function slideTo(range: HTMLInputElement, value: number): Promise<boolean> {
  const before = range.value;
  range.value = String(value);
  if (range.value === before) return false;
  await fireInput(range);
  return true;
}

export async function pressRange(range: HTMLInputElement, at: Point): Promise<Grip> {
  const release = changeOnRelease(range);
  const move = (to: Point): Promise<boolean> => {
    const { min, max } = limits(range);
    const box = range.getBoundingClientRect();
    const { writingMode, direction } = getComputedStyle(range);
    const vertical = box.height > box.width;
    const [along, length] = vertical ? [to.y - box.top, box.height] : [to.x - box.left, box.width];
    const share = clamp((along - THUMB / 2) / (length - THUMB), 0, 1);
    const reversed = direction === "rtl" || (vertical && writingMode === "horizontal-tb");
    return slideTo(range, min + (reversed ? 1 - share : share) * (max - min));
  };
  await move(at);
  return { exclusive: true, move, release };
}

export async function keyOnRange(range: HTMLInputElement, { key }: Stroke): Promise<boolean> {
  const { min, max, step } = limits(range);
  const now = range.valueAsNumber;
  const page = Math.max(step, (max - min) / 10);
  const right = getComputedStyle(range).direction === "rtl" ? -step : step;
  const value = {
    ArrowUp: now + step,
    ArrowDown: now - step,
    ArrowRight: now + right,
    ArrowLeft: now - right,
    PageUp: now + page,
    PageDown: now - page,
    Home: min,
    End: max,
  }[key];
  if (value === undefined) return false;
  if (await slideTo(range, value)) await fire(range, "change");
  return true;
}
