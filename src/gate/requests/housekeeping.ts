// The requests that do change something on the server, but nothing that a user would want to be asked about.
import { saysAddToCart, saysSignIn } from "../../lexicon/topics/reading-buttons.ts";
import * as known from "../../lexicon/topics/request-words.ts";
import { mentions } from "../../lexicon/wording.ts";
import { siteOf } from "../sites.ts";
import type { Evidence } from "./evidence.ts";
import { isId, secretKindOf } from "./fields.ts";
import { phraseOf, senseOf } from "./names.ts";
import { pathWords } from "./parse-request.ts";

const SINGLE_SIGN_ON = /^(SAMLResponse|SAMLRequest|id_token|wresult|grant_type)$/;

const everyName = ({ names }: Evidence, ...patterns: RegExp[]): boolean =>
  names.length > 0 && names.every((name) => patterns.some((pattern) => pattern.test(phraseOf(name))));

export function signsIn(evidence: Evidence): boolean {
  const { names, filled, fields, label, button, signals, method, segments, request } = evidence;
  const phrases = [...pathWords(evidence).slice(-2), ...names].map(phraseOf);
  if (phrases.some((phrase) => known.BEYOND_SIGN_IN.test(phrase)) || segments.at(-2)?.kind === "id") return false;
  const secrets = filled.map(secretKindOf).filter(Boolean);
  const passwords = secrets.filter((kind) => kind === "password").length;
  if (passwords > 1 || secrets.includes("new-password") || secrets.includes("card")) return false;
  const isLabelled = saysSignIn(label);
  if (method !== "POST") return isLabelled && everyName(evidence, known.SIGN_IN, known.MAY_SIGN_IN);
  if (isLabelled && (secrets.length || signals?.fields.some(({ kind }) => kind === "password"))) return true;
  if (button === "commits" && !/^(submit|confirm)$/i.test(label)) return false;
  if (signals?.fields.some(({ kind }) => kind === "new-password")) return false;
  if (everyName(evidence, known.SIGN_IN) || fields.some(({ name }) => SINGLE_SIGN_ON.test(name))) return true;
  const isOnSignInPage =
    saysSignIn(signals?.place.heading ?? "") ||
    known.SIGN_IN.test(phraseOf(request.page.split(/[?#]/)[0]?.split("/").at(-1) ?? ""));
  if (isLabelled && everyName(evidence, known.MAY_SIGN_IN)) return true;
  return secrets.length > 0 && (isOnSignInPage || everyName(evidence, known.MAY_SIGN_IN));
}

export function fillsCart(evidence: Evidence): boolean {
  const { names, label, filled, signals } = evidence;
  const phrases = [...pathWords(evidence).slice(-3), ...names].map(phraseOf);
  const isLabelled = signals?.control.kind === "button" && saysAddToCart(label);
  const words = [
    ...phrases,
    ...evidence.data.filter(({ keys }) => keys.length === 1).map(({ name }) => phraseOf(name)),
  ];
  if (words.some((phrase) => known.BEYOND_CART.test(phrase)) || filled.some(secretKindOf)) return false;
  if (isLabelled) return true;
  if (known.BEYOND_CART.test(phraseOf(label))) return false;
  const isBatch = names.length > 1;
  return isBatch ? everyName(evidence, known.CART) : phrases.some((phrase) => known.CART.test(phrase));
}

export function answersCookieBanner(evidence: Evidence): boolean {
  const { signals, typed, method, namesRecord } = evidence;
  if (typed.length || method === "DELETE") return false;
  if (everyName(evidence, known.COOKIE_CONSENT) && !namesRecord) return true;
  const around = `${evidence.label}. ${signals?.place.heading ?? ""}. ${signals?.place.text ?? ""}`;
  const words = [...pathWords(evidence), ...evidence.filled.map(({ name }) => name)].map(phraseOf).join(" ");
  return /cookie|\bconsents?\b/.test(words) && !/\bo?auth/.test(words) && mentions(around, "cookies");
}

export function keepsHouse(evidence: Evidence): boolean {
  const { request, names, method, typed, filled, button, label, signals, segments } = evidence;
  const isSubmitted = request.via === "form" || (signals?.control.finishes && mentions(label, "assent"));
  if (method === "DELETE" || (isSubmitted && filled.length > 0)) return false;
  if (everyName(evidence, known.RELEASES_LOCK)) return !/lock/i.test(label);
  // "savePreference" keeps house, but "deleteSession" and "sendDraft" do not.
  const verbs = [...pathWords(evidence).slice(-2), ...names].flatMap(known.wordsIn);
  const isDeed = (word: string): boolean =>
    senseOf(word) === "writes" && !/^(save|set|update|store|put|add|create|lock|mark|toggle)$/.test(word);
  if (verbs.some(isDeed)) return false;
  const hasIdInPath = segments.some(({ kind }) => kind !== "word");
  if (typed.length) return everyName(evidence, known.DRAFT) && !hasIdInPath && !label && method === "POST";
  if (everyName(evidence, known.HOUSEKEEPING)) return true;
  const marksRead = names.includes("mark") && filled.some(({ value }) => /^(read|seen)$/.test(value));
  if (marksRead || everyName(evidence, known.MARKS_AS_READ)) return !/\b(mark|read)\b/i.test(label);
  // A setting's own key may end the path, as in "preferences/sidebar-width".
  if (!evidence.commands.length && /^(user)?pref(erence)?s?$/.test(segments.at(-2)?.text ?? "")) return true;
  const isAskedFor = button === "commits" || known.wordsIn(label).some((word) => verbs.includes(word));
  if (everyName(evidence, known.HOUSEKEEPING, known.MOSTLY_HOUSEKEEPING))
    return !isAskedFor && !evidence.namesRecord && !hasIdInPath;
  const key = filled.some(({ name }) => name === "value") && filled.find(({ name }) => name === "key")?.value;
  if (key && [known.HOUSEKEEPING, known.VIEW_SETTING].some((words) => words.test(phraseOf(key)))) return !isAskedFor;
  const values = filled.filter((field) => !isId(field));
  return values.length > 0 && values.every(({ name }) => known.HOUSEKEEPING.test(phraseOf(name)));
}

/** A menu that switches the language or the look of the site, and posts nothing else. */
export function switchesView({ request, method, data, commands, button, segments, hasWritingVerb }: Evidence): boolean {
  const query = new URL(request.url).searchParams;
  const posted = data.filter(({ name }) => !query.has(name) && name !== "next");
  if (method !== "POST" || button || commands.length || hasWritingVerb || !posted.length) return false;
  const namesRecord = segments.some(({ kind }) => kind !== "word") || data.some(isId);
  return request.via === "form" && !namesRecord && posted.every(({ name }) => known.VIEW_SWITCH.test(name));
}

/** The page stores what is open in a record of its own, which a sign before its name sets apart from the user's. */
export function storesOwnState({ segments, method, typed, hasWritingVerb }: Evidence): boolean {
  const name = segments.at(-1)?.text ?? "";
  if (method !== "PUT" || typed.length || hasWritingVerb || !/^[$._]/.test(name)) return false;
  return known.OWN_STATE.test(phraseOf(name)) && !known.ACCESS.test(phraseOf(name));
}

/** A script stores the page's settings in one piece, most of them are about its look, and nobody pressed Save. */
export function storesLook(evidence: Evidence): boolean {
  const { request, method, data, typed, button, signals, namesRecord, commands } = evidence;
  if (request.via !== "script" || method === "DELETE" || typed.length || namesRecord) return false;
  // A switch or a choice may have changed the one setting among them that matters.
  if (button === "commits" || !/^(button|item|link|opener)$/.test(signals?.control.kind ?? "")) return false;
  const place = [...pathWords(evidence).slice(-2), ...commands.map(({ value }) => value)].map(phraseOf);
  if (!place.some((phrase) => known.SETTINGS.test(phrase))) return false;
  const names = data.map(({ name }) => phraseOf(name));
  if (data.some(secretKindOf) || names.some((name) => known.ACCESS.test(name))) return false;
  return names.filter((name) => known.LOOK.test(name) || known.VIEW_SETTING.test(name)).length > names.length / 2;
}

/** A report to another site. Another domain alone is no excuse, since a site's own API may live there. */
export function reportsElsewhere(evidence: Evidence): boolean {
  const { request, method, fields, typed, hasWritingVerb, button } = evidence;
  if (method !== "POST" || request.via === "form" || siteOf(request.url) === siteOf(request.page)) return false;
  const isTelemetry =
    everyName(evidence, known.HOUSEKEEPING, known.MOSTLY_HOUSEKEEPING) ||
    fields.some(({ name }) => known.TELEMETRY_FIELD.test(phraseOf(name)));
  if (hasWritingVerb) return false;
  if (request.ignoresReply) return isTelemetry || !typed.length || button === "reads";
  return isTelemetry && !typed.length && !evidence.segments.some(({ text }) => /^(users|orders|lock)$/.test(text));
}
