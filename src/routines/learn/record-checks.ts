// A search may lead to a record without showing its key. Where the record's own page then shows it, a replay checks that.

import { isCode, isNumber } from "../../base/record-keys.ts";
import { looksLikeProgress } from "../../lexicon/topics/success.ts";
import type { Locator } from "../../schema/routine.ts";
import { matchesIn } from "./keys.ts";
import type { Parameters } from "./parameters.ts";
import { storesAnything } from "./use.ts";

/** The target of the step at `index`, with the check that it is the first to be able to make. */
export function withRecordCheck(target: Locator, index: number, { drafts, known }: Parameters): Locator {
  const unchecked = known.filter(({ isKey, isChecked }) => isKey && !isChecked);
  const previous = drafts[index - 1];
  const chooses = (name: string): boolean => `${target.name} ${target.within}`.includes(`{${name}}`);
  for (const value of unchecked) value.isChecked = chooses(value.name) || storesAnything(previous);
  if (target.result !== undefined || !previous) return target;
  const lines = previous.interaction.answers
    .flat()
    .filter(({ tone, text }) => /^(heading|text)$/.test(tone) && !looksLikeProgress(text));
  const match = matchesIn(
    lines,
    unchecked.filter(({ isChecked }) => !isChecked),
  ).find(({ cell, value, between }) =>
    // Any short number is somewhere on a page, and any word somewhere in its prose.
    cell.tone === "heading" ? true : !isNumber(value.text) && (!between || isCode(value.text)),
  );
  if (!match) return target;
  match.value.isChecked = true;
  return { ...target, record: { key: `{${match.value.name}}`, between: match.between ?? ["", ""] } };
}
