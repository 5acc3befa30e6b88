// How a routine remembers a write and its reply, without what differs from row to row.

import { siteOf } from "../../gate/sites.ts";
import { type KnownWrite, MOST_KNOWN_WRITES, MOST_REPLY_KEYS } from "../../schema/routine.ts";
import type { ServerReply, Write } from "../../schema/write.ts";
import { hasLeft, type LoggedWrite } from "../../state/writes.ts";
import { matches, pathOf, patternOf } from "../success-check.ts";
import { flagsOf, jsonOf, readReply, textOf } from "./read-reply.ts";

const LONGEST_KEY = 60;
/** A part of a path that is this long, or has capitals inside, is more likely a record's name than a page's. */
const RECORD_NAME = /^.{9,}$|.\p{Lu}/u;
const ERROR_IN_QUERY = /[?&](err|errors?|failed)=(?!0|false|&|$)/i;
const NOTHING = /^(0|-1|false|null)$/;

/** Whether the write goes to the site of the page that sent it. */
export const isOwn = ({ url, site }: Write): boolean => siteOf(url) === site;

/** Its method and path. The page's own host is left out, so that a routine can be moved to another. */
export function requestOf(write: Write, values: string[]): string {
  const host = isOwn(write) || !URL.canParse(write.url) ? "" : new URL(write.url).host;
  return `${write.method} ${host}${generalPath(write.url, values)}`;
}

/** What to remember of a step's writes. A reply that is missing or refuses is no example, so only its request is kept. */
export function knownWritesOf(writes: LoggedWrite[], values: string[]): KnownWrite[] {
  const left = writes.filter((write) => hasLeft(write) && !write.byUser);
  const own = left.filter(isOwn);
  const deeds = own.length ? own : left.filter(({ reply }) => reply?.status);
  const good = deeds.filter(({ reply }) => /^(taken|plain)$/.test(readReply(reply, values).says));
  const known = (good.length ? good : deeds).map((write) => ({
    request: requestOf(write, values),
    ...(good.length && write.reply ? outlineOf(write.reply, write.url, values) : {}),
  }));
  return [...new Map(known.map((each) => [JSON.stringify(each), each])).values()].slice(0, MOST_KNOWN_WRITES);
}

export function isAnsweredAs(known: KnownWrite, { reply = {}, url }: LoggedWrite, values: string[]): boolean {
  if (known.status === undefined) return true;
  const now = outlineOf(reply, url, values);
  if (now.status !== known.status || ERROR_IN_QUERY.test(reply.redirectedTo ?? "")) return false;
  if (known.redirect && now.redirect && !leadsTo(known.redirect, absolute(reply.redirectedTo, url), values))
    return false;
  // A browser can't always show a reply's body, and then there is none to compare.
  if (reply.body === undefined) return true;
  const text = textOf(reply) ?? "";
  if (known.text) return NOTHING.test(text) ? text === known.text : matches(known.text, text);
  if (!known.keys) return true;
  // A server may leave out the fields that are empty for this row.
  const shared = known.keys.filter((key) => now.keys?.includes(key));
  const hasFlags = Object.entries(known.flags ?? {}).every(([key, flag]) => now.flags?.[key] === flag);
  return !!now.keys && shared.length * 2 >= known.keys.length && hasFlags;
}

function outlineOf(reply: ServerReply, url: string, values: string[]): Omit<KnownWrite, "request"> {
  const { status, redirectedTo } = reply;
  const [json, text] = [jsonOf(reply), textOf(reply)];
  // A key with a digit in it is most likely a record's id.
  const isField = (key: string): boolean => key.length <= LONGEST_KEY && !/\d/.test(key) && !values.includes(key);
  const flags = Object.entries(flagsOf(json ?? {})).filter(([key]) => isField(key));
  return {
    status,
    ...(redirectedTo && { redirect: generalPath(absolute(redirectedTo, url), values) }),
    ...(json && { keys: Object.keys(json).filter(isField).slice(0, MOST_REPLY_KEYS) }),
    ...(flags.length > 0 && { flags: Object.fromEntries(flags) }),
    ...(text && { text: NOTHING.test(text) ? text : patternOf(text, values) }),
  };
}

function leadsTo(known: string, address: string, values: string[]): boolean {
  const [wanted, parts, general] = [known, pathOf(address), generalPath(address, values)].map((path) =>
    path.split("/"),
  );
  const fits = (part: string, at: number): boolean =>
    part === parts?.[at] || (part === "*" && (general?.[at] === "*" || RECORD_NAME.test(parts?.[at] ?? "")));
  return wanted?.length === parts?.length && !!wanted?.every(fits);
}

/** The path with a `*` for each part that is an id or spells one of the row's values. */
function generalPath(address: string, values: string[]): string {
  const letters = (text: string): string => text.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");
  const spelled = new Set(values.map(letters).filter(Boolean));
  const parts = pathOf(address).split("/");
  return parts.map((part) => (spelled.has(letters(part)) ? "*" : part)).join("/");
}

const absolute = (address = "", base: string): string =>
  URL.canParse(address, base) ? new URL(address, base).href : "";
