// One number in ten passes the Luhn check by chance. So a card's number must also begin as an issuer's does, have that
// issuer's length, and be grouped as cards are. That leaves account, order, tracking and phone numbers alone.
const ISSUED = [
  /^4(\d{15}|\d{18})$/, // Visa
  /^(5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}$/, // Mastercard
  /^3[47]\d{13}$/, // American Express
  /^3(0[0-5]|[689]\d)(\d{11}|\d{13})$/, // Diners Club
  /^(6011|64[4-9]\d|65\d\d)(\d{12}|\d{15})$/, // Discover
  /^35(2[89]|[3-8]\d)\d{12}$/, // JCB
  /^62\d{14,17}$/, // UnionPay
  /^(5018|5020|5038|5893|6304|6759|676[1-3])\d{12,15}$/, // Maestro
  /^(220[0-4]|506[67]|50[89]\d|60[6-8]\d|636[23]|9792)\d{12}$/, // Mir, Elo, RuPay, Hipercard and Troy
];

const GAP = "(?:[^\\S\\n\\t]{1,80}| ?[\\p{Pd}.] ?|\\+|%20)";
const GROUPED = `\\d{4}${GAP}(?:\\d{6}${GAP}\\d{4,5}|\\d{4}${GAP}\\d{4}${GAP}\\d{3,4})`;
const WHOLE = new RegExp(`^(?:\\d{14,19}|${GROUPED}(?:${GAP}\\d{1,3})?)$`, "u");
// These are not the middle of an identifier or a path, of a decimal fraction, of an IBAN or of a longer run of groups.
const CANDIDATE = new RegExp(
  `(?=\\d{4})(?<!(?<!\\\\)[A-Za-z]|[\\d+/_]|\\d[.,])(?:(\\d{14,19})|` +
    `(?<!(?:\\b[A-Z]{2}\\d\\d(?: [A-Z]{4})?|\\b\\d{4}${GAP}\\d{4}|\\b[A-Z]{2}\\d\\d \\d{4})${GAP})` +
    `(${GROUPED})(${GAP}\\d{1,3})?)(?![A-Za-z\\d])`,
  "gu",
);

/** Whether the whole text is a payment card's number, with or without the spaces or dashes between its groups. */
export function isCardNumber(text: string): boolean {
  if (!WHOLE.test(text.trim())) return false;
  const digits = text.replace(/%20|\D/g, "");
  return ISSUED.some((issued) => issued.test(digits)) && passesLuhnCheck(digits);
}

/** Where the text holds card numbers, as start and end offsets. */
export function findCardNumbers(text: string): [number, number][] {
  if (!/\d{4}/.test(text)) return [];
  return [...text.matchAll(CANDIDATE)].flatMap(({ index, 0: whole, 2: grouped = "" }): [number, number][] => {
    // A short last group may be the card's own, or the month or the security code that follows it.
    const found = [grouped, whole].find(isCardNumber);
    return found ? [[index, index + found.length]] : [];
  });
}

/**
 * The same for a text in pieces, such as a page's text nodes, with offsets in the joined text. A piece may end the
 * number although a letter follows, and each group may be a piece. `null` parts what can't be one number, such as cells.
 */
export function findCardNumbersInPieces(pieces: readonly (string | null)[]): [number, number][] {
  const ends = new Map<number, number>();
  const add = (text: string, offset: number): void => {
    for (const [start, end] of findCardNumbers(text)) ends.set(offset + start, offset + end);
  };
  let [offset, passage] = [0, ""];
  let groups: string[] = [];
  for (const piece of [...pieces, null]) {
    if (piece !== null && /^[\d\s\p{Pd}]*$/u.test(piece)) groups.push(piece);
    else {
      const digits = groups.join("");
      if (isCardNumber(groups.flatMap((group) => group.match(/\d+/g) ?? []).join(" "))) {
        ends.set(offset - digits.length + digits.search(/\d/), offset - digits.length + digits.search(/\D*$/));
      }
      groups = [];
    }
    if (piece === null) {
      if (pieces.length > 1) add(passage, offset - passage.length);
      passage = "";
    } else {
      add(piece, offset);
      passage += piece;
      offset += piece.length;
    }
  }
  return [...ends];
}

/** For a text that was cut short: drops the digits at its end, if they are enough to give most of a card number away. */
export function withoutCutNumber(text: string): string {
  return text.replace(/\d(?:[ -]?\d){7,17}[ -]?$/, "");
}

function passesLuhnCheck(digits: string): boolean {
  const values = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 ? 2 : 1));
  return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
