import { SURE_KINDS } from "../../lexicon/topics/request-words.ts";
import type { Consequence } from "../../schema/consequence.ts";
import { isId, isListedId, isSwitchedOn, keyOf, type RequestField, secretKindOf } from "./fields.ts";
import { phraseOf, senseOf } from "./names.ts";
import { decidingNames, filledData, type ParsedRequest, pathWords, verbFields } from "./parse-request.ts";

const ROLE = /^(new )?(roles?|role ids?|permissions?|access level|(is )?(admin|superuser))$/;

/** The kind of a write, where the request leaves no doubt of it, and otherwise "submit". */
export function consequenceOf(parsed: ParsedRequest): Consequence {
  const { method, statements } = parsed;
  const verbs = statements.filter(({ language, writes }) => language === "sql" && writes).map(({ name }) => name);
  if (method === "DELETE" || verbs.some((verb) => /^(delete|drop|truncate)$/.test(verb))) return "delete";
  if (verbs.some((verb) => verb === "grant" || verb === "revoke")) return "grant";
  // The verb may stand before its record, as in "delete/7".
  const before = pathWords(parsed)
    .slice(-2)
    .filter((word) => senseOf(word) === "writes" && word !== "trash");
  const names = [...decidingNames(parsed), ...before, ...verbFields(parsed).filter(isSwitchedOn).map(keyOf)];
  const phrases = names.map(phraseOf).filter((phrase) => !/\b(restore|undo)\b/.test(phrase));
  const named = SURE_KINDS.find(([, pattern]) => phrases.some((phrase) => pattern.test(phrase)))?.[0];
  if (named) return named;

  const filled = filledData(parsed);
  const isRole = (field: RequestField): boolean => ROLE.test(phraseOf(keyOf(field))) && isSwitchedOn(field);
  const onlyGrants = filled.every((field) => isRole(field) || isId(field)) || filled.some(isListedId);
  if (onlyGrants && filled.some(isRole)) return "grant";
  const secrets = filled.map(secretKindOf);
  return secrets.includes("new-password") && secrets.includes("password") ? "security" : "submit";
}
