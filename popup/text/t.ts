// All of the interface's words. A placeholder is a name in braces. Values are put in here in one pass, so that
// what a page wrote is never searched for further placeholders.

import browser from "webextension-polyfill";
import type { English } from "../../locales/index.ts";
import type { Placeholders } from "../../src/base/message.ts";

export type MessageKey = keyof English;

type PlaceholderValues<Key extends MessageKey, Value> = Key extends unknown
  ? [Placeholders<English[Key]>] extends [never]
    ? []
    : [values: Record<Placeholders<English[Key]>, Value>]
  : never;

// The pages are marked as English until their words are known. An offscreen document has none.
if (browser.i18n) globalThis.document?.documentElement.setAttribute("lang", t("app_language"));

export function t<Key extends MessageKey>(key: Key, ...values: PlaceholderValues<Key, string | number>): string {
  return fill<string | number>(key, values[0]).join("");
}

/** A message in pieces, for values that aren't plain strings. */
export function fill<Value>(key: MessageKey, values: Record<string, Value> = {}): (string | Value)[] {
  return browser.i18n
    .getMessage(key)
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? (values[piece] ?? "") : piece))
    .filter((piece) => piece !== "");
}
