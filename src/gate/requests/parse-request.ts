// Takes a request apart into what says what it does, and what it carries.
import { NAMED_RECORDS, wordsIn } from "../../lexicon/topics/request-words.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { fieldsOf, isBlank, isPlumbing, isSwitchedOn, keyOf, looksLikeId, type RequestField } from "./fields.ts";
import { isWritingVerb, senseOf } from "./names.ts";
import { type Statement, statementsIn } from "./statements.ts";

export interface Segment {
  text: string;
  /** A "name" is that of a record, and a "word" is the application's own. */
  kind: "id" | "name" | "word";
}

export interface ParsedRequest {
  /** The method that the server acts on, which a field may override. */
  method: string;
  /** The path, and after it any route that a field gives. */
  segments: Segment[];
  /** The fields that give a route, or a part of the application. */
  routing: RequestField[];
  /** The fields that say what to do, such as `action=close` or each call of a batch. */
  commands: RequestField[];
  statements: Statement[];
  /** The fields that are none of the above, and no plumbing. */
  data: RequestField[];
  fields: RequestField[];
}

const COMMAND =
  /^_*((bulk|sub|form|mass|batch)[_-]?)?(action\d?|act|do|op|operation(_?name)?|cmd|command|intent|method_?name|methodCalls|func|fn|call|EVENTARGUMENT)$/i;
/** These hold a command in some applications and a user's value in others. */
const MAYBE_COMMAND = /^_?(method|task|function|verb|a|submit_?type|submit_mult)$/i;
const ROUTE = /^(_task|_?(rest_)?route|r|controller|module|option|model|service)$/i;
/** The keys under which a call, or a batch of them, may lie. Deeper fields belong to a record. */
const ENVELOPE = /^(params|calls|components|requests|batch|actions|operations|commands|updates|payload)$/;
const IDENTIFIER = /^[a-z_][\w./:$-]{0,79}$|^[a-z]+( [a-z]+){1,3}$/i;
const FILE_TYPE = /\.(php|aspx?|ashx|jsp|jsf|do|action|cgi|x?html?|json|js|xml)$/i;

export function parseRequest(request: SiteRequest): ParsedRequest {
  const fields = fieldsOf(request);
  const override = fields.findLast(({ name, value }) => /^_+method$/i.test(name) && /^[a-z]{3,6}$/i.test(value));
  // Servers take an override to GET only from a POST, and some take one to DELETE from anything.
  const overrides = override && (request.method === "POST" || !/^(get|head)$/i.test(override.value));
  const method = overrides ? override.value.toUpperCase() : request.method;
  // Some servers wrap each call in one whose method is just "call".
  const meant = fields.filter((field) => !isPlumbing(field) && !(field.name === "method" && field.value === "call"));
  const isCall = fields.some(({ keys }) => keys.some((key) => /^(jsonrpc|params|args|calls)$/.test(key)));
  const commands = meant.flatMap((field) => commandIn(field, isCall) ?? []);
  const others = meant.filter(({ name }) => !commands.some((command) => command.name === name));
  const routing = others.filter((field) => isRouting(field, commands.length > 0));
  const data = others.filter((field) => !routing.includes(field));
  const routes = routing.map(({ value }) => value).filter((value) => value.includes("/"));
  const segments = segmentsOf([new URL(request.url).pathname, ...routes].join("/"), method);
  return { method, segments, routing, commands, statements: data.flatMap(statementsIn), data, fields };
}

function commandIn(field: RequestField, isCall: boolean): RequestField | undefined {
  const [key = "", ...inner] = field.keys.filter((each) => !ENVELOPE.test(each));
  if (!isSwitchedOn(field) || (key === "methodCalls" && !/^methodCalls\.\d+\.0$/.test(field.name))) return;
  // A button may be named for its command, as in `do[save]`.
  const [named = ""] = inner;
  if (inner.length) return /^(do|action|cmd)$/.test(key) && senseOf(named) ? { ...field, value: named } : undefined;
  if (!IDENTIFIER.test(field.value)) return;
  const isCommand = COMMAND.test(key) || (isCall && key === "method");
  return isCommand || (MAYBE_COMMAND.test(key) && !field.value.includes(" ") && senseOf(field.value))
    ? field
    : undefined;
}

function isRouting(field: RequestField, hasCommand: boolean): boolean {
  const isOuter = field.keys.filter((key) => !ENVELOPE.test(key)).length === 1;
  if (!isOuter || !ROUTE.test(keyOf(field)) || !/^[\w./\\-]{1,200}$/.test(field.value)) return false;
  return hasCommand || (/^(r|.*route)$/.test(keyOf(field)) && field.value.includes("/"));
}

function segmentsOf(path: string, method: string): Segment[] {
  const texts = path.split("/").map((text) => decode(text.replace(/;.*/, "")).replace(FILE_TYPE, ""));
  return texts.filter(Boolean).map((text, index, all): Segment => {
    if (looksLikeId(text) || (/\d/.test(text) && !/\.v\d+\.|^(v\d[\d.]*|[a-z]+\d[a-z]*|\dfa)$/i.test(text)))
      return { text, kind: "id" };
    if (/[^\w.,:$-]/.test(text)) return { text, kind: "name" };
    if (!NAMED_RECORDS.test(all[index - 1] ?? "")) return { text, kind: "word" };
    // After "pages", "search" and "bulk_update" are the application's words, but "search-tips" is a page.
    const isVerb = /^[a-z][a-zA-Z_]*$/.test(text) && (method === "POST" || method === "GET") && !!senseOf(text);
    const isOwn = text === "me" || /^(sign_(in|out)|log(in|out)|password|session)$/.test(text);
    const isBulk = /^(bulk|batch)\b/.test(text) && wordsIn(text).some(isWritingVerb);
    return { text, kind: isVerb || isBulk || isOwn ? "word" : "name" };
  });
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The most specific names for what the request does: its mutations, else its commands, else the end of its path. */
export function decidingNames({ statements, commands, segments }: ParsedRequest): string[] {
  const mutations = statements.filter(({ language, writes }) => language === "graphql" && writes);
  if (mutations.length) return mutations.flatMap(({ name }) => name.split(","));
  if (commands.length) return commands.map(({ value }) => value);
  const last = segments.at(-1);
  return last?.kind === "word" ? last.text.split(",") : [];
}

export const pathWords = ({ segments }: ParsedRequest): string[] =>
  segments.filter(({ kind }) => kind === "word").map(({ text }) => text);

export const filledData = ({ data }: ParsedRequest): RequestField[] => data.filter((field) => !isBlank(field));

/** The fields that are a verb by their name, as `delete=7` and a pressed button's `btnSave` are. */
export function verbFields({ data }: ParsedRequest): RequestField[] {
  return data.filter((field) => {
    const isOuter = field.keys.length === 1 || /[$:]/.test(field.name);
    const words = wordsIn(keyOf(field)).filter(
      (word) => !/^(btn|button|wp|cmd|do|bulk|id|ids|all|selected)$/.test(word),
    );
    const [verb = ""] = words;
    const isVerb =
      words.length === 1 && isWritingVerb(verb) && !/^(submit|commit|apply|place|checkout|pin)$/.test(verb);
    return isOuter && isVerb && !/^(0|false)$/.test(field.value);
  });
}
