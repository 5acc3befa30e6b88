// The fields of a request, wherever it carries them, and what their names say of them.
import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { SiteRequest } from "../../schema/site-request.ts";

export interface RequestField {
  /** As it was sent. Within JSON, the keys that lead to the value, joined by dots. */
  name: string;
  /** The parts of the name without indexes: "issue" and "subject" for `issue[0][subject]`. */
  keys: string[];
  value: string;
}

const DEEPEST = 12;
const TOKEN =
  /csrf|xsrf|nonce|authenticity|verification.?token|^_*(sec|form.?|security.?|request.?|user.?)?tok(en)?$|form.?key|sesskey|crumb$|^_*sig(nature)?$/i;
const CREDENTIAL = /token$|secret|api.?key|access.?key|private.?key|^authorization$|sess(ion)?.?id$|^sid$|captcha/i;
const PLUMBING =
  /^(utf8|_+method|_|_?no.?cache|_?locale|_?charset_?|jsonrpc|ajax\w*|is_?ajax|_remote|_unlock|goto|back|(back|err|error|return|redirect|success|next).?(url|uri|to)|redirect|\w*referr?er|form_(build_)?id|_*(ts|timestamp|rnd|rand)|checksum|snapshot|fingerprint|persistedQuery|client_?mutation_?id|message_to_show|__(?!EVENT(TARGET|ARGUMENT))\w+|viewstate)$/i;
const ID_KEY = /^(id|ids|uid|uuid|guid|pk)$|[_-](id|ids|uuid)$/i;
const ID_VALUE = /^(\d+|[\da-f]{8}-[\da-f-]{27}|(?=.*\d)[\da-f]{12,}|[A-Z]+-\d+|[a-z]{1,8}_(?=.*\d)[A-Za-z\d]{6,})$/;

/** The query's fields and then the body's. A body that can't be read is one field without a name. */
export function fieldsOf({ url, fields = [], body = "" }: SiteRequest): RequestField[] {
  const query = new URL(url).searchParams;
  const pairs = query.get("transport") === "polling" ? packetIn(body) : [...query, ...fields, ...pairsIn(body)];
  return pairs.flatMap(([name, value]) => flatten(name, parseJson(value) ?? value, 0));
}

/** Where a socket falls back on polling, a packet is the number of its type, and then perhaps an event with arguments. */
function packetIn(body: string): [string, string][] {
  if (/^([1-6]|4[01]\P{Cc}*)$/u.test(body)) return [["methodName", "ping"]];
  const event = /^42\d*\["([\w:./-]+)"\P{Cc}*$/u.exec(body)?.[1];
  const whole: [string, string] = ["", body.replace(/^\d+/, "")];
  return event ? [["methodName", event], whole] : [whole];
}

function pairsIn(body: string): [string, string][] {
  if (/^[\w%.[\]-]+=\S*$/.test(body)) return [...new URLSearchParams(body)];
  const call = /^\s*<.*?(?:<methodName>|<(?:\w+:)?Body\b[^>]*>\s*<(?:\w+:)?)([\w.]+)/s.exec(body)?.[1];
  const whole: [string, string][] = body ? [["", body]] : [];
  return call ? [["methodName", call], ...whole] : whole;
}

function parseJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function flatten(name: string, value: unknown, depth: number): RequestField[] {
  const entries = typeof value === "object" && value && depth < DEEPEST ? Object.entries(value) : [];
  if (entries.length) return entries.flatMap(([key, each]) => flatten(name ? `${name}.${key}` : key, each, depth + 1));
  const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
  const keys = name.split(/[.[\]$:]+/).filter((key) => !/^\d*$/.test(key));
  return name || text !== "{}" ? [{ name, keys, value: text }] : [];
}

export const keyOf = ({ keys }: RequestField): string => keys.at(-1) ?? "";

/** A token against forged requests. Sites put one in a link when following the link changes something. */
export const isToken = (field: RequestField): boolean =>
  TOKEN.test(keyOf(field)) || (/^[\da-f]{32}$/.test(field.name) && field.value === "1");

export const isCredential = (field: RequestField): boolean => CREDENTIAL.test(keyOf(field));

/** The field serves the framework, and says nothing of what is sent to whom. */
export const isPlumbing = (field: RequestField): boolean =>
  isToken(field) || field.keys.some((key) => PLUMBING.test(key));

export const isBlank = ({ value }: RequestField): boolean => /^(\s*|\[\]|\{\})$/.test(value);

export const isSwitchedOn = (field: RequestField): boolean =>
  !isBlank(field) && !/^(0|-1|false|no|off|none|null)$/i.test(field.value);

export const looksLikeId = (text: string): boolean => ID_VALUE.test(text);

export const isId = (field: RequestField): boolean =>
  isSwitchedOn(field) && (ID_KEY.test(keyOf(field)) || /[a-z]I[dD]s?$/.test(keyOf(field)));

/** One of a list of ids, as ticked rows send them. */
export const isListedId = ({ name, value }: RequestField): boolean =>
  (/(\[\d*\]|\.\d+)$/.test(name) || /(ids|selected|checked)$/i.test(name)) && value.split(",").every(looksLikeId);

export function secretKindOf(field: RequestField): ReturnType<typeof sensitiveKindNamedBy> {
  if (/^_?(user_?)?(pass|pw)\d?$/i.test(keyOf(field))) return "password";
  return sensitiveKindNamedBy(field.keys.slice(-2).join(" "));
}
