// The text of a box in the pieces that a reader would take as one: a name, a code, a line.
import { isTime } from "../../src/base/record-keys.ts";
import { clip, nodesIn } from "../controls/walk.ts";
import { ancestry, flatParent } from "../dom/tree.ts";

/** Longer than a name's limit, so that two long keys which begin alike still differ. */
export const PHRASE_LIMIT = 300;

const UNREAD = "select, textarea, svg";
/** A search marks what it found, often in the middle of a longer name. */
const EMPHASIS =
  "b, em, mark, strong, u, span:is([class*=highlight i], [class*=match i], [class~=hit], [class$=_hit], [class$=-hit])";
const COUNTER = "[class*=badge i], [class*=count i], [class*=unread i], [class*=pill i], [class*=label i], sup";
const ENDS_IN_WORD = /[\p{L}\p{N}][-.]?\s*$/u;
const BEGINS_WITH_WORD = /^\s*[-.]?[\p{L}\p{N}]/u;

export interface Phrase {
  text: string;
  /** The innermost element that holds it, leaving aside those that only emphasise. */
  holder: Element;
}

const isInline = (element: Element): boolean => getComputedStyle(element).display === "inline";

export function phrasesIn(box: Element): Phrase[] {
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;
  for (const node of nodesIn(box, UNREAD)) {
    if (node instanceof Element && (node.localName === "br" || !isInline(node))) open = undefined;
    if (!(node instanceof Text)) continue;
    const text = node.data.slice(0, PHRASE_LIMIT * 4);
    if (!text.trim()) {
      if (open) open.text += text;
      continue;
    }
    const holder = holderOf(node, box);
    if (open && (open.holder === holder || runsOn(open, { text, holder }))) {
      open.text += text;
      if (holder.contains(open.holder)) open.holder = holder;
    } else {
      open = { text, holder };
      phrases.push(open);
    }
  }
  return phrases.map(({ text, holder }) => ({ text: clip(text, PHRASE_LIMIT), holder }));
}

export const textsIn = (box: Element): string[] => phrasesIn(box).map(({ text }) => text);

/** The kind of box that holds the phrase, such as "h3". It tells a card's title from a mention in its text. */
export function tagOf({ holder }: Phrase): string {
  return (ancestry(holder).find((box) => !isInline(box)) ?? holder).localName;
}

/** A control's words without the badge or the time among them, if it has such. */
export function steadyNameOf(control: Element): string | undefined {
  if (!control.firstElementChild || !/\d/.test(control.textContent ?? "")) return undefined;
  const phrases = phrasesIn(control);
  const isPassing = ({ text, holder }: Phrase): boolean =>
    holder !== control && (isTime(text) || (/^\(?\d+[k+]?\)?$/.test(text) && holder.matches(COUNTER)));
  const steady = phrases.filter((phrase) => !isPassing(phrase));
  return steady.length && steady.length < phrases.length ? steady.map(({ text }) => text).join(" ") : undefined;
}

function holderOf(text: Text, box: Element): Element {
  return beyondEmphasis(flatParent(text) ?? box, box);
}

/** The element or, if it only emphasises some words, the one around it that has them all. */
export function beyondEmphasis(element: Element, limit?: Element): Element {
  const isPart = element !== limit && element.matches(EMPHASIS) && isInline(element);
  const outer = isPart && flatParent(element);
  return outer ? beyondEmphasis(outer, limit) : element;
}

/** Whether a plain span stands in the middle of its parent's words. */
function runsOn(first: Phrase, second: Phrase): boolean {
  const [outer, inner] = first.holder.contains(second.holder) ? [first, second] : [second, first];
  if (!inner.holder.matches("span, i, font") || !outer.holder.contains(inner.holder)) return false;
  const { display, marginLeft, marginRight, paddingLeft, paddingRight } = getComputedStyle(inner.holder);
  const isSetApart =
    display !== "inline" || [marginLeft, marginRight, paddingLeft, paddingRight].some(Number.parseFloat);
  return !isSetApart && ENDS_IN_WORD.test(first.text) && BEGINS_WITH_WORD.test(second.text);
}
