import type { FieldValue, Inspection } from "../../schema/inspection.ts";
import { DOTS, LONGEST_VALUE, MOST_VALUES } from "../../schema/shown.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { findCardNumbers } from "../secrets/card-numbers.ts";
import { isBlank, isCredential, isPlumbing, keyOf, looksLikeId, type RequestField, secretKindOf } from "./fields.ts";
import { type ParsedRequest, parseRequest } from "./parse-request.ts";

export interface RequestDescription {
  /** The address, without tokens. */
  url: string;
  values: FieldValue[];
  /** How many more values there are. */
  omitted: number;
}

const LONGEST_LABEL = 200;
/** In a request with no more fields than this, a blank one is there to clear something. */
const FEW_FIELDS = 3;
const WRAPPER = /^(params|args|kwargs|variables|input|data|attributes|payload|json|fields|values)$/;
const TOKEN_IN_PATH = /^(?![\da-f]{8}-[\da-f-]{27}$)(?=.*\d)(?=.*[a-z\d]{12})[\w.=~-]{20,}$/i;
const TOKEN_IN_TEXT = /([?&][\w-]*(?:token|nonce|csrf|secret|sesskey|signature|password)[\w-]*=)[^&\s"]+/gi;
const SECRET_IN_TEXT = /("[\w-]*(?:token|nonce|csrf|secret|passw)[\w-]*"\s*:\s*")(?:[^"\\]|\\.)*/gi;

/** A request as a person should see it. `inspection` describes the control that caused it, and that control's form. */
export function describeRequest(request: SiteRequest, inspection?: Inspection): RequestDescription {
  const parsed = parseRequest(request);
  const meant = parsed.fields.filter((field) => !isPlumbing(field) && !parsed.routing.includes(field));
  const shown = meant.filter((field) => parsed.data.length <= FEW_FIELDS || !isBlank(field));
  const described = shown.map((field) => describeField(field, inspection));
  // What the user can see on the page comes before what the page added.
  const ordered = described.toSorted((a, b) => Number(b.isOnPage) - Number(a.isOnPage));
  const distinct = new Map(ordered.map(({ label, value }) => [`${label}\n${value}`, { label, value }]));
  const values = [...recordsIn(parsed), ...distinct.values()];
  return {
    url: addressOf(request, parsed),
    values: values.slice(0, MOST_VALUES).map(clipped),
    omitted: Math.max(values.length - MOST_VALUES, 0),
  };
}

function addressOf({ url }: SiteRequest, { routing }: ParsedRequest): string {
  const { origin, pathname, searchParams } = new URL(url);
  const parts = pathname.replace(/;[^/]*/g, "").split("/");
  const route = routing.filter(({ name }) => searchParams.has(name)).map(({ name, value }) => `${name}=${value}`);
  const path = parts.map((part) => (TOKEN_IN_PATH.test(part) ? "…" : part)).join("/");
  return origin + path + (route.length ? `?${route.join("&")}` : "");
}

function recordsIn({ segments }: ParsedRequest): FieldValue[] {
  return segments.flatMap(({ text }, index) => {
    const before = segments[index - 1];
    const isShown = looksLikeId(text) && !TOKEN_IN_PATH.test(text) && before?.kind === "word";
    return isShown ? [{ label: readable(before.text), value: withoutSecrets(text) }] : [];
  });
}

/** The page lends a label, and an option's text. The value is otherwise always the one that the request carries. */
function describeField(field: RequestField, inspection?: Inspection): FieldValue & { isOnPage: boolean } {
  const onPage = (inspection?.values ?? []).map((shown, index) => ({
    ...shown,
    sent: inspection?.sentAs?.[index],
  }));
  const named = onPage.filter(({ sent }) => sent?.name && (sent.name === field.name || sent.name === keyOf(field)));
  const option = named.find(({ sent }) => sent?.options?.includes(field.value));
  const alike = onPage.filter(({ value }) => value === field.value.trim() && value.length > 2);
  const match = option ?? named.find(({ sent }) => !sent?.options) ?? (alike.length === 1 ? alike[0] : undefined);
  const isSecret = match?.value === DOTS || isCredential(field) || (!!secretKindOf(field) && !isBlank(field));
  const value = isSecret ? DOTS : (option?.value ?? withoutSecrets(field.value));
  return { label: match?.label || labelOf(field), value, isOnPage: !!match };
}

function labelOf({ keys }: RequestField): string {
  const telling = keys.filter((key) => !WRAPPER.test(key) && !/^[\da-f]{16,}$/.test(key));
  return readable((telling.length ? telling : keys).slice(-2).join(" "));
}

function readable(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\s_-]+/g, " ");
  const words = spaced.trim().toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function withoutSecrets(value: string): string {
  const text = value.replace(TOKEN_IN_TEXT, "$1…").replace(SECRET_IN_TEXT, `$1${DOTS}`);
  return findCardNumbers(text).reduceRight((rest, [start, end]) => rest.slice(0, start) + DOTS + rest.slice(end), text);
}

function clipped({ label, value }: FieldValue): FieldValue {
  const short = label.slice(0, LONGEST_LABEL).toWellFormed();
  if (value.length <= LONGEST_VALUE) return { label: short, value };
  const start = value.slice(0, LONGEST_VALUE).toWellFormed();
  return { label: short, value: `${start}…`, omitted: value.length - LONGEST_VALUE };
}
