import { childrenOf } from "../controls/drawn.ts";
import { showsContent } from "../controls/visibility.ts";
import { shared } from "../shared/modules.ts";

export const UNREAD = "script, style, template, noscript, svg, datalist, iframe, [role=tooltip]";
export const FIELD = "input, textarea, select";
const SPACES = /[ \t\r\n]+/g;
// Stands for a space that the page's style keeps, while the others are collapsed.
const KEPT = "\0";

/** The text as it is written, with a line break between blocks. A cell that shows only a picture gives its label. */
export function cellText(cell: Element, leftOut?: string): string {
  const lines = contentOf(cell, leftOut ? `${UNREAD}, ${leftOut}` : UNREAD)
    .split("\n")
    .map((line) => line.replace(SPACES, " ").trim());
  return lines.filter(Boolean).join("\n").replaceAll(KEPT, " ").trim() || labelIn(cell);
}

function contentOf(element: Element, unread: string): string {
  if (shared.isConcealed(element)) return "[hidden]";
  if (element.matches(FIELD)) return ` ${shownValue(element as HTMLInputElement)} `;
  let text = "";
  for (const node of Array.from(childrenOf(element))) {
    if (node instanceof Text) text += element.matches("details:not([open])") ? "" : spaced(node.data, element);
    else if (node instanceof Element && !node.matches(unread) && showsContent(node)) {
      const inline = node.localName !== "br" && /^(inline|contents|ruby)/.test(getComputedStyle(node).display);
      text += inline ? contentOf(node, unread) : `\n${contentOf(node, unread)}\n`;
    }
  }
  return text;
}

function spaced(text: string, parent: Element): string {
  const collapse = /[\t\n]| {2}/.test(text) ? getComputedStyle(parent).whiteSpaceCollapse : "collapse";
  if (collapse === "collapse") return text.replace(SPACES, " ");
  return collapse === "preserve-breaks" ? text : text.replaceAll(" ", KEPT);
}

function shownValue(field: HTMLInputElement | HTMLSelectElement): string {
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, ({ label }) => label).join(", ");
  if (field.matches("[type=checkbox], [type=radio]")) return field.checked ? "✓" : "";
  return field.value;
}

function labelIn(cell: Element): string {
  const pictures = "img[alt], [role=img][aria-label]";
  const shown = [cell, ...cell.querySelectorAll(pictures)].filter(
    (each) => each.matches(pictures) && showsContent(each),
  );
  return shown
    .map((picture) => picture.getAttribute("alt") ?? picture.getAttribute("aria-label"))
    .join(" ")
    .trim();
}
