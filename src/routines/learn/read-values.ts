import { hasWords, keyOf, wholeWords } from "../../base/text.ts";
import { notationOf } from "../../places/convert.ts";
import { literal } from "../template.ts";
import type { KnownValue, Parameters } from "./parameters.ts";

/** A shorter value turns up in other words by chance. */
export const SHORTEST_PIECE = 3;

/** An entered value as a template, if it is or holds values that earlier steps read and the task did not give. */
export function templateOfRead(value: string, { known, all, task }: Parameters): string | undefined {
  const read = known.filter(({ name, text }) => !all.some((each) => each.name === name) && !hasWords(task, text));
  const whole = read.findLast(({ text }) => keyOf(text) === keyOf(value));
  const rewritten = whole || hasWords(task, value) ? undefined : read.findLast(({ text }) => notationOf(text, value));
  if (rewritten) rewritten.as = notationOf(rewritten.text, value);
  const source = whole ?? rewritten;
  const template = source ? `{${source.name}}` : withNames(value, read);
  return template === literal(value) ? undefined : template;
}

/** The text as a template, with a name in place of each value that it holds. */
export function withNames(text: string, known: KnownValue[]): string {
  const values = known
    .filter((each) => each.text.length >= SHORTEST_PIECE)
    .sort((a, b) => b.text.length - a.text.length);
  if (!values.length) return literal(text);
  const pattern = new RegExp(values.map((each) => `(${wholeWords(each.text).source})`).join("|"), "giu");
  return literal(text).replace(pattern, (...groups) => `{${values[groups.slice(1).findIndex(Boolean)]?.name}}`);
}
