// Style alone can set two figures apart, as in a price with raised cents. While a cell is read, marks stand for such
// style. Here they become plain text that keeps the figures apart. The marks are control characters.
import { CURRENCY } from "../lexicon/currency.ts";

export const MARKS = {
  /** A margin, or the end of struck text. */
  gap: "\u0001",
  /** The edge of a badge. */
  box: "\u0002",
  /** Between the items of a flexible row. */
  joint: "\u0003",
  /** The size of the letters changes. */
  size: "\u0004",
  raised: "\u0005",
  lowered: "\u0006",
  /** The end of what is raised or lowered. */
  level: "\u0007",
} as const;

const { gap, box, joint, size, raised, lowered, level } = MARKS;
const ALL = Object.values(MARKS).join("");
const [ANY, EVERY] = [new RegExp(`[${ALL}]`), new RegExp(`[${ALL}]`, "g")];
const TOUCHING = `[${joint}${size}${raised}${level}]*`;
const MONEY = `(?:${CURRENCY})`;
const WHOLE = String.raw`\d+(?:[,.'\u00a0\u202f]\d{3})*`;
const CENTS = String.raw`[${joint}${size}]*[${size}${raised}][${joint}${size}]*[.,]?(\d\d)`;
const CLOSED = `(?=[${joint}${size}${level}\n]|$)`;
const PRICES = [
  String.raw`(?<=${MONEY}${TOUCHING}\s?${TOUCHING})(${WHOLE})(${TOUCHING}[.,])?${CENTS}${CLOSED}`,
  String.raw`(?<![\d.,])(${WHOLE})(${TOUCHING}[.,])?${CENTS}(?=${TOUCHING}\s?${TOUCHING}${MONEY}(?!${TOUCHING}\s?\d))`,
].map((source) => new RegExp(source, "giu"));
const SHIFTED = new RegExp(`([${raised}${lowered}])([^${raised}${lowered}${level}]*)${level}`, "g");
const BETWEEN_DIGITS = new RegExp(String.raw`(?<=\d) *[${ALL}][${ALL} ]*(?=\d)`, "g");
const AFTER_SIGN = new RegExp(String.raw`(?<=\p{Sc})${TOUCHING}(?=\d)`, "gu");
const PLAIN = "0123456789+-−(),";
const [SUPERSCRIPTS, SUBSCRIPTS] = ["⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾,", "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎,"];
const RAISED_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖqʳˢᵗᵘᵛʷˣʸᶻ";

/** `decimalMark` gives the page's own, for a price that shows none. */
export function withFiguresApart(marked: string, decimalMark: () => string): string {
  if (!ANY.test(marked)) return marked;
  const withCents = (all: string, whole: string, _: unknown, cents: string): string => {
    const written = /[.,]/.exec(all.slice(whole.length))?.[0];
    return whole + (written ?? (whole.includes(".") ? "," : whole.includes(",") ? "." : decimalMark())) + cents;
  };
  return PRICES.reduce((text, price) => text.replace(price, withCents), marked)
    .replace(SHIFTED, (_, how: string, text: string, at: number, all: string) => shifted(how, text, all[at - 1]))
    .replace(AFTER_SIGN, "")
    .replace(BETWEEN_DIGITS, (marks) => (marks.includes(box) ? "\n" : " "))
    .replace(EVERY, (mark) => (mark === gap || mark === box || mark === joint ? " " : ""));
}

export const withoutMarks = (marked: string): string => marked.replace(EVERY, "");

function shifted(how: string, marked: string, before = ""): string {
  const text = withoutMarks(marked);
  const places = [...text.trim()].map((character) => PLAIN.indexOf(character));
  if (/\d/.test(text) && !places.includes(-1)) {
    return text.replace(
      /\S/g,
      (character) => (how === raised ? SUPERSCRIPTS : SUBSCRIPTS)[PLAIN.indexOf(character)] as string,
    );
  }
  // A plain letter after a figure would read as a unit.
  if (how === raised && /^[a-z]$/.test(text) && /\d/.test(before))
    return RAISED_LETTERS[text.charCodeAt(0) - 97] as string;
  return `${size}${text}${size}`;
}
