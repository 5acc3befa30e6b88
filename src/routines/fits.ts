const SEPARATOR = /[\s()/.,:-]/;
const NUMBER = /^-?(0|[1-9]\d*)([.,]\d+)?$/;
const AMOUNT = /^\p{Sc}?\s*(-\p{Sc}?\d[\d.,]*|(\d*|\d{1,3}(,\d{3})+)\.\d+|(\d+|\d{1,3}(\.\d{3})+),\d+)\s*[\p{Sc}%]?$/u;
const DATE = /^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}$/;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ")
    .normalize()
    .trim();

/**
 * Whether a field that was given one value and holds another only reformatted it. Any field may add separators, as a
 * mask does. One that `reformats` may also drop them, change the letter case, pad a date or add a country's code.
 */
export function fits(given: string, held: string, reformats = false): boolean {
  const [wanted, got] = [tidy(given), tidy(held)];
  if (wanted === got) return true;
  if (!wanted) return reformats && !lettersOf(got);
  if (NUMBER.test(wanted) && isSameNumber(wanted, got)) return true;
  // A point, a comma or a sign that comes or goes makes another number.
  if (AMOUNT.test(wanted) || AMOUNT.test(got)) return false;
  if (onlyAddsSeparators(wanted, got)) return true;
  if (!reformats) return false;
  if (DATE.test(wanted) && DATE.test(got))
    return String(wanted.split(/\D/).map(Number)) === String(got.split(/\D/).map(Number));
  // Among letters, a point or an apostrophe is part of the value.
  const bare = (text: string): string =>
    text.toLowerCase().replace(/\p{L}/u.test(wanted) ? /[\s-]/g : /[\s()/.-]/g, "");
  return [got, got.replace(/^\+\d{1,3}\b/, "")].map(bare).includes(bare(wanted));
}

/** Whether both texts write the same number, as 1234.5 and $1,234.50 do. */
function isSameNumber(wanted: string, got: string): boolean {
  const digits = got.replace(/[\p{Sc}%\s']/gu, "");
  const [point, group] = wanted.includes(",") ? [",", "\\."] : [".", ","];
  const plain = digits.replace(new RegExp(`${group}(?=\\d{3}(\\D|$))`, "g"), "").replace(point, ".");
  const shortest = (number: string): string => number.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, "");
  return shortest(plain) === shortest(wanted.replace(",", "."));
}

function onlyAddsSeparators(wanted: string, got: string): boolean {
  let at = 0;
  for (const character of got.split("")) {
    if (character === wanted[at]) at++;
    else if (!SEPARATOR.test(character)) return false;
  }
  return at === wanted.length;
}
