// Which element is the control, and of what kind.
import type { Control } from "../../src/schema/inspection.ts";
import { ancestry } from "../dom/tree.ts";
import { takesText } from "./fields.ts";
import { ownHintsOf } from "./names.ts";
import { BUTTON, CHECKBOX, CHOICE, CONTROL, FIELD, LINK, OPENER, SWITCH } from "./selectors.ts";
import { textOf } from "./walk.ts";

const MAX_CLIMB = 12;
const MAX_BUTTON_TEXT = 60;
const MAX_ICON_PX = 56;

const SCRIPTED = "a, [onclick], [onmousedown], [onpointerdown], [ondblclick], [tabindex]:not([tabindex='-1'])";
const COLUMN_HEADER = "th:not([scope=row]), [role=columnheader]";
const PROSE = "p, h1, h2, h3, h4, h5, h6, td, th, dt, dd, pre, blockquote, legend, label, form, main, body, html";

/** The control that a click on this element activates. */
export function controlAround(hit: Element): Element {
  const chain = ancestry(hit).slice(0, MAX_CLIMB);
  const declared = chain.find((element) => element.matches(CONTROL));
  const inside = declared ? chain.slice(0, chain.indexOf(declared)) : chain;
  // A bare icon with its own handler may lie in a row that opens, or in a link.
  const scripted = declared?.matches(BUTTON) ? undefined : inside.find((element) => element.matches(SCRIPTED));
  if (declared && !scripted) return (declared instanceof HTMLLabelElement && declared.control) || declared;
  const bare = scripted ? inside.slice(0, inside.indexOf(scripted) + 1) : inside;
  const small = bare.filter((element) => isSmall(element));
  return small.find(looksLikeButton) ?? small.findLast(showsHand) ?? small.find((e) => e === scripted) ?? iconOf(chain);
}

export function kindOf(element: Element): Control["kind"] {
  if (element.matches("input[type=file]")) return "file";
  if (takesText(element)) return "field";
  if (element.matches(SWITCH)) return "switch";
  if (element.matches(CHECKBOX)) return [element, element.parentElement].some(looksLikeSwitch) ? "switch" : "checkbox";
  if (element.matches(CHOICE)) return "choice";
  if (element.matches(FIELD)) return "field";
  if (element.matches(OPENER) || namesColumn(element)) return "opener";
  if (element.matches("[aria-pressed]")) return "switch";
  if (element.matches(`${BUTTON}, [role=menuitem]`)) return "button";
  if (element.matches(LINK)) return leadsNowhere(element) && !element.closest("nav, body > footer") ? "button" : "link";
  if (looksLikeSwitch(element) && !textOf(element, 1)) return "switch";
  if ((looksLikeButton(element) && isSmall(element)) || isLiveIcon(element)) return "button";
  return element.closest(PROSE) === element && !element.matches(SCRIPTED) && !showsHand(element) ? "text" : "item";
}

export function holdsControls(element: Element): boolean {
  return !showsHand(element) && !element.matches(SCRIPTED) && element.querySelector(CONTROL) !== null;
}

/** Whether a link is drawn as a button. */
export function isBoxed(element: Element): boolean {
  const { backgroundColor, borderLeftWidth } = getComputedStyle(element);
  const isDrawn = backgroundColor !== "rgba(0, 0, 0, 0)" || borderLeftWidth !== "0px";
  return (isDrawn || looksLikeButton(element)) && isSmall(element);
}

/** A column's name sorts by it, but a header may also hold "Delete all". */
function namesColumn(element: Element): boolean {
  const header = element.closest(COLUMN_HEADER);
  return header !== null && (header.matches("[aria-sort]") || !/\p{L} \p{L}/u.test(textOf(element, MAX_BUTTON_TEXT)));
}

function looksLikeSwitch(element: Element | null): boolean {
  return element !== null && /toggle|switch/i.test(ownHintsOf(element));
}

/** A small drawing that answers to the pointer. */
function isLiveIcon(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  if (Math.max(width, height) > MAX_ICON_PX || !(element.matches(SCRIPTED) || showsHand(element))) return false;
  return (element.matches("svg, i") || element.querySelector("svg, i") !== null) && !textOf(element, 1);
}

function leadsNowhere(link: Element): boolean {
  return /^\s*(#!?$|javascript:|$)/i.test(link.getAttribute("href") ?? "/");
}

function looksLikeButton(element: Element): boolean {
  return /(btn|button|\bcta)(?![a-z]|[-_](group|bar|row|label|text|icon))/i.test(ownHintsOf(element));
}

function showsHand(element: Element): boolean {
  return getComputedStyle(element).cursor === "pointer";
}

function isSmall(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return (height < 120 || width < 120) && textOf(element, MAX_BUTTON_TEXT + 1).length <= MAX_BUTTON_TEXT;
}

/** The hit element, or the whole drawing of which it is a stroke. */
function iconOf(chain: Element[]): Element {
  return chain.find((element) => element instanceof SVGSVGElement && isSmall(element)) ?? (chain[0] as Element);
}
