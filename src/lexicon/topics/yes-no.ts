// How people write the value of a checkbox, as in a spreadsheet's cell.
import { equalsAny } from "../word-table.ts";

const isYesWord = equalsAny({
  symbols: "1, x, ✓, ✔",
  en: "yes, y, true, on, checked",
  nl: "ja, waar",
  de: "ja, wahr",
  fr: "oui, vrai",
  es: "sí",
  pt: "sim, verdadeiro",
});

const isNoWord = equalsAny({
  symbols: "0",
  en: "no, n, false, off, unchecked",
  nl: "nee, onwaar",
  de: "nein, falsch",
  fr: "non, faux",
  es: "no, falso",
  pt: "não, falso",
});

// The matcher ignores punctuation, but "-1" and "yes?" must not tick a box.
const BARE_WORD = /^[\p{L}\p{M}\d✓✔]+$/u;

export function isYes(value: string): boolean {
  return BARE_WORD.test(value.trim()) && isYesWord(value);
}

/** An empty value is a no. */
export function isNo(value: string): boolean {
  return !value.trim() || (BARE_WORD.test(value.trim()) && isNoWord(value));
}
