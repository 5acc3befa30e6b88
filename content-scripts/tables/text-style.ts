// How an inline element's style sets its text apart from what stands beside it.
import { MARKS, withoutMarks } from "../../src/tables/figures.ts";

const LEAST_MARGIN_PX = 2;
const LEAST_PADDING_PX = 4;
const LONGEST_FOOTNOTE = 8;
const SIGN = /^"([-−+(]?\p{Sc}?|\p{Sc}?[%)]?) ?"$/u;

/** Puts the marks of `figures.ts` around the element's text. */
export function setApart(
  text: string,
  element: Element,
  style: CSSStyleDeclaration,
  around: CSSStyleDeclaration,
): string {
  const shift = /^su[pb]$/.test(element.localName) ? element.localName : style.verticalAlign;
  if (shift.startsWith("sup") && isFootnote(element)) return ` [${withoutMarks(text).replace(/[[\]\s]/g, "")}]`;
  if (shift.startsWith("su")) return `${shift === "sub" ? MARKS.lowered : MARKS.raised}${text}${MARKS.level}`;
  const size = style.fontSize === around.fontSize ? "" : MARKS.size;
  const isStruck = style.textDecorationLine.includes("line-through");
  // A search marks its matches within a word, often with some padding.
  const isMatch = element.matches("mark, em, [class*=highlight i]");
  const edge = (margin: string, padding: string): string => {
    const isPadded = !isMatch && Number.parseFloat(padding) >= LEAST_PADDING_PX;
    if (!isPadded && !isStruck && !(Number.parseFloat(margin) >= LEAST_MARGIN_PX)) return size;
    return style.backgroundColor === "rgba(0, 0, 0, 0)" && style.borderTopStyle === "none" ? MARKS.gap : MARKS.box;
  };
  return (
    edge(style.marginInlineStart, style.paddingInlineStart) + text + edge(style.marginInlineEnd, style.paddingInlineEnd)
  );
}

function isFootnote(element: Element): boolean {
  const link = element.querySelector("a[href]") ?? element.closest("a[href]");
  const { length } = element.textContent.trim();
  return !!link && length <= LONGEST_FOOTNOTE && link.textContent.trim().length <= length;
}

const signs = new Map<string, [before: string, after: string]>();

/**
 * Adds the minus, the currency or the percent sign that a style sheet draws beside a figure. Asking is slow, so elements
 * of the same classes share the answer until the running script ends.
 */
export function withDrawnSigns(text: string, element: Element): string {
  if (!/^\s*\d[\d\s.,']*$/.test(text)) return text;
  const classes = `${element.parentElement?.getAttribute("class") ?? ""}>${element.getAttribute("class") ?? ""}`;
  if (classes === ">") return text;
  if (!signs.size) queueMicrotask(() => signs.clear());
  const key = `${classes}>${element.localName}${(element as HTMLTableCellElement).cellIndex}`;
  const signAt = (pseudo: string): string => SIGN.exec(getComputedStyle(element, pseudo).content)?.[1] ?? "";
  const [before, after] = signs.get(key) ?? [signAt("::before"), signAt("::after")];
  signs.set(key, [before, after]);
  return before || after ? before + text.trim() + after : text;
}

/** An icon font draws a word such as "check_circle" as a picture. */
export function isIconWord(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.firstElementChild || !element.hasAttribute("class")) return false;
  return /^\s*[a-z][a-z\d_]*\s*$/.test(element.textContent) && /^[^,]*(icons|material symbols)/i.test(style.fontFamily);
}

export function decimalMark(): string {
  try {
    return (1.5).toLocaleString(document.documentElement.lang || "en").includes(",") ? "," : ".";
  } catch {
    // The page's language tag is malformed.
    return ".";
  }
}
