// Tells text that only shows time passing (a clock, a countdown, "3 minutes ago") from text that has changed.

const LANGUAGES = "ar bn cs da de el en es fa fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh".split(
  " ",
);
const UNITS = { second: 1, minute: 60, hour: 3600, day: 86_400 } as const;
/** One count for each plural form that these languages have. */
const COUNTS = [1, 2, 5, 21];
const CLOCK = /(?<![\d:])(\d{1,2}) ?: ?(\d\d)(?: ?: ?(\d\d))?(?![\d:])(?: ?[ap]\.?m\b\.?)?/g;
const COUNTING_DOWN = /^(in|for|left|remaining)$/;
const HALF_DAY_MINUTES = 720;
/** A page's timer may lag behind ours. */
const LAG_SECONDS = 5;

interface Vocabulary {
  /** The seconds in each name of a unit. */
  units: Map<string, number>;
  duration: RegExp;
  now: RegExp;
  /** For each language, the words that make a duration an age, such as "ago". */
  past: string[][];
}

interface Reading {
  /** The text without its times. */
  rest: string;
  /** Each clock, counted in its last unit. */
  clocks: number[];
  seconds: number;
  /** How far `seconds` can jump in one tick. */
  step: number;
}

let vocabulary: Vocabulary | undefined;

/** Whether the texts differ by no more than `elapsed` seconds explain. A delivery that moves by hours is a change. */
export function sameButForTime(before: string, after: string, elapsed: number): boolean {
  if (before === after) return true;
  const [old, now] = [read(before), read(after)];
  if (old.rest !== now.rest || old.clocks.length !== now.clocks.length) return false;
  const allowed = elapsed + LAG_SECONDS;
  const ticked = (clock: number, index: number): boolean => {
    const moved = Math.abs(clock - (now.clocks[index] as number));
    return moved <= allowed || [1, 2].some((halves) => Math.abs(moved - halves * HALF_DAY_MINUTES) <= allowed / 60 + 1);
  };
  return old.clocks.every(ticked) && Math.abs(old.seconds - now.seconds) <= allowed + Math.max(old.step, now.step);
}

export function withoutTimes(text: string): string {
  return read(text).rest;
}

function read(text: string): Reading {
  vocabulary ??= learnVocabulary();
  const { units, duration, now, past } = vocabulary;
  const clocks: number[] = [];
  const spans: [count: number, unit: number][] = [];
  let letters = false;
  const words = text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(CLOCK, (_, ...parts: string[]) => {
      clocks.push(parts.slice(0, 3).reduce((sum, part) => (part ? sum * 60 + Number(part) : sum), 0));
      return " ";
    })
    .replace(duration, (_, count: string, unit: string) => {
      letters ||= /^[a-z]$/.test(unit);
      spans.push([Number.parseInt(count, 10) || 1, units.get(unit) ?? 1]);
      return " ";
    })
    .replace(now, () => {
      spans.push([0, 1]);
      return " ";
    })
    .split(/[ ()]|[.,](?!\d)/)
    .filter(Boolean);
  // "2 m" and "2 S" are as likely a length and a size, unless more tells that they are times.
  const ago = spans.length ? past.filter((phrase) => phrase.every((word) => words.includes(word))).flat() : [];
  const isTime = spans.length > 1 || ago.length > 0 || words.some((word) => COUNTING_DOWN.test(word));
  if (letters && !isTime) return { rest: text, clocks: [], seconds: 0, step: 0 };
  const kept = words.filter((word) => !ago.includes(word));
  const finest = spans.length ? Math.min(...spans.map(([, unit]) => unit)) : 0;
  // An age may turn from 2 hours to 3 at any moment, but a rental of 2 hours may not.
  const step = ago.length ? Math.max(finest, UNITS.minute) : Math.min(finest, UNITS.minute);
  return { rest: kept.join(" "), clocks, step, seconds: spans.reduce((sum, [count, unit]) => sum + count * unit, 0) };
}

/** The browser knows these words in every language. It is asked only once a text has changed. */
function learnVocabulary(): Vocabulary {
  const units = new Map<string, number>();
  const past: string[][] = [];
  const nows = ["just now", "moments ago", "a moment ago"];
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  for (const language of LANGUAGES) {
    const relative = new Intl.RelativeTimeFormat(language);
    const ages = Object.keys(UNITS).map((unit) => wordsOf(relative.format(-5, unit as keyof typeof UNITS)));
    const shared = ages[0]?.filter((word) => ages.every((age) => age.includes(word))) ?? [];
    past.push(shared);
    nows.push(wordsOf(new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(0, "second")).join(" "));
    for (const [unit, seconds] of Object.entries(UNITS)) {
      const plain = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
      const forms = COUNTS.flatMap((count) => [plain.format(count), relative.format(-count, unit as "day")]);
      for (const word of forms.flatMap(wordsOf)) if (!shared.includes(word)) units.set(word, seconds);
    }
  }
  const short = { second: "s sec secs sek seg", minute: "m min mins", hour: "h hr hrs std", day: "d" };
  for (const [unit, names] of Object.entries(short)) {
    for (const name of names.split(" ")) units.set(name, UNITS[unit as keyof typeof UNITS]);
  }
  const either = (words: string[]): string => words.toSorted((a, b) => b.length - a.length).join("|");
  const count = String.raw`(?<![\d.,]|\p{Sc} ?)\d+|\b(?:a few|an?)(?= )`;
  return {
    units,
    past,
    duration: new RegExp(`(?:(?:about|less than) )?(${count}) ?(${either([...units.keys()])})(?!\\p{sc=Latin})`, "gu"),
    now: new RegExp(`(?<!\\p{L})(?:${either(nows)})(?!\\p{L})`, "gu"),
  };
}
