// Chooses one of a page's tables, from the model's description or from a saved recipe.
import type { TableSummary } from "../protocol/tables.ts";
import type { Recipe } from "../schema/table.ts";

const plain = (text: string): string => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * Only letters are compared, because a table's name may hold a count or a page number, and a sorted header an arrow.
 */
const lettersOf = (text: string): string => plain(text).replace(/[^\p{L}\p{M}]/gu, "");
const wordsOf = (text: string): string => plain(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "") || text;

/** `wish` is a table's number from 1, or words of its name, headers or first row. */
export function chooseByDescription<Table extends TableSummary>(tables: Table[], wish: string | null): Table[] {
  const words = plain(wish ?? "");
  if (/^\d+$/.test(words) && tables[Number(words) - 1]) return [tables[Number(words) - 1] as Table];
  if (!words) {
    const size = ({ count, headers }: Table): number => count * headers.length;
    const [only, other] = tables.filter(({ role }) => role !== "list");
    return only && !other && tables.every((table) => size(table) <= size(only)) ? [only] : tables;
  }
  const tests = [
    ({ name }: Table) => plain(name) === words,
    ({ name, headers }: Table) => plain([name, ...headers].join(" ")).includes(words),
    ({ firstRow }: Table) => plain(firstRow.join(" ")).includes(words),
  ];
  return tests.map((test) => tables.filter(test)).find(({ length }) => length) ?? [];
}

/** Gives the tables that fit the recipe best. Columns may have been moved or added since it was made. */
export function fitting<Table extends TableSummary>(tables: Table[], recipe: Recipe): Table[] {
  const wanted = recipe.headers.map(wordsOf);
  const fits = ({ role, headers, shape }: Table): boolean => {
    if ((role === "list") !== (recipe.role === "list")) return false;
    const shared = wanted.filter((header) => headers.map(wordsOf).includes(header)).length;
    return role === "list" ? shape === recipe.shape || shared > wanted.length / 2 : shared === wanted.length;
  };
  const preferences = [
    ({ name }: Table) => name === recipe.name,
    ({ name }: Table) => lettersOf(name) === lettersOf(recipe.name),
    ({ shape }: Table) => shape === recipe.shape,
    ({ headers }: Table) => headers.length === wanted.length,
  ];
  return preferences.reduce((best, test) => (best.some(test) ? best.filter(test) : best), tables.filter(fits));
}
