// What surrounds a control: its dialog, heading and prose.
import type { Vicinity } from "../../src/schema/inspection.ts";
import { explicitNameOf, NAME_LIMIT, nameOf, ownHintsOf } from "../controls/names.ts";
import { BUTTON } from "../controls/selectors.ts";
import { clip, elementsIn, isSmall, nodesIn, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";

const TEXT_LIMIT = 600;
const MAX_CLIMB = 10;
const MAX_SIBLINGS = 12;
const ENOUGH_PROSE = 12;

export const DIALOG = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const HEADING = "h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]";
// A site's footer and its cookie banner say nothing about a control outside them.
const ELSEWHERE = `nav, body > footer, [role=contentinfo], ${DIALOG}, :is([id*=cookie i], [class*=cookie i]):has(button)`;
const NOT_PROSE = `button, [role=button], select, textarea, [contenteditable], svg, ${ELSEWHERE}`;
const ROW = "tr, li, [role=row], [role=listitem]";
const LANDMARKS: [Vicinity["kind"], string][] = [
  ["search", "search, [role=search]"],
  ["dialog", DIALOG],
  [
    "navigation",
    "nav, body > header, body > footer, [role=navigation], [role=tree], [role=tablist], [role=banner], [role=contentinfo]",
  ],
];

export function surroundingsOf(control: Element): { dialog?: Element; near: Element[] } {
  const ancestors = ancestry(control).slice(1);
  const dialog =
    [control, ...ancestors].find((ancestor) => ancestor.matches(DIALOG)) ?? ancestors.find(looksLikeDialog);
  const near = dialog === control ? [dialog] : ancestors.slice(0, dialog ? ancestors.indexOf(dialog) + 1 : MAX_CLIMB);
  return { dialog, near };
}

export function placeOf(control: Element): Vicinity {
  const { dialog, near } = surroundingsOf(control);
  const isTitle = control.closest(HEADING) ?? control.querySelector(HEADING);
  const landmark = LANDMARKS.find(([, selector]) => near.some((ancestor) => ancestor.matches(selector)))?.[0];
  return {
    kind: landmark ?? (dialog ? "dialog" : isTitle ? "title" : rowOf(control) ? "row" : "section"),
    heading: headingOf([control, ...near]),
    text: dialog ? textOf(dialog, TEXT_LIMIT, NOT_PROSE) : proseIn(near),
    hints: clip([...near.slice(0, 4), ...(dialog ? [dialog] : [])].map(ownHintsOf).join(" "), 400),
    buttons: neighboursOf(control, dialog ? near : near.slice(0, 3)),
  };
}

/** What tells a control from its twins: the first words of its row, or else its heading. */
export function contextOf(control: Element): string | undefined {
  const row = rowOf(control);
  const words = row && nodesIn(row, NOT_PROSE).find((node) => node instanceof Text && node.data.trim());
  const lead = words && !control.contains(words) && words.nodeValue;
  return clip(lead || headingOf([control, ...surroundingsOf(control).near]), NAME_LIMIT) || undefined;
}

/** The text that stands beside a control with no label of its own. */
export function textAround(control: Element): string {
  for (const ancestor of ancestry(control).slice(1, 5)) {
    const text = textOf(ancestor, NAME_LIMIT, NOT_PROSE);
    if (text) return text;
  }
  return "";
}

function neighboursOf(control: Element, ancestors: Element[]): string[] {
  for (const ancestor of ancestors) {
    const others = elementsIn(ancestor, `${BUTTON}, svg`, BUTTON).filter((other) => other !== control);
    if (others.length > 0 || ancestor.matches(`${ROW}, form, section, article`)) return others.slice(-8).map(nameOf);
  }
  return [];
}

export function rowOf(control: Element): Element | undefined {
  return ancestry(control)
    .slice(1, 6)
    .find((ancestor) => ancestor.matches(ROW));
}

function looksLikeDialog(element: Element): boolean {
  if (element.matches("body, html")) return false;
  if (/modal|dialog|pop(up|over|confirm)/i.test(ownHintsOf(element))) return isSmall(element);
  // A fixed box that holds little is a sheet or a banner, not the frame of an application.
  return getComputedStyle(element).position === "fixed" && isSmall(element);
}

/** The nearest name of an enclosing region, or heading before the control. */
export function headingOf(chain: Element[]): string {
  for (const [depth, element] of chain.entries()) {
    const name = depth > 0 && !element.matches("[role=toolbar]") ? explicitNameOf(element) : "";
    if (name) return clip(name, NAME_LIMIT);
    const heading = depth < chain.length - 1 ? headingBefore(element) : undefined;
    if (heading) return textOf(heading, NAME_LIMIT);
  }
  return "";
}

function headingBefore(element: Element): Element | undefined {
  let sibling = element.previousElementSibling;
  for (let count = 0; sibling && count < MAX_SIBLINGS; count++, sibling = sibling.previousElementSibling) {
    if (sibling.matches(HEADING)) return sibling;
    // A header wraps its heading; a neighbouring section keeps its own.
    const isHeader = sibling.matches("header, hgroup, [class*=head i], [class*=title i]");
    const inner = isHeader ? elementsIn(sibling).find((child) => child.matches(HEADING)) : undefined;
    if (inner) return inner;
  }
}

function proseIn(ancestors: Element[]): string {
  let text = "";
  for (const ancestor of ancestors) {
    text = textOf(ancestor, TEXT_LIMIT, NOT_PROSE);
    const isEnough = text.length > NAME_LIMIT || textOf(ancestor, NAME_LIMIT, `${NOT_PROSE}, a`).length >= ENOUGH_PROSE;
    if (isEnough || ancestor.matches("main")) break;
  }
  return text;
}
