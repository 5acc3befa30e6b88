// Chooses one of a page's tables, from the model's description or from a saved recipe.
import type { TableSummary } from "../protocol/tables.ts";
import type { Recipe } from "../schema/table.ts";

const plain = (text: string): string => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * Only letters are compared, because a table's name may hold a count or a page number, and a sorted header an arrow.
 */
const lettersOf = (text: string): string => plain(text).replace(/[^\p{L}\p{M}]/gu, "");
const wordsOf = (text: string): string => plain(text.normalize("NFKC")).replace(/[^\p{L}\p{M}\p{N}]/gu, "") || text;

/** How many times as large as any other a table must be, to be taken unasked. */
const LEAD = { table: 5, list: 3 };
const STEM = 4;

/** Menus and the like count only on a page that has nothing else. */
export function withoutMinor<Table extends TableSummary>(tables: Table[]): Table[] {
  return tables.some(({ minor }) => !minor) ? tables.filter(({ minor }) => !minor) : tables;
}

/** `wish` is a table's number from 1, or words of its name, headers or first row. */
export function chooseByDescription<Table extends TableSummary>(tables: Table[], wish: string | null): Table[] {
  const words = plain(wish ?? "");
  if (/^\d+$/.test(words) && tables[Number(words) - 1]) return [tables[Number(words) - 1] as Table];
  if (!words) return plainlyMeant(tables);
  const tests = [
    ({ name }: Table) => plain(name) === words,
    ({ name, headers }: Table) => plain([name, ...headers].join(" ")).includes(words),
    ({ firstRow }: Table) => plain(firstRow.join(" ")).includes(words),
  ];
  const matchesIn = (some: Table[]): Table[] | undefined =>
    tests.map((test) => some.filter(test)).find(({ length }) => length);
  const major = withoutMinor(tables);
  const [only, other] = major;
  // A page's one table often has no title, or another one than the user's words for it.
  const sole = only && !other && !only.minor && mayBeCalled(only, words) ? [only] : undefined;
  const named = tables.filter(({ name }) => plain(name) === words);
  return plainlyMeant(matchesIn(major) ?? (named.length ? named : undefined) ?? sole ?? matchesIn(tables) ?? []);
}

function mayBeCalled({ name, headers }: TableSummary, wish: string): boolean {
  const own = plain([name, ...headers].join(" "));
  return !name || wish.split(" ").some((word) => word.length >= STEM && own.includes(word.slice(0, STEM)));
}

/** Gives the one table that stands out, or else all that could be meant. A list never outdoes a real table. */
function plainlyMeant<Table extends TableSummary>(all: Table[]): Table[] {
  const tables = withoutMinor(all);
  const size = ({ count, shown }: Table): number => count * shown.length;
  const [largest, ...others] = tables.toSorted((a, b) => size(b) - size(a));
  if (!largest) return [];
  const outdoes = (other: Table): boolean =>
    other.role === "list"
      ? largest.role !== "list" || size(largest) >= size(other) * LEAD.list
      : largest.role !== "list" && size(largest) >= size(other) * LEAD.table;
  return others.every(outdoes) ? [largest] : tables;
}

/** The place of the recipe's table among those that fit it, unless that would be a guess. */
export function placeAmong({ length }: TableSummary[], { twin }: Recipe): number | undefined {
  if (twin) return twin.of === length ? twin.at : undefined;
  return length === 1 ? 0 : undefined;
}

/** Gives the tables that fit the recipe best. Columns may have been moved or added since it was made. */
export function fitting<Table extends TableSummary>(tables: Table[], recipe: Recipe): Table[] {
  const wanted = recipe.headers.map(wordsOf);
  // A column without a header is known only by its place, which says little beside real names.
  const named = recipe.headers.filter((header) => !/^Column \d+$/.test(header)).map(wordsOf);
  const needed = named.length ? named : wanted;
  const fits = ({ role, headers, shown, marked = [], shape, wide }: Table): boolean => {
    if ((role === "list") !== (recipe.role === "list")) return false;
    const own = [...headers, ...marked].map(wordsOf);
    const shared = wanted.filter((header) => own.includes(header)).length;
    if (role === "list") return shape === recipe.shape || shared > wanted.length / 2;
    return (
      needed.every((header) => own.includes(header)) ||
      (!!wide && shown.every((header) => wanted.includes(wordsOf(header))))
    );
  };
  const preferences = [
    ({ name }: Table) => name === recipe.name,
    ({ name }: Table) => lettersOf(name) === lettersOf(recipe.name),
    ({ shape }: Table) => shape === recipe.shape,
    ({ headers }: Table) => headers.length === wanted.length,
  ];
  return preferences.reduce((best, test) => (best.some(test) ? best.filter(test) : best), tables.filter(fits));
}
