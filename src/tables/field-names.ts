// Names the fields of a list's items as a person would, from their class names or else from their text.
import { isPrice } from "../lexicon/currency.ts";
import { beginsWithDate } from "./dates.ts";

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** A class with one of these words says how a thing looks, or where it stands. */
const LOOKS = wordSet(`text font bg color colour border rounded shadow opacity size weight leading tracking align
  justify items self gap space inline block grid col cols row span float pull clear clearfix order offset hidden visible show
  truncate ellipsis nowrap wrap break clamp overflow underline decoration uppercase lowercase capitalize italic bold semibold
  medium normal light dark muted subtle faint small large big tiny mini xs sm md lg xl left right center middle top bottom
  start end first last odd even active selected current primary secondary success danger warning red green blue grey gray
  black white yellow orange relative absolute fixed sticky static cursor hover focus transition grow shrink auto full
  btn button icon typography root stretched silenced suppressed scope binding inserted css sc jsx svelte emotion styled
  m mt mr mb ml mx my ms me p pt pr pb pl px py ps pe w h d fw fs lh min max is has no not`);
/** These words say only that a thing is a part of an item. */
const PARTS = wordSet(`card item list flex entry result tile cell box media ui js c o u el wrapper wrap container inner
  outer content main body header footer head foot section group field value link leading trailing`);
const NOUNS = wordSet(`title name price cost amount total date time author owner user description summary excerpt status
  state rating score location address city country company brand category type email phone sku id number count quantity
  stock salary tags labels comments reviews`);
const SYNONYMS: Record<string, string> = {
  desc: "description",
  qty: "quantity",
  num: "number",
  index: "number",
  headline: "title",
};

function wordsOf(className: string): string[] {
  // A CSS module writes "Card_price__a1B2c", and BEM "card__price--old".
  const own = className
    .replace(/^[A-Za-z\d-]+_([a-zA-Z-]+)_{1,3}[\w-]{5}$/, "$1")
    .replace(/--.*/, "")
    .replace(/.*__/, "");
  const words = own
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, "-")
    .split(/[-_]+/)
    .filter(Boolean);
  const isMadeUp = words.some((word) => !/^[A-Za-z][a-z]*$/.test(word) || (word.length > 3 && !/[aeiouy]/i.test(word)));
  return isMadeUp ? [] : words.map((word) => SYNONYMS[word.toLowerCase()] ?? word.toLowerCase());
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** With `sure`, only a class that has a well-known noun counts. */
export function nameFromClasses(classNames: string[], sure = false): string | undefined {
  const all = classNames.map(wordsOf);
  const telling = (words: string[]): string[] => words.filter((word) => !PARTS.has(word) && !LOOKS.has(word));
  const known = all.find((words) => NOUNS.has(telling(words).at(-1) ?? ""));
  const plain = (words: string[]): boolean =>
    !words.some((word) => LOOKS.has(word)) && telling(words).join("").length > 2;
  const words = known ?? (sure ? undefined : all.find(plain));
  if (!words) return undefined;
  // An item has one title, whatever it is the title of.
  return words.at(-1) === "title" && !words.includes("sub") ? "Title" : capitalized(telling(words).slice(-2).join(" "));
}

export function nameFromText(text: string): string | undefined {
  if (isPrice(text)) return "Price";
  if (/^[^\s@]+@[^\s@]+\.\w+$/.test(text)) return "Email";
  if (/^#\d+$/.test(text)) return "Number";
  return beginsWithDate(text) ? "Date" : undefined;
}
