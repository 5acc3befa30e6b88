// Finds a known value in a text, however it is spelled there. The value is followed character by character, because a
// regular expression for a long one overflows the engine's stack, and the engine's error would quote it.

/** A character that the text spells at some offset, and the offset after that spelling. */
type Reading = [character: string, end: number];

// An escape can itself be escaped, as when JSON is put in an address that is put in another address.
const MOST_LAYERS = 3;
// If a shorter value could match across spaces and dashes, it would be found all over ordinary pages.
const SHORTEST_GROUPED = 6;
// Enough for the indentation of a page's source between two groups.
const LONGEST_GAP = 200;
const GAPS = "\\s\\p{Pd}\\p{Cf}+";
const GAP = new RegExp(`[${GAPS}]`, "u");
const ESCAPE_LEADS = "%\\&";
const ENTITIES: Record<string, string> = { quot: '"', apos: "'", amp: "&", lt: "<", gt: ">", nbsp: " " };
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

/** Matches one value in any letter case, with any of its characters escaped for a URL, for JSON or for HTML. */
export class Spellings {
  readonly #characters: string[];
  readonly #isGrouped: boolean;
  /** Finds the few places where the value may begin, so that most of a text is passed over at native speed. */
  readonly #beginning: RegExp;

  /** With `mayBeGrouped`, spaces and dashes inside the value don't count, in the value or in the text. */
  constructor(value: string, mayBeGrouped: boolean) {
    const all = [...(value.trim().length < 3 ? value : value.trim()).replace(/\s+/g, " ")];
    const bare = all.filter((each, index) => index === 0 || index === all.length - 1 || !/[ -]/.test(each));
    this.#isGrouped = mayBeGrouped && bare.length >= SHORTEST_GROUPED;
    this.#characters = this.#isGrouped ? bare : all;
    this.#beginning = beginningOf(this.#characters);
  }

  /** Start and end offsets, in order. */
  findIn(text: string): [number, number][] {
    const found: [number, number][] = [];
    const beginning = this.#beginning;
    beginning.lastIndex = 0;
    for (let match = beginning.exec(text); match; match = beginning.exec(text)) {
      const end = this.#endFrom(text, match.index);
      if (end) found.push([match.index, end]);
      beginning.lastIndex = end ?? match.index + characterAt(text, match.index).length;
    }
    return found;
  }

  /** Where the text's last characters begin the value, if at least `shortest` of them do. */
  findCutIn(text: string, shortest: number): number | undefined {
    for (let start = Math.max(text.length - this.#characters.length * 9, 0); start <= text.length - shortest; start++) {
      const mayBegin =
        ESCAPE_LEADS.includes(text.charAt(start)) || isSame(characterAt(text, start), this.#characters[0]);
      if (mayBegin && this.#endFrom(text, start, shortest) === text.length) return start;
    }
    return undefined;
  }

  /** With `enough`, the text may end once that many characters have matched. */
  #endFrom(text: string, start: number, enough = Number.POSITIVE_INFINITY): number | undefined {
    let offsets = new Set([start]);
    for (const [index, wanted] of this.#characters.entries()) {
      const maySkipGaps = index > 0 && (this.#isGrouped || this.#characters[index - 1] === " ");
      const next = new Set<number>();
      for (const offset of offsets) {
        if (offset === text.length && index >= enough) return offset;
        for (const [character, end] of readingsAt(text, offset, MOST_LAYERS)) {
          if (isSame(character, wanted)) next.add(end);
          if (maySkipGaps && offsets.size <= LONGEST_GAP && GAP.test(character)) offsets.add(end);
        }
      }
      if (!next.size) return undefined;
      offsets = next;
    }
    return Math.max(...offsets);
  }
}

/** Matches the first three characters as they stand, or an escape that may spell one of them. */
function beginningOf(characters: string[]): RegExp {
  const [first, ...next] = characters.slice(0, 3);
  if (!first) return /(?!)/g;
  const literal = (character: string): string =>
    character === " " ? "[\\s+]" : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  const rest = next.reduceRight(
    (after, each) => `[${GAPS}]{0,${LONGEST_GAP}}(?:[%\\\\&]|${literal(each)}${after})`,
    "",
  );
  const bytes = [first, first.toLowerCase(), first.toUpperCase(), ...ESCAPE_LEADS].map((each) =>
    new TextEncoder().encode(each)[0]?.toString(16).padStart(2, "0"),
  );
  return new RegExp(`%(?:${bytes.join("|")})|&#?\\w{1,6};|\\\\|${literal(first)}${rest}`, "giu");
}

function isSame(character: string, wanted = ""): boolean {
  if (wanted === " ") return /[\s+]/.test(character);
  return character.toLowerCase() === wanted.toLowerCase() || character.toUpperCase() === wanted.toUpperCase();
}

function characterAt(text: string, offset: number): string {
  return text.slice(offset, offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1));
}

/** The character as it stands, and whatever it means as the start of an escape. */
function readingsAt(text: string, offset: number, layers: number): Reading[] {
  const character = characterAt(text, offset);
  if (!character) return [];
  const literal: Reading = [character, offset + character.length];
  if (!layers || !ESCAPE_LEADS.includes(character)) return [literal];
  const escaped = readingsAt(text, offset, layers - 1).flatMap(([lead, end]) => {
    if (lead === "%") return percentEscape(text, end, text.slice(offset, end));
    if (lead === "&") return entity(text, end);
    return lead === "\\" ? backslashEscape(text, end, layers - 1) : [];
  });
  return [literal, ...escaped];
}

/** `lead` is how the percent sign is spelled, which each further byte of the character repeats. */
function percentEscape(text: string, offset: number, lead: string): Reading[] {
  const first = text.slice(offset, offset + 2);
  if (!/^[\da-f]{2}$/i.test(first)) return [];
  const further = [0xc0, 0xe0, 0xf0].filter((least) => Number.parseInt(first, 16) >= least).length;
  const end = offset + 2 + further * (lead.length + 2);
  try {
    return [[decodeURIComponent(`%${first}${text.slice(offset + 2, end).replaceAll(lead, "%")}`), end]];
  } catch {
    // Bytes that are no UTF-8 spell no character.
    return [];
  }
}

function entity(text: string, offset: number): Reading[] {
  const [whole, number, name = ""] =
    /^(?:#(\d{1,6}|x[\da-f]{1,5})|([a-z]+));/i.exec(text.slice(offset, offset + 9)) ?? [];
  const character = number
    ? String.fromCodePoint(Number(`0${number}`))
    : Object.hasOwn(ENTITIES, name) && ENTITIES[name];
  return whole && character ? [[character, offset + whole.length]] : [];
}

function backslashEscape(text: string, offset: number, layers: number): Reading[] {
  const [units] = /^u(?:d[89ab][\da-f]{2}\\u)?[\da-f]{4}/i.exec(text.slice(offset, offset + 11)) ?? [];
  if (units) return [[JSON.parse(`"\\${units.toLowerCase()}"`), offset + units.length]];
  const control = CONTROLS[text.charAt(offset)];
  if (control) return [[control, offset + 1]];
  return readingsAt(text, offset, layers).filter(([character]) => /[^\p{L}\p{N}]/u.test(character));
}
