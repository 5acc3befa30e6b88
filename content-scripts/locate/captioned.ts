// Pairs each caption with the value that follows it.

import { oneLine, type TextBox, tidy } from "./text-boxes.ts";

const LONGEST_CAPTION = 60;
const CAPTION = "dt, th, label, legend, b, strong, [role=rowheader], [role=term], [class*=label i], [class*=caption i]";

export interface Pair {
  caption: string;
  /** Nothing marks the caption as one. */
  guessed: boolean;
  value: TextBox[];
  text: string;
}

/**
 * The pairs among a box's own parts. `paired` has the boxes in which a pair was found, which are then no captions
 * themselves: a caption with an empty value must not take the next pair for its value.
 */
export function pairsIn(box: TextBox, paired: Set<TextBox>): Pair[] {
  const pairs: Pair[] = [];
  for (const [at, part] of box.parts.entries()) {
    const inner = paired.has(part) ? [] : wordedPath(part);
    const caption = oneLine(part.text);
    if (!inner.length || caption.length > LONGEST_CAPTION) continue;
    const rest = box.parts.slice(at + 1, at + 30);
    const first = rest.findIndex((each) => !isFiller(each));
    if (first < 0) continue;
    const hasColon = [part, ...rest.slice(0, first)].some(endsInColon) || /^\s*[:：]/.test(rest[first]?.text ?? "");
    const guessed = !hasColon && !inner.some(({ element }) => element?.matches(CAPTION));
    // Words that run on in a sentence are no caption.
    if (guessed && !part.isBlock && !rest[first]?.isBlock && !(part.element && rest[first]?.element)) continue;
    const value = valueAmong(rest.slice(first), guessed ? undefined : inner, hasColon);
    const text = tidy(value.map((each) => each.text).join("")).replace(/^[:：]\s*/, "");
    pairs.push({ caption, guessed, value, text });
  }
  if (pairs.length || box.parts.some((part) => paired.has(part))) paired.add(box);
  return pairs;
}

const endsInColon = ({ text }: TextBox): boolean => /[:：]\s*$/.test(text.slice(-10));

const isFiller = ({ element, text }: TextBox): boolean =>
  element?.localName === "br" || (element ? /^\s*[:：*]\s*$/ : /^[\s:：*]*$/).test(text);

/** The boxes down to the one piece of words that it holds. It is empty if there are more pieces, or none. */
function wordedPath(box: TextBox): TextBox[] {
  if (box.isField || box.text.length > LONGEST_CAPTION * 4 || !/\p{L}/u.test(box.text)) return [];
  const worded = box.parts.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  if (worded.length > 1) return [];
  const below = worded[0] ? wordedPath(worded[0]) : [];
  return worded[0] && !below.length ? [] : [box, ...below];
}

/** One block, or the inline parts up to the line's end. It is empty where the next caption follows at once. */
function valueAmong(rest: TextBox[], caption: TextBox[] | undefined, hasColon: boolean): TextBox[] {
  const own = caption?.findLast(({ element }) => element?.matches(CAPTION))?.element;
  const isCaption = (box: TextBox): boolean => {
    const { element } = box;
    if (own && element?.localName === own.localName && element.className === own.className) return true;
    if (hasColon && box.text.length <= LONGEST_CAPTION && endsInColon(box)) return true;
    const lead = box.parts.find(({ text }) => text.trim());
    return !!lead && !!caption && isCaption(lead);
  };
  const [first] = rest;
  if (!first || isCaption(first)) return [];
  const end = first.isBlock ? 1 : rest.findIndex((each) => each.isBlock || isCaption(each));
  return end < 0 ? rest : rest.slice(0, end);
}
