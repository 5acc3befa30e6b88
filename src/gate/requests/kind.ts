import type { SiteRequest } from "../../schema/site-request.ts";
import { isId, isListedId, keyOf } from "./fields.ts";
import { type ParsedRequest, parseRequest, verbFields } from "./parse-request.ts";
import { isViewField } from "./view-fields.ts";

/**
 * A name that is the same for every request that does the same thing, whatever its record and its values. It is stored
 * and shown, so it is made only of the application's own words.
 */
export function kindOf(request: SiteRequest): string {
  const parsed = parseRequest(request);
  const { method, segments, routing, commands, statements } = parsed;
  const path = segments.map(({ text, kind }) => (kind === "word" ? text : "*")).join("/");
  const details = [
    ...[...routing.filter(({ value }) => !value.includes("/")), ...commands].map(({ value }) => value),
    ...statements.map(({ name }) => name),
    ...verbFields(parsed).map(keyOf),
    ...onlyFieldOf(parsed),
  ];
  const words = new Set(details.map((detail) => detail.replace(/[a-z]*\d[a-z\d]*/gi, "*")));
  return [`${method} ${new URL(request.url).origin}/${path}`, ...[...words].sort()].join(" ");
}

/** An edit of a single field is known by that field, so that allowing a new title doesn't allow a new owner. */
function onlyFieldOf({ data, commands, statements }: ParsedRequest): string[] {
  const values = data.filter((field) => !isViewField(field));
  const edited = values.length > 1 ? values.filter((field) => !isId(field) && !isListedId(field)) : values;
  const keys = new Set(edited.map(keyOf));
  return keys.size === 1 && !commands.length && !statements.length
    ? [...keys].filter((key) => /^[\w-]{1,40}$/.test(key))
    : [];
}
