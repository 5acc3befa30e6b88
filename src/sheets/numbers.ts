import { CURRENCY } from "../lexicon/currency.ts";

export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** The number that a text names with each decimal mark, as 1234.5. A mark that doesn't fit the text is missing. */
export type NumberReadings = Partial<Record<DecimalMark, string>> & {
  /** The currency or the percent sign beside it. */
  unit?: string;
};

// The second way to group digits is India's, as in 12,34,567.
const WITH_POINT = /^(?:[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d*)(?:\.\d+)?$/;
const WITH_COMMA = /^(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,\d+)?$/;
const SCIENTIFIC = /^-?\d+(?:[.,]\d+)?e[-+]?\d+$/i;
const UNIT = new RegExp(`%|(?:us|[acr]|au|ca|nz|hk|mx)\\$|\\p{Sc}|(?:${CURRENCY})\\.?|[円元원]`, "iu");
const SIGNED = /^(?:\+?([\d.][\d., ']*)|-([\d.][\d., ']*)|([\d.][\d., ']*)-|\(([\d.][\d., ']*)\))$/;
const LONGEST_NUMBER = 100;

/** Reads a number as people write it, such as 1.234,5, $1,200.00, (12.50) or 15%. */
export function numberReadings(cell: string): NumberReadings {
  if (/^-?\d+$/.test(cell) || SCIENTIFIC.test(cell)) {
    const number = cell.replace(",", ".");
    return { point: number, comma: number };
  }
  // Normalising would turn 12² into 122.
  if (cell.length > LONGEST_NUMBER || /\p{No}/u.test(cell)) return {};
  const text = cell.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'");
  const unit = UNIT.exec(text)?.[0];
  // Without its sign, 12€50 would be 1250.
  if (unit && text.split(unit).filter((part) => /\d/.test(part)).length > 1) return {};
  // A dash after the decimal mark, as in "12,-", stands for no cents and is no minus sign.
  const bare = (unit ? text.replace(unit, "") : text).replace(/[.,]--? *$/, "").replace(/(?<!\d) | (?!\d)/g, "");
  const [, positive, ...negative] = SIGNED.exec(bare) ?? [];
  const digits = positive ?? negative.find(Boolean);
  if (!digits) return {};
  const sign = positive ? "" : "-";
  return {
    point: WITH_POINT.test(digits) ? sign + digits.replace(/[, ']/g, "") : undefined,
    // Dollars and pounds that are written first have no decimal comma, so $1,200 has one reading.
    comma:
      WITH_COMMA.test(digits) && !/^[-(]?[$£¥₹]\d{1,3},\d{3}\)?$/.test(text)
        ? sign + digits.replace(/[. ']/g, "").replace(",", ".")
        : undefined,
    unit,
  };
}

/** The decimal mark that a number such as 12,5 or 1,234.5 proves. */
export function markOf({ point, comma }: NumberReadings): DecimalMark | undefined {
  if (!point === !comma) return undefined;
  return point ? "point" : "comma";
}

/** Whether the number depends on the decimal mark, as 1.200 does. */
export function isAmbiguous({ point, comma }: NumberReadings): boolean {
  return !!point && !!comma && point !== comma;
}

/** One spelling for 12.5, 012.50 and 1.25e1. Anything but a plain number stays as it is. */
export function shortestNumber(text: string): string {
  const [, sign, whole = "", fraction = "", power = "0"] = /^(-?)(\d*)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  if (!whole && !fraction) return text;
  const digits = /[1-9](\d*[1-9])?/.exec(whole + fraction);
  if (!digits) return "0";
  const exponent = whole.length - digits.index + Number(power);
  // Two different long numbers could round to the same float.
  const isExact = digits[0].length <= 15 && Math.abs(exponent) < 300;
  return isExact ? String(Number(text)) : `${sign}0.${digits[0]}e${exponent}`;
}
