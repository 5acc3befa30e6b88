// The number that a site gave to the record that a run made. Nobody asks for it, and everybody wants it in the results.

import { hasWords } from "../../base/text.ts";
import { looksLikeSuccess } from "../../lexicon/topics/success.ts";
import { placeInAddress, wordsAround } from "../../places/describe.ts";
import type { PlacedValue } from "../../schema/place.ts";
import { type Draft, isEntryDraft } from "./draft.ts";
import { readDraft } from "./reads.ts";

const ID = String.raw`[A-Z]{0,6}-?\d(?:[\w-]*\w)?(?![.,:/]?\w)`;

/** Surest first: after a mark or a word for "number", a code such as INV-204, and a long number that is no amount. */
const IN_WORDS = [
  new RegExp(
    String.raw`(?<=(?:[#№]|(?:^|\P{L})(?:[Ii][Dd]|[Nn](?:o\.|r\.?|º|umber|ummer|[úu]m[eé]ro)|[Rr]ef\p{L}*\.?))(?: is)?:? ?)${ID}`,
    "gu",
  ),
  /\b[A-Z]{1,6}-\d[\w-]*\b/g,
  /(?<=\p{L} )\d{4,}(?![.,:/-]?\w| ?[\p{Sc}%])/gu,
];
const IN_ADDRESS = /(?<=\/|id=)\d{1,9}(?=[/?&#]|$)|(?<==)\d{3,9}(?=[&#]|$)/gi;

export function withNewNumber(drafts: Draft[], task: string): Draft[] {
  const index = drafts.findLastIndex(
    ({ step, interaction }) => /^(click|press)$/.test(step.do) && interaction.consequence,
  );
  const { interaction } = drafts[index] ?? {};
  const earlier = drafts.slice(0, index);
  if (!interaction || !earlier.some(isEntryDraft)) return drafts;
  const old = [
    task,
    ...drafts.flatMap(({ step, read }) => read?.value ?? ("value" in step ? step.value : [])),
    ...earlier.flatMap((draft) =>
      draft.interaction.answers.flat().flatMap(({ tone, text }) => (tone === "heading" ? text : [])),
    ),
    interaction.from.replace(/^\w+:\/\/[^/]*/, ""),
  ];
  const isNew = (value: string): boolean => !old.some((text) => hasWords(text, value));
  const said = interaction.answers
    .flat()
    .filter(({ tone, text }) => tone === "notice" || (tone !== "error" && looksLikeSuccess(text)));
  const placed =
    inWords(
      said.map(({ text }) => text),
      isNew,
    ) ?? inAddress(interaction.to, isNew);
  if (!placed) return drafts;
  const step = { do: "read", name: "Number", from: placed.place } as const;
  return drafts.toSpliced(
    index + 1,
    0,
    readDraft(step, { value: placed.value, isUnasked: true }, interaction.to, interaction.site),
  );
}

function inWords(lines: string[], isNew: (value: string) => boolean): PlacedValue | undefined {
  // A notice's text has a space after each link in it, also where the page draws none.
  const drawn = lines.map((line) => line.replace(/ (?=[.,!:)](\s|$))/g, ""));
  for (const match of IN_WORDS.flatMap((pattern) => drawn.flatMap((line) => [...line.matchAll(pattern)]))) {
    const { 0: value, index, input } = match;
    const around = wordsAround(input.slice(0, index), input.slice(index + value.length));
    const isYear = /^20\d\d$/.test(value) && /\p{L} $/u.test(around.before ?? "") && /\*/.test(around.before ?? "");
    if (isNew(value) && !isYear && (around.before || around.after)) return { value, place: { in: "text", ...around } };
  }
  return undefined;
}

function inAddress(url: string, isNew: (value: string) => boolean): PlacedValue | undefined {
  const value = url
    .replace(/^\w+:\/\/[^/]*/, "")
    .match(IN_ADDRESS)
    ?.findLast(isNew);
  return value ? placeInAddress(value, url) : undefined;
}
