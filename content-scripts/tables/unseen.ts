// What is drawn, and still not seen: text for screen readers, links that wait off the screen for the pointer, and the like.
import { isRowCommand } from "../../src/lexicon/topics/table-words.ts";
import { showsContent } from "../controls/visibility.ts";
import { attributeFor } from "../input/selectors.ts";
import { boxOf } from "./elements.ts";

const FAR_PX = 900;
const CONTROL = "a[href], button, [role=button]";
const POINTED_AT = `:hover, :focus-within, [${attributeFor("hover")}]`;

/** `home` is the cell or the item that holds the element. */
export function isUnseen(element: Element, style: CSSStyleDeclaration, home: Element): boolean {
  // A check box is often drawn by its label, and is itself out of sight.
  if (element.localName === "input" && element.matches("[type=checkbox], [type=radio]")) return false;
  if (style.opacity === "0" && !fadesIn(element, style)) return true;
  const isPlaced = style.position !== "static";
  if (!isPlaced && style.display === "inline") return false;
  if (Number.parseFloat(style.textIndent) < -FAR_PX) return true;
  if (isPlaced && (/^rect\(([01]px,? ?){4}\)/.test(style.clip) || /^inset\((50|100)%\)/.test(style.clipPath)))
    return true;
  const clips = style.overflowX !== "visible" && style.display !== "contents";
  if (!isPlaced && !clips) return false;
  const box = element.getBoundingClientRect();
  if (clips && (box.width <= 1 || box.height <= 1)) return true;
  if (!isPlaced) return false;
  const around = boxOf(home);
  return Math.max(around.left - box.right, box.left - around.right, around.top - box.bottom) > FAR_PX;
}

/** Content that appears as it is scrolled into view is data. Commands that appear under the pointer are not. */
function fadesIn(element: Element, style: CSSStyleDeclaration): boolean {
  const moves = style.transform !== "none" || style.animationName !== "none" || style.transitionDuration !== "0s";
  if (!moves || /absolute|fixed/.test(style.position)) return false;
  const controls = element.matches(CONTROL) ? [element] : [...element.querySelectorAll(CONTROL)];
  const letters = (each: Element): number => each.textContent.replace(/[^\p{L}\p{N}]/gu, "").length;
  const onlyControls = controls.reduce((sum, each) => sum + letters(each), 0) >= letters(element);
  return !(onlyControls && controls.some((each) => each.localName === "button" || isRowCommand(each.textContent)));
}

/**
 * Gives a selector for the controls that a row shows only because it is pointed at. They are known by their like in the
 * next row, which is out of sight.
 */
export function shownByPointer(row: Element): string | undefined {
  if (!row.matches(POINTED_AT)) return undefined;
  const other = row.nextElementSibling ?? row.previousElementSibling;
  const selectors = [...row.querySelectorAll(`[class]:is(${CONTROL}, :has(${CONTROL}))`)].map(
    ({ localName, classList }) => [localName, ...classList].map((name) => CSS.escape(name)).join("."),
  );
  const hidden = [...new Set(selectors)].filter((selector) => {
    const likes = other ? [...other.querySelectorAll(selector)] : [];
    const isHidden = (like: Element): boolean =>
      !showsContent(like) || isUnseen(like, getComputedStyle(like), other as Element);
    return likes.length > 0 && likes.every((like) => isHidden(like) && !like.matches("[hidden], [style]"));
  });
  return hidden.join() || undefined;
}
