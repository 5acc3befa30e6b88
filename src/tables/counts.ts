// What the text around a table says about its rows and pages.
import type { Pager } from "../protocol/tables.ts";

const NUMBER = String.raw`\d{1,3}(?:[,.\u00a0\u202f' ]\d{3})+(?!\d)|\d+`;
const pattern = (source: string): RegExp => new RegExp(source.replaceAll("#", `(${NUMBER})`), "iu");

const SPAN = String.raw`#\s*(?:[-–—]|\s(?:to|tot|t/m|bis|à|a|até|al)\s)\s*#`;
/** A total such as "100+" is only a floor. */
const EXACT = String.raw`(?![\d+]|[,.]\d)`;
const OF = "out of|of total|of|van|von|sur|de|di|av|af|z|ze|из|з|dari|από|من|מתוך";
const RANGE = pattern(String.raw`${SPAN}\s+(?:\p{L}+\s+)??(?:${OF})\s+#${EXACT}`);
const BRACKETED_RANGE = pattern(String.raw`\(${SPAN}\s*/\s*#\)|^${SPAN}\s+/\s+#$`);
const PAGE = "(?:page|pagina|página|seite|strona|strana|sida|side|sivu|sayfa|страница)";
const PAGE_OF = pattern(String.raw`(?<!\p{L})${PAGE}:?\s+#\s*(?:/|\p{L}{1,3})\s*#(\+)?`);
const ROWS = "(?:results|records|rows|entries|resultaten|rijen|ergebnisse|einträge|résultats|resultados|registros)";
const TOTALS = [
  String.raw`^(?:(?:found|total|totaal):?\s+)?#\s+(?:total\s+)?${ROWS}(?:\s+(?:found|total|in total|gevonden|encontrados))?\.?$`,
  String.raw`^total\s+${ROWS}:?\s+#$`,
  String.raw`(?:^|\s)(?:showing|displaying|viewing)\s+\d+\s+(?:out )?of\s+#${EXACT}`,
  String.raw`${ROWS}\s.*\(#\s+total(?!\p{L})`,
].map(pattern);
/** Anywhere but in a pager, these could as well count the things in a basket, or its price. */
const PAGER_TOTALS = [String.raw`^(?:total:?\s+)?#\s+items$`, "^total:? #$", String.raw`^共\s*#\s*条`].map(pattern);

const numberOf = (text = ""): number => Number(text.replace(/\D/g, ""));
const numbersIn = (match: RegExpExecArray | null): number[] => (match ?? []).slice(1).filter(Boolean).map(numberOf);

/** Reads "11 to 20 of 57" and "(1-25/36)". */
export function rangeIn(text: string): Pager["range"] {
  const [from = 0, to = 0, of = 0] = numbersIn(RANGE.exec(text) ?? BRACKETED_RANGE.exec(text));
  return from > 0 && from <= to && from <= of ? { from, to: Math.min(to, of), of } : undefined;
}

/** Reads "Page 2 of 7", and in a pager also "2 / 7". */
export function pageIn(text: string, inPager = false): { page: number; pages?: number } | undefined {
  const bare = inPager ? /^(\d+)\s*(?:\/|\p{L}{2,3})\s*(\d+)$/u.exec(text) : null;
  const [, page, pages, isFloor] = PAGE_OF.exec(text) ?? bare ?? [];
  if (!page || numberOf(page) > numberOf(pages)) return undefined;
  return { page: numberOf(page), pages: isFloor ? undefined : numberOf(pages) };
}

/** Reads a text that only counts the rows, such as "57 results". */
export function totalIn(text: string, inPager = false): number | undefined {
  const patterns = inPager ? [...TOTALS, ...PAGER_TOTALS] : TOTALS;
  return patterns.map((each) => numbersIn(each.exec(text))[0]).find(Boolean);
}
