// An address whose path, query or fragment holds a record's key.

import { wholeWords } from "../base/text.ts";
import type { Values } from "../schema/routine.ts";
import { expand } from "./template.ts";

const ORIGIN = /^[^/?#]*\/\/[^/?#]*/;

/** A segment of an address's path or fragment, or a value in its query. */
export interface AddressPart {
  text: string;
  /** The name of its query field, or the segment before it. */
  owner: string;
  inQuery: boolean;
}

/** Replaces each part for which `change` gives a template. The origin always stays, so no value can choose the site. */
export function mapAddress(address: string, change: (part: AddressPart) => string | undefined): string {
  const origin = ORIGIN.exec(address)?.[0] ?? "";
  const rest = address.slice(origin.length);
  let previous = "";
  const mapped = rest.replace(/([/?&#=;])([^/?&#=;]+)(?=(=?))/g, (whole, sign: string, raw: string, isName: string) => {
    const inQuery = sign === "=";
    const part = { text: decoded(inQuery ? raw.replaceAll("+", " ") : raw), owner: previous, inQuery };
    previous = part.text;
    const template = isName || /[{}]/.test(raw) ? undefined : change(part);
    return template === undefined
      ? whole
      : sign + template.replace(/\{[^{}]+\}|([^{}]+)/g, (piece, fixed) => (fixed ? encodeURIComponent(fixed) : piece));
  });
  return origin + mapped;
}

/** The part with `{name}` in place of the value, if it has that value whole. A file's extension may follow it. */
export function withName({ text, inQuery }: AddressPart, value: string, name: string): string | undefined {
  const [, stem, extension = ""] = /^(.*?)(\.[a-z]{2,4})?$/s.exec(text) ?? [];
  if (text.toLowerCase() === value.toLowerCase()) return `{${name}}`;
  if (stem?.toLowerCase() === value.toLowerCase()) return `{${name}}${extension}`;
  // A query may be a sentence of its own, as in "status:open bob".
  const isAmong = inQuery && value.length > 2 && /[\s:=]/.test(text) && wholeWords(value).test(text);
  return isAmong ? text.replace(wholeWords(value), () => `{${name}}`) : undefined;
}

/** Fills in the values, each as one part. `keys` are those that it used. */
export function fillAddress(template: string, values: Values): { url: string; keys: string[] } {
  const origin = ORIGIN.exec(template)?.[0] ?? "";
  const keys: string[] = [];
  const rest = expand(template.slice(origin.length), (name) => {
    if (!Object.hasOwn(values, name)) return undefined;
    keys.push(values[name] as string);
    return encodeURIComponent((values[name] as string).trim().toWellFormed());
  });
  return { url: origin + rest, keys };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
