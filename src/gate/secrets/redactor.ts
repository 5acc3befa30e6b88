import { type Message, mapText } from "../../base/message.ts";
import { SHORTEST_REAL_KEY } from "../../schema/settings.ts";
import { findCardNumbersInPieces, withoutCutNumber } from "./card-numbers.ts";
import { Spellings } from "./spellings.ts";

const KEY_MARK = "[key]";
export const CARD_MARK = "[card number]";

// How much of a value must end a text for it to count as cut short. The keys of one provider all begin alike.
const SHORTEST_PREFIX = { secret: 4, key: 16 };

/** Without a name, the value is hidden as a key is, however short it is. */
type NamedValue = { name?: string; value: string };
type Found = [start: number, end: number, mark: string];

/**
 * Takes secrets and keys out of whatever leaves: requests, events, the log, results, reports and exports. A secret
 * becomes its placeholder, and a key becomes `[key]`. Redacting a text twice changes no more than doing it once.
 */
export class Redactor {
  /** Whether it knows a secret, as opposed to keys alone. */
  readonly hasSecrets: boolean;
  readonly #values: { spellings: Spellings; mark: string; shortestPrefix: number }[];
  readonly #marks: Set<string>;
  #withCards?: Redactor;

  /** A key too short to be real is left alone: it is a word such as `ollama`, which advice and pages use too. */
  constructor(
    private readonly secrets: readonly NamedValue[] = [],
    private readonly keys: readonly (string | undefined)[] = [],
    private readonly hidesCards = false,
  ) {
    const realKeys = new Set(keys.filter((key): key is string => !!key && key.length >= SHORTEST_REAL_KEY));
    this.hasSecrets = secrets.length > 0;
    this.#values = [
      ...secrets.map(({ name, value }) => ({
        spellings: new Spellings(value, true),
        mark: name ? `{{${name}}}` : KEY_MARK,
        shortestPrefix: SHORTEST_PREFIX.secret,
      })),
      ...[...realKeys].map((key) => ({
        spellings: new Spellings(key, false),
        mark: KEY_MARK,
        shortestPrefix: SHORTEST_PREFIX.key,
      })),
    ];
    this.#marks = new Set([...this.#values.map(({ mark }) => mark), CARD_MARK]);
  }

  /** A redactor that knows these secrets too, such as those of a single run. */
  with(secrets: readonly NamedValue[]): Redactor {
    return secrets.length ? new Redactor([...secrets, ...this.secrets], this.keys, this.hidesCards) : this;
  }

  /** A redactor that also hides every payment card's number. */
  withCards(): Redactor {
    this.#withCards ??= new Redactor(this.secrets, this.keys, true);
    return this.#withCards;
  }

  /** What is to be hidden, in order. Where two values overlap, one range covers both, with the mark of the first. */
  find(text: string, pieces: readonly (string | null)[] = [text]): Found[] {
    const all = this.#values.flatMap(({ spellings, mark }) =>
      spellings.findIn(text).map((range): Found => [...range, mark]),
    );
    if (this.hidesCards) for (const range of findCardNumbersInPieces(pieces)) all.push([...range, CARD_MARK]);
    const merged: Found[] = [];
    for (const found of all.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      if (this.#isInMark(text, found)) continue;
      const last = merged.at(-1);
      if (last && found[0] < last[1]) last[1] = Math.max(last[1], found[1]);
      else merged.push(found);
    }
    return merged;
  }

  holds(text: string): boolean {
    return this.find(text).length > 0;
  }

  text(text: string): string {
    return this.pieces([text]).join("");
  }

  /** Redacts a message's values. Its codes are ours, and must stay whole. */
  message(message: Message, how: "text" | "excerpt" = "text"): Message {
    return mapText(message, (text) => this[how](text));
  }

  /** For text that a page or we may have cut short, perhaps in the middle of a secret. */
  excerpt(text: string): string {
    const redacted = this.text(text);
    const body = redacted.replace(/…$/, "");
    for (const { spellings, mark, shortestPrefix } of this.#values) {
      const start = spellings.findCutIn(body, shortestPrefix);
      if (start !== undefined) return body.slice(0, start) + mark;
    }
    return this.hidesCards && body !== redacted ? `${withoutCutNumber(body)}…` : redacted;
  }

  /**
   * For pieces that are read as one text, such as a row's cells. A mark stands in the piece where its value begins.
   * A `null` piece is empty, and no card number runs across it.
   */
  pieces(pieces: readonly (string | null)[]): string[] {
    const whole = pieces.join("");
    const found = this.find(whole, pieces);
    let [end, done, next] = [0, 0, 0];
    return pieces.map((piece) => {
      end += piece?.length ?? 0;
      let text = "";
      for (let range = found[next]; range && range[0] < end; range = found[++next]) {
        text += whole.slice(done, range[0]) + range[2];
        done = range[1];
      }
      text += whole.slice(done, end);
      done = Math.max(done, end);
      return text;
    });
  }

  /** A copy of JSON data with every text redacted. `treat` can spare a text, or call it an excerpt, by its key. */
  data<Data>(data: Data, treat: (key: string) => "text" | "excerpt" | "spare" = () => "text"): Data {
    if (!data || (!this.#values.length && !this.hidesCards)) return data;
    // The items of a list are treated by the list's key.
    const copy = (value: unknown, key: string): unknown => {
      if (Array.isArray(value)) return value.map((item) => copy(item, key));
      if (value && typeof value === "object") {
        return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item, name)]));
      }
      if (typeof value !== "string") return value;
      const how = treat(key);
      return how === "spare" ? value : this[how](value);
    };
    return copy(data, "") as Data;
  }

  /** A secret whose value is "password" must not be found in `{{PASSWORD}}`. */
  #isInMark(text: string, [start, end]: Found): boolean {
    return [...this.#marks].some(
      (mark) =>
        end - start <= mark.length && text.slice(Math.max(end - mark.length, 0), start + mark.length).includes(mark),
    );
  }
}
