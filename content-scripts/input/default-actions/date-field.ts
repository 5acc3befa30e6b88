// Typing in date and time fields. Scripts can't reach their parts, so this keeps a draft and sets each whole value.
import { msg } from "../../../src/base/message.ts";
import type { Point } from "../../../src/schema/actions.ts";
import { note } from "../../dom/session.ts";
import { isFirefox } from "../browser.ts";
import type { Stroke } from "../keyboard.ts";
import { setByPicker } from "./change.ts";
import { type Parts, partsOf, type Slot, slotsOf, valueFrom } from "./date-parts.ts";

interface DateFieldDraft {
  field: HTMLInputElement;
  slots: Slot[];
  parts: Parts;
  /** The index of the slot that has the caret. The index after the last slot means the picker's button. */
  index: number;
  /** What has been typed into that slot. */
  typed: string;
  /** The field's value when the draft last agreed with it. */
  value: string;
  /** A whole value that is being typed, and how many of its characters are still to come. */
  iso?: { value: string; missing: number };
}

const BUTTON_WIDTH = 24;
const SPELLED = {
  year: "yyyy",
  month: "mm",
  week: "ww",
  day: "dd",
  hour: "hh",
  minute: "mm",
  second: "ss",
  dayPeriod: "AM",
};

let draft: DateFieldDraft | undefined;

function draftOf(field: HTMLInputElement): DateFieldDraft {
  const { value } = field;
  if (draft?.field !== field)
    draft = { field, slots: slotsOf(field), parts: partsOf(value), index: 0, typed: "", value };
  else if (draft.value !== value) Object.assign(draft, { parts: partsOf(value), value });
  return draft;
}

function goTo(field: HTMLInputElement, index: number): void {
  Object.assign(draftOf(field), { index, typed: "" });
}

const lastStop = ({ field, slots }: DateFieldDraft): number =>
  slots.length - (isFirefox && field.type === "time" ? 1 : 0);

export function enterDateField(field: HTMLInputElement, atEnd: boolean): void {
  goTo(field, atEnd ? lastStop(draftOf(field)) : 0);
}

/** Puts the caret in the part under the point, and says whether the point is on the picker's button instead. */
export function pressDateField(field: HTMLInputElement, { x }: Point): boolean {
  const { font, paddingLeft, paddingRight } = getComputedStyle(field);
  const box = field.getBoundingClientRect();
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = font;
  let edge = box.left + field.clientLeft + Number.parseFloat(paddingLeft);
  const index = draftOf(field).slots.findIndex(({ lead, blank }) => {
    edge += ruler.measureText(lead + blank).width + 2;
    return x < edge;
  });
  goTo(field, Math.max(0, index));
  return x > box.right - Number.parseFloat(paddingRight) - BUTTON_WIDTH;
}

export function isOnDateButton(field: HTMLInputElement): boolean {
  return draftOf(field).index === draftOf(field).slots.length;
}

/** Runs after `keydown`, and returns whether the field used the key. */
export async function keyOnDateField(field: HTMLInputElement, { key, shiftKey }: Stroke): Promise<boolean> {
  const now = draftOf(field);
  const { index, slots, parts } = now;
  const slot = slots[index];
  if (key === "Tab") {
    const next = index + (shiftKey ? -1 : 1);
    if (next < 0 || next > lastStop(now)) return false;
    goTo(field, next);
    note(msg("tabInField", { part: slots[next]?.name.replace("dayPeriod", "AM or PM") ?? "picker button" }));
  } else if (key === "ArrowLeft") goTo(field, Math.max(0, index - 1));
  else if (key === "ArrowRight") goTo(field, Math.min(slots.length - 1, index + 1));
  else if (!slot || field.readOnly) return false;
  else if (key === "Backspace" || key === "Delete") await fill(now, slot, undefined, "");
  else if (key === "ArrowUp" || key === "ArrowDown") {
    const { name, min, max } = slot;
    const [by, count] = [key === "ArrowUp" ? 1 : -1, max - min + 1];
    const first = name === "year" ? new Date().getFullYear() : by > 0 ? min : max;
    await fill(now, slot, parts[name] === undefined ? first : min + ((parts[name] - min + by + count) % count), "");
  } else return false;
  return true;
}

/** Runs after `keypress`, and enters the character in the current slot. */
export async function characterOnDateField(field: HTMLInputElement, key: string): Promise<void> {
  const now = draftOf(field);
  if (now.iso) {
    goTo(field, now.slots.length - 1);
    if (!--now.iso.missing) await setByPicker(field, now.iso.value);
    return;
  }
  const slot = now.slots[now.index];
  if (!slot) return;
  const advance = (): void => goTo(field, Math.min(now.index + 1, now.slots.length - 1));
  if (slot.name === "dayPeriod") {
    if (/^[ap]$/i.test(key)) await fill(now, slot, Number(/p/i.test(key)), "");
  } else if (/^\d$/.test(key)) {
    const typed = now.typed + key;
    const value = Number(typed);
    const full = typed.length >= String(slot.max).length || value * 10 > slot.max;
    // An hour from 13 to 23 in a twelve-hour field means the afternoon.
    const afternoon = slot.name === "hour" && value > slot.max && value < 24;
    if (afternoon) now.parts.dayPeriod = 1;
    await fill(now, slot, afternoon ? value - 12 : Math.min(value, slot.max), typed);
    if (full) advance();
  } else if (slot.name === "month" && field.type === "month" && /\p{L}/u.test(key)) {
    const typed = now.typed + key.toLowerCase();
    const nameOf = (month: number): string => new Date(2000, month).toLocaleString(undefined, { month: "long" });
    const month = [...Array(12).keys()].findIndex((each) => nameOf(each).toLowerCase().startsWith(typed));
    if (month >= 0) await fill(now, slot, month + 1, typed);
  } else if (now.typed && /[\s/.,:T-]/.test(key)) advance();
}

async function fill(now: DateFieldDraft, { name }: Slot, part: number | undefined, typed: string): Promise<void> {
  now.parts[name] = part;
  now.typed = typed;
  now.value = validValue(now.field, valueFrom(now.slots, now.parts));
  await setByPicker(now.field, now.value);
}

/** A model can't see which part has the caret, and often writes ISO dates. This readies the field for a whole value. */
export function expectInDateField(field: HTMLInputElement, text: string): void {
  const now = draftOf(field);
  const iso = validValue(field, text.trim());
  const numbers = now.slots.filter(({ name }) => name !== "dayPeriod").length;
  const digits = numbers * 2 + (field.type === "time" ? 0 : 2);
  if (iso) now.iso = { value: iso, missing: text.length };
  else if (text.replace(/\D/g, "").length >= digits || text.match(/\d+/g)?.length === numbers) goTo(field, 0);
}

/** Ends the typing in a date field, and tells the model if the field was left without a value. */
export function finishDateField(field: HTMLInputElement): void {
  const now = draftOf(field);
  now.iso = undefined;
  if (field.value || field.readOnly) return;
  const format = now.slots.map(({ name, lead }) => lead + SPELLED[name]).join("");
  note(msg("dateParts", { format }));
}

/** The value, if such a field can hold it. */
function validValue({ type }: HTMLInputElement, value: string): string {
  return Object.assign(document.createElement("input"), { type, value }).value;
}
