// How pages write amounts of money. The content scripts use this too, so it imports nothing.

export const CURRENCY =
  "\\p{Sc}|(?<![a-z])(?:usd|eur|gbp|chf|inr|brl|sek|nok|dkk|pln|kr|zł|kč|ft|lei|tl|rp|rs|rm)(?![a-z])";
const PRICE = new RegExp(
  `(?:${CURRENCY})\\.?\\s?\\d|\\d\\s?(?:${CURRENCY}|円|元|원|руб|грн|บาท|đ|ر\\.س|ريال|درهم)`,
  "giu",
);
const TOTAL =
  /(?<!sub-?)tota+l|amount|to pay|gesamt|summe|betrag|bedrag|montant|importe|razem|celkem|toplam|yhteensä|összesen|tổng|σύνολο|итого|всього|合計|合计|总计|總計|합계|รวม|المجموع|סה"כ|कुल/i;

export function countPrices(text: string): number {
  return text.match(PRICE)?.length ?? 0;
}

/** Whether the text is one price and nothing else. */
export function isPrice(text: string): boolean {
  return countPrices(text) === 1 && /^[\d.,]*$/.test(text.replace(PRICE, "").trim());
}

export function mentionsTotal(text: string): boolean {
  return TOTAL.test(text);
}

/** Whether the line gives a sum to pay, with a currency or with cents. */
export function statesTotal(line: string): boolean {
  return mentionsTotal(line) && (countPrices(line) > 0 || /\d[.,]\d\d\b/.test(line));
}
