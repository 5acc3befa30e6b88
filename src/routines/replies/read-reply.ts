// What a server's reply says by itself. A status alone is not enough, because many servers refuse under 200.

import { looksLikeError } from "../../lexicon/topics/complaint.ts";
import { deniesSuccess } from "../../lexicon/topics/denial.ts";
import { looksLikeSuccess } from "../../lexicon/topics/success.ts";
import type { ServerReply } from "../../schema/write.ts";
import { withoutValues } from "../success-check.ts";

const LONGEST_QUOTE = 200;
const DEEPEST_ERROR = 3;
const TIMED_OUT = 408;
const CREATED = 201;

const OUTCOME_KEY = /^(is_?)?(success(ful)?|succeeded|ok|status|result|saved|accepted)$/i;
const ERROR_KEY = /^(has|user|validation|field|form)?_?err(ors?)?_?(messages?|msg)?$/i;
const MESSAGE_KEY = /^(messages?|msg|detail|reason|description|text)$/i;
const YES = /^(true|ok|success(ful)?|succeeded)$/i;
const NO = /^(false|error|fail(ed|ure)?|invalid)$/i;

type Json = Record<string, unknown>;

/** "taken": it says that the write was stored. "plain": it says nothing against that. "unclear": it may go either way. */
export interface Reading {
  says: "taken" | "plain" | "refused" | "unclear";
  /** The server's own explanation. */
  words?: string;
}

/** `values` are the row's own, whose words a reply may repeat without meaning them. */
export function readReply(reply: ServerReply | undefined, values: string[] = []): Reading {
  if (!reply?.status) return { says: "unclear" };
  const { status } = reply;
  const [json, text] = [jsonOf(reply), textOf(reply)];
  const errors = errorsIn(json);
  const messages = Object.entries(json ?? {}).filter(([key]) => MESSAGE_KEY.test(key));
  const words = (wordsIn([errors, messages.map(([, value]) => value)]) ?? text)?.slice(0, LONGEST_QUOTE).toWellFormed();
  if (status >= 500 || status === TIMED_OUT) return { says: "unclear", words };
  if (status >= 400) return { says: "refused", words };

  const flags = Object.entries(json ?? {}).flatMap(([key, value]) => (OUTCOME_KEY.test(key) ? flagOf(value) : []));
  const isTaken = status === CREATED || flags.includes(true);
  const objects = errors.length > 0 || flags.includes(false) || (!!text && isComplaint(withoutValues(text, values)));
  // An error beside a stored record may be a warning, or concern only a part of the write.
  if (objects) return { says: isTaken || hasRecord(json) ? "unclear" : "refused", words };
  return { says: isTaken ? "taken" : "plain", words };
}

/** The body, if it is a JSON object. */
export function jsonOf({ body = "" }: ServerReply): Json | undefined {
  try {
    const parsed: unknown = JSON.parse(body);
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** The body, if it is a short line of plain text. */
export function textOf({ body = "" }: ServerReply): string | undefined {
  const text = body.replace(/\s+/g, " ").trim();
  return text && text.length <= LONGEST_QUOTE && !/^[[{<]/.test(text) ? text : undefined;
}

/** The yes-or-no fields that tell how a write went. The others belong to the record, and differ from row to row. */
export function flagsOf(json: Json): Record<string, boolean> {
  const entries = Object.entries(json);
  const tells = (key: string): boolean => OUTCOME_KEY.test(key) || entries.length === 1;
  return Object.fromEntries(
    entries.flatMap(([key, value]) => (tells(key) ? flagOf(value) : []).map((is) => [key, is])),
  );
}

function flagOf(value: unknown): boolean[] {
  const word = typeof value === "object" ? "" : String(value);
  return YES.test(word) ? [true] : NO.test(word) ? [false] : [];
}

function isComplaint(text: string): boolean {
  return (
    !looksLikeSuccess(text) &&
    (/^"?(err(or)?|fail(ed|ure)?)\b/i.test(text) || deniesSuccess(text) || looksLikeError(text))
  );
}

function errorsIn(json: unknown, depth = 1): unknown[] {
  if (!isObject(json) || depth > DEEPEST_ERROR) return [];
  return Object.entries(json).flatMap(([key, value]) =>
    ERROR_KEY.test(key) ? [value].filter(isFilled) : errorsIn(value, depth + 1),
  );
}

function isFilled(value: unknown): boolean {
  if (typeof value === "object" && value) return Object.values(value).some(isFilled);
  return !!value && !/^(0|ok|none|null|false)$/i.test(String(value));
}

function hasRecord(json: unknown, depth = 1): boolean {
  if (!isObject(json) || depth > DEEPEST_ERROR + 1 || "jsonrpc" in json) return false;
  return !!json.id || Object.entries(json).some(([key, value]) => !ERROR_KEY.test(key) && hasRecord(value, depth + 1));
}

function wordsIn(value: unknown): string | undefined {
  if (typeof value === "string")
    return (
      value
        .replace(/<[^<>]*>/g, " ")
        .replace(/\s+/g, " ")
        .trim() || undefined
    );
  if (typeof value !== "object" || !value) return undefined;
  const named = Object.entries(value).flatMap(([key, each]) => (MESSAGE_KEY.test(key) ? [each] : []));
  return [...named, ...Object.values(value)].map(wordsIn).find(Boolean);
}

const isObject = (value: unknown): value is Json => typeof value === "object" && !!value && !Array.isArray(value);
