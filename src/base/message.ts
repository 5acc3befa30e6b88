// An error or a note is a code and its values, so that each reader can have it in their own language. The words are in
// locales/*/notices. Content scripts and the popup's first paint use this file, so it imports only their types.
import type notices from "../../locales/en/notices.ts";

type Notices = typeof notices;
type WithoutPrefix<Key> = Key extends `notice_${infer Name}` ? Name : never;
export type Code = WithoutPrefix<keyof Notices>;

/** Codes are stored. `code` is any string, because an imported file may hold one that this version lacks. */
export interface Coded {
  code: string;
  values?: Record<string, Message>;
}

/** A plain string is shown as it is, such as a provider's own words or a note that an older version stored. */
export type Message = string | Coded | { sentences: Message[] };

/** The names in braces that a text holds. */
export type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `{{${infer Inner}` ? Inner : Name extends `{${infer Inner}` ? Inner : Name) | Placeholders<Rest>
  : never;

type Names<Each extends Code> = Placeholders<Notices[`notice_${Each}`]>;
type Values<Each extends Code> = [Names<Each>] extends [never] ? [] : [Record<Names<Each>, Message | number>];

// Ours nest a few levels. The limit keeps a message from a file from growing without end as it is worded.
const DEEPEST = 12;

export function msg<Each extends Code>(code: Each, ...[given]: Values<Each>): Coded {
  if (!given) return { code };
  return {
    code,
    values: mapValues(given, (value) => (typeof value === "number" ? String(value) : (value as Message))),
  };
}

/** Several messages as one, to be read with a space between them. Empty ones are left out. */
export function joined(...messages: (Message | undefined | false)[]): Message {
  const sentences = messages.flatMap((message) => (message ? sentencesOf(message) : []));
  return sentences.length > 1 ? { sentences } : (sentences[0] ?? "");
}

export function sentencesOf(message: Message): Message[] {
  return typeof message === "object" && "sentences" in message ? message.sentences : [message];
}

export function hasCode(message: Message | undefined, code: Code): message is Coded {
  return typeof message === "object" && "code" in message && message.code === code;
}

/** A copy with every plain string changed, as for redaction. The codes stay. */
export function mapText(message: Message, change: (text: string) => string): Message {
  if (typeof message === "string") return change(message);
  if ("sentences" in message) return { sentences: message.sentences.map((each) => mapText(each, change)) };
  const { code, values } = message;
  return values ? { code, values: mapValues(values, (value) => mapText(value, change)) } : { code };
}

/** Words a message in one language. A code for which `textOf` has no text is shown as it is, with its values. */
export function word(message: Message, textOf: (key: string) => string | undefined, depth = 0): string {
  if (typeof message === "string") return message;
  if (depth > DEEPEST) return "…";
  const inner = (each: Message): string => word(each, textOf, depth + 1);
  if ("sentences" in message) return message.sentences.map(inner).join(" ");
  const values = new Map(Object.entries(message.values ?? {}));
  const text = textOf(`notice_${message.code}`);
  if (!text) return [message.code, ...values.values()].map(inner).join(" ");
  return text.replace(/\{(\w+)\}/g, (_, name) => inner(values.get(name) ?? ""));
}

/** The message that an error carries, or else its own text. */
export function reasonOf(error: unknown): Message {
  if (!(error instanceof Error)) return String(error);
  return "coded" in error ? (error.coded as Message) : error.message;
}

function mapValues<From>(values: Record<string, From>, change: (value: From) => Message): Record<string, Message> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
}
