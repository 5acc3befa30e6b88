// The document's drawn text as a tree, read in one pass, in which captions, cells and lines are then found.

import { childrenOf } from "../controls/drawn.ts";
import { BUTTON } from "../controls/selectors.ts";
import { isSensitiveField } from "../controls/sensitivity.ts";
import { isOurs } from "../dom/overlay-state.ts";

const UNREAD = `script, style, template, noscript, svg, img, iframe, input[type=hidden], [role=tooltip], ${BUTTON}`;
const SORTER = ":is(th, [role=columnheader]) :is(button, [role=button])";
const ICON = "i, [class*=icon i], [aria-hidden=true]";
const MOST_LEVELS = 200;

export interface TextBox {
  /** Missing for a run of bare text. */
  element?: Element;
  parent?: TextBox;
  parts: TextBox[];
  /** With a line break around each block, and with what its fields hold. */
  text: string;
  isBlock: boolean;
  isField?: boolean;
}

/** What lies beyond the time allowed is left out. */
export function readBoxes(withinMs: number): TextBox | undefined {
  const deadline = performance.now() + withinMs;
  let [count, isLate] = [0, false];
  function read(element: Element, level: number, parent?: TextBox): TextBox | undefined {
    if (++count % 50 === 0 && performance.now() > deadline) isLate = true;
    if (isLate || level > MOST_LEVELS || isOurs(element)) return undefined;
    // A column's header is often a button that sorts it.
    if (element.matches(UNREAD) && !element.matches(SORTER)) return undefined;
    const { display, visibility } = getComputedStyle(element);
    if (display === "none" || visibility !== "visible") return undefined;
    const isBlock = element.localName === "br" || !/^(inline|contents)/.test(display);
    const box: TextBox = { element, parent, parts: [], text: "", isBlock };
    const held = heldBy(element);
    if (held !== undefined) return isSensitiveField(element) ? undefined : { ...box, text: held, isField: true };
    const isClosed = element instanceof HTMLDetailsElement && !element.open;
    const nodes = isClosed ? element.querySelectorAll(":scope > summary") : childrenOf(element);
    for (const node of Array.from(nodes)) {
      const part = node instanceof Element ? read(node, level + 1, box) : textIn(node, box);
      if (!part) continue;
      box.text += part.isBlock ? `\n${part.text}\n` : part.text;
      box.parts.push(part);
    }
    return box.text.trim() || !element.matches(ICON) ? box : undefined;
  }
  return document.body ? read(document.body, 0) : undefined;
}

function textIn(node: Node, parent: TextBox): TextBox | undefined {
  return node instanceof Text ? { parent, parts: [], text: node.data.replace(/\s+/g, " "), isBlock: false } : undefined;
}

function heldBy(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join("; ");
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (!(element instanceof HTMLInputElement)) return undefined;
  // A box that marks a row or a choice is no part of the words beside it.
  return /^(checkbox|radio|file)$/.test(element.type) ? "" : element.value;
}

/** The text without spare spaces and empty lines. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

export const oneLine = (text: string): string => tidy(text).replaceAll("\n", " ");

/** The box and those around it, innermost first. */
export function boxesAround(box?: TextBox): TextBox[] {
  return box ? [box, ...boxesAround(box.parent)] : [];
}
