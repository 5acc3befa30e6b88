import { msg } from "../../src/base/message.ts";
import { keyOf } from "../../src/base/text.ts";
import type { Found, Query } from "../../src/protocol/targets.ts";
import { fieldNamesOf } from "../controls/field-names.ts";
import { wayOf } from "../controls/fields.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { ANY_FIELD, SUBMIT } from "../controls/selectors.ts";
import { isOperable } from "../controls/visibility.ts";
import { clip, textOf } from "../controls/walk.ts";
import { ancestry, focusedElement } from "../dom/tree.ts";
import { formOf } from "../inspect/group.ts";
import { shared } from "../shared/modules.ts";
import { dayOrTurn } from "./calendar.ts";
import { countEchoes, optionsNamed } from "./candidates.ts";
import { findBlankSpot, findDialog } from "./cover.ts";
import { isFamiliar, resolve } from "./locate.ts";
import { reach, scrollOn } from "./reach.ts";
import { AND, optionsOf, valueIn } from "./values.ts";

const MOST_OTHERS = 100;

const remembered = new Map<number | undefined, { field: Element; locator: string }>();

export async function find(
  query: Query,
  signal: AbortSignal,
): Promise<{ count: number; found?: Found; moved?: boolean }> {
  signal.throwIfAborted();
  if (query.seeks === "dialog" || query.seeks === "blank spot") {
    const found = query.seeks === "dialog" ? findDialog(query) : findBlankSpot(query);
    return { count: found ? 1 : 0, found };
  }
  const day = query.seeks === "option" ? dayOrTurn(query.value ?? "") : undefined;
  if (day) return { count: 1, found: { ...(await report(day.element, query)), turns: day.turns } };
  const matches = matchesOf(query);
  const [element] = matches;
  if (!element && query.explores) return { count: 0, moved: scrollOn() };
  if (!element || matches.length > 1) return { count: matches.length };
  if (query.seeks === "field") remembered.set(query.key, { field: element, locator: JSON.stringify(query.target) });
  return { count: 1, found: await report(element, query) };
}

/** The options of a select or a group that go by each part of the value: by their words, or else by their code. */
export function offersOf(field: Element, value: string): ReturnType<typeof optionsOf> {
  const options = optionsOf(field);
  const parts = field.matches("select[multiple]") ? value.split(AND.trim()).filter(keyOf) : [value];
  const offers = parts.map((part) => {
    const text = clip(part, NAME_LIMIT);
    const tiers = [
      options.filter(({ label }) => label === text),
      options.filter(({ label }) => keyOf(label) === keyOf(text)),
      options.filter(({ code }) => code === text),
    ];
    const named = tiers.find(({ length }) => length) ?? [];
    // Lists repeat their commonest options at the top.
    return named.filter(({ code }, index) => !code || named.findIndex((other) => other.code === code) === index);
  });
  return offers.every(({ length }) => length) ? offers.flat() : [];
}

function matchesOf({ target, seeks, key, value = "" }: Query): Element[] {
  const known = remembered.get(key);
  const field = known?.locator === JSON.stringify(target) && known.field.isConnected ? known.field : undefined;
  if (seeks === "nothing") return [];
  if (seeks === "search box") return [focusedElement() ?? []].flat().filter((focus) => wayOf(focus) === "text");
  if (seeks === "option") return optionsNamed(value, field);
  return seeks === "field" && field && isOperable(field) ? [field] : resolve(target, seeks === "field");
}

async function report(element: Element, { target, seeks, value = "", readies }: Query): Promise<Found> {
  const way = wayOf(element) ?? (seeks === "field" ? "list" : undefined);
  const offers = way === "select" || way === "radios" ? offersOf(element, value) : [];
  const aimed = (way === "radios" && offers[0]?.element) || element;
  const { point, control, scrolled } = readies ? reach(aimed) : { point: undefined, control: aimed, scrolled: false };
  const takesKeys = seeks === "control" || way === "text" || way === "select";
  const hasFocus = (): boolean => ancestry(focusedElement()).includes(element);
  if (readies === "focus" && takesKeys && !hasFocus()) {
    shared.closePicker();
    await shared.focus(element);
  }
  const focused = takesKeys && hasFocus();
  const concealed = shared.isConcealed(element) && way === "text";
  const held = way ? valueIn(element) : "";
  return {
    handle: shared.handleOf(focused && readies === "focus" ? (focusedElement() as Element) : control),
    point,
    focused,
    scrolled,
    disabled: aimed.matches(":disabled, [aria-disabled=true], textarea[readonly]"),
    way,
    value: concealed ? held.replace(/[\s/-]/g, "").replace(/./gsu, "•") : held,
    concealed,
    around: way === "list" || way === "text" ? wordsAround(element) : "",
    offers: offers.map(({ label }) => label),
    others: offers.length
      ? undefined
      : optionsOf(element)
          .flatMap(({ label }) => label || [])
          .slice(0, MOST_OTHERS),
    echoes: seeks === "control" && value ? countEchoes(value) : undefined,
    invalid: seeks === "control" ? refusalOf(element) : undefined,
    familiar: isFamiliar(element, target),
  };
}

function wordsAround(field: Element): string {
  const isAlone = (box: Element): boolean => [...box.querySelectorAll(ANY_FIELD)].filter(isOperable).length <= 1;
  const box = ancestry(field).slice(0, 4).findLast(isAlone);
  return box ? textOf(box, NAME_LIMIT * 3, "[role=listbox], [aria-live], label, select") : "";
}

/** A button submits its form, and so does Enter in a single-line field. */
function refusalOf(control: Element): string | undefined {
  const form = control.matches(`${SUBMIT}, input`) && !control.matches("[formnovalidate]") && formOf(control);
  if (!form || form.hasAttribute("novalidate")) return undefined;
  const fields: HTMLInputElement[] = Array.prototype.slice.call(form.elements);
  const field = fields.find((each) => each.willValidate && !each.validity.valid);
  if (!field) return undefined;
  const why = shared.isConcealed(field) ? msg("fieldInvalidConcealed") : clip(field.validationMessage, NAME_LIMIT * 2);
  return `${JSON.stringify(fieldNamesOf(field)[0] ?? field.name)}: ${why}`;
}
