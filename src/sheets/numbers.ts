const STYLES = [
  { form: /^-?(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+)(?:\.\d+)?$/, groups: /[, ']/g },
  { form: /^-?(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,\d+)?$/, groups: /[. ']/g },
];

/**
 * Converts a column's numbers to the notation of a number field. One clear number, such as 12,5 or 1,234.5, decides the
 * decimal mark for the whole column. Failing that, `pointIsDecimal` decides how to read 1.200. A number that is still
 * ambiguous gives undefined, and other text stays as it is.
 */
export function plainNumbers(cells: string[], pointIsDecimal = false): (string | undefined)[] {
  const texts = cells.map((cell) => cell.normalize("NFKC").trim());
  const fits = texts.map((text) => STYLES.filter(({ form }) => form.test(text)));
  const proven = [...new Set(fits.filter(({ length }) => length === 1).flat())];
  return texts.map((text, row) => {
    const [own, other] = fits[row] ?? [];
    const isOpen = other && /[.,]/.test(text);
    if (isOpen && proven.length !== 1) return pointIsDecimal && !proven.length && text.includes(".") ? text : undefined;
    const style = isOpen ? proven[0] : own;
    return style ? text.replace(style.groups, "").replace(",", ".") : text;
  });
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
