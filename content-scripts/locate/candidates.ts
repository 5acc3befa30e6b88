// The elements that go by a locator's name. Nothing here knows a position or an id.

import { holdsKey } from "../../src/base/record-keys.ts";
import { keyOf, leadOf } from "../../src/base/text.ts";
import type { BoundLocator } from "../../src/protocol/targets.ts";
import type { Locator } from "../../src/schema/routine.ts";
import { captionBefore } from "../controls/captions.ts";
import { fieldNamesOf, hintOf } from "../controls/field-names.ts";
import { fieldOf, wayOf } from "../controls/fields.ts";
import { controlAround } from "../controls/kinds.ts";
import { explicitNameOf, labelsOf, NAME_LIMIT, tooltipOf } from "../controls/names.ts";
import { locatorRoleOf } from "../controls/roles.ts";
import { ANY_FIELD, OPTION, PRESSABLE } from "../controls/selectors.ts";
import { isOperable } from "../controls/visibility.ts";
import { clip, nodesIn } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { beyondEmphasis, PHRASE_LIMIT, steadyNameOf, textsIn } from "./phrases.ts";

const NAMING_ATTRIBUTE = "input, [aria-label], [aria-labelledby], [title], [data-tooltip], :has(img, svg, slot, i)";
const MOST_TEXTS = 2000;

type Test = (element: Element) => boolean;

/** The elements that pass the first test that any of them passes. */
export function best(elements: Element[], ...tests: Test[]): Element[] {
  for (const test of tests) {
    const passing = elements.filter(test);
    if (passing.length) return passing;
  }
  return [];
}

/** Those that contain none of the others. Comparing each pair instead would block a long list for many seconds. */
function innermost(elements: Element[]): Element[] {
  const holders = new Set<Element>();
  for (const element of elements) {
    for (let box = element.parentElement; box && !holders.has(box); box = box.parentElement) holders.add(box);
  }
  return elements.filter((element) => !holders.has(element));
}

const keyOfName = (name: string): string => keyOf(clip(name, NAME_LIMIT));
/** Drops a count that changes from day to day, as in "Inbox (3)". */
const withoutCount = (key: string): string => key.replace(/ ?\(\d+\)$/, "");

export function fieldsNamed(target: Locator): Element[] {
  const key = keyOfName(target.name);
  const fields = [...new Set(everywhere(ANY_FIELD).filter(isOperable).map(fieldOf))].filter(wayOf);
  const alike = fields.filter((field) => (wayOf(field) === "toggle") === /^(checkbox|switch)$/.test(target.role));
  const names = new Map(alike.map((field) => [field, fieldNamesOf(field).map(keyOf)]));
  const named = key
    ? best(
        alike,
        (field) => names.get(field)?.[0] === key,
        (field) => !!names.get(field)?.includes(key),
      )
    : alike.filter((field) => !names.get(field)?.length && hintOf(field) === (target.hint ?? ""));
  // A list's box, its inner field and its open options may all carry the one label.
  return best(innermost(named), (field) => !field.matches("[role=listbox]"), Boolean);
}

export function controlsNamed(target: BoundLocator): Element[] {
  const { name, label, hint = "", role } = target;
  const key = keyOfName(name);
  const captioned = (control: Element): boolean => keyOf(captionBefore(control).text) === keyOf(label ?? "");
  if (!key) {
    const bare = everywhere(`${PRESSABLE}, svg, i, img`).filter(isOperable).map(controlAround);
    const hinted = [...new Set(bare)].filter((control) => hintOf(control) === hint && !labelsOf(control).length);
    return best(hinted, captioned, () => !!hint);
  }
  const word = rarestWordOf(withoutCount(key));
  // Naming a control is slow, and most links of a large page can be ruled out by their text.
  const namedOtherwise = new Set(everywhere(`:is(${PRESSABLE}):is(${NAMING_ATTRIBUTE})`));
  const mayBe: Test = (element) => {
    const text = element.textContent ?? "";
    return !text.trim() || hasWord(text, word) || namedOtherwise.has(element);
  };
  // The part of a longer name that a search has marked is no record of its own.
  const holders = holdersOf(word).map((holder) => (target.keyed === undefined ? holder : beyondEmphasis(holder)));
  const controls = [...new Set([...everywhere(PRESSABLE).filter(mayBe), ...holders.map(controlAround)])];
  const shown = controls.filter((control) => isOperable(control) && !control.matches("body, html"));
  const names = new Map(shown.map((control) => [control, labelsOf(control).map(keyOf)]));
  // Names are cut short, and two long keys may differ only beyond the cut.
  const isCut = target.keyed === name && name.length > NAME_LIMIT;
  const isNamed: Test = (control) =>
    isCut ? textsIn(control).includes(clip(name, PHRASE_LIMIT)) : !!names.get(control)?.includes(key);
  const isNear: Test = (control) => isNearly(control, names.get(control) ?? [], target);
  const sameRole: Test = (control) => locatorRoleOf(control) === role;
  // A restyled page may make a link of a button, but a heading with the same words is not the control.
  const isControl: Test = (control) => control.matches(PRESSABLE) && role !== "generic";
  // Which of a card's boxes counts as the control depends on how much text it has.
  const isPlain = target.partial === "name" && /^(generic|listitem|heading|paragraph|row|cell)$/.test(role);
  const named = best(
    shown,
    (control) => isNamed(control) && sameRole(control),
    (control) => isNamed(control) && isControl(control),
    (control) => (sameRole(control) || (isPlain && !control.matches(PRESSABLE))) && isNear(control),
  );
  return innermost(named);
}

/** Whether the control has the key among its words, or has the name but for a count or a time. */
function isNearly(control: Element, names: string[], { name, partial, between, keyed }: BoundLocator): boolean {
  if (partial === "name") {
    const texts = [...textsIn(control), explicitNameOf(control), tooltipOf(control)];
    return texts.some((text) => holdsKey(text, name, between));
  }
  const key = keyOfName(name);
  // "Report (2)" is another record than "Report".
  const mayCount = keyed === undefined || withoutCount(key) !== key;
  if (mayCount && names.some((own) => withoutCount(own) === withoutCount(key))) return true;
  return keyOf(steadyNameOf(control) ?? "") === key;
}

/** The options of an open list that go by the value: wholly, or else by their first words. */
export function optionsNamed(value: string, field?: Element): Element[] {
  const key = keyOfName(value);
  const declared = everywhere(`${OPTION}, [role=menuitem], [role=treeitem]`).filter(isOperable);
  const drawn = holdersOf(key.match(/[\p{L}\p{N}]+/u)?.[0] ?? "")
    .filter((holder) => isOperable(holder) && !isValueOf(holder, field) && isInList(holder, field))
    .map(
      (holder) =>
        holder.closest("li, a[href]") ?? (holder.matches("b, em, mark, strong, u") ? holder.parentElement : holder),
    );
  const leadsOf = (option: Element): string[] => [...labelsOf(option).map(leadOf), ...linesOf(option)];
  for (const options of declared.some((option) => option.matches(OPTION)) ? [declared] : [declared, drawn]) {
    const named = best(
      [...new Set(options)].filter((option) => option !== null),
      (option) => labelsOf(option).map(keyOf).includes(key),
      (option) => leadsOf(option).map(keyOf).includes(key),
    );
    if (named.length) return named;
  }
  return [];
}

/** How often the value stands by itself in the page, as on a tag or a label. */
export function countEchoes(value: string): number {
  const key = keyOfName(value);
  const saysIt = ({ childNodes }: Element): boolean =>
    [...childNodes].some((node) => node instanceof Text && keyOfName(node.data) === key);
  const isOffer = (holder: Element): boolean => !!holder.closest(`select, ${OPTION}, [role=menuitem]`);
  return holdersOf(rarestWordOf(key)).filter((holder) => saysIt(holder) && isOperable(holder) && !isOffer(holder))
    .length;
}

/** Words in a field are what it has chosen, unless they are in a list that it holds. */
function isValueOf(element: Element, field?: Element): boolean {
  const chain = ancestry(element);
  const depth = field ? chain.indexOf(field) : -1;
  return depth >= 0 && !chain.slice(0, depth).some((box) => box.matches("[role=listbox], [role=menu]"));
}

/** Whether it is one of several like it, in a box that floats or that lies beside the field. */
export function isInList(element: Element, field?: Element): boolean {
  const chain = ancestry(element).slice(0, 6);
  const around = field ? ancestry(field) : [];
  const floats = chain.some((box) => !around.includes(box) && /absolute|fixed/.test(getComputedStyle(box).position));
  const beside = chain.some((box) => around.slice(1, 3).includes(box) && !box.matches("form, main, body"));
  return !element.closest("label, select, nav") && (floats || beside);
}

/** The parts of an option that sets its details apart. Bold letters are only what was typed so far. */
function linesOf(option: Element): string[] {
  const parts = nodesIn(option).filter((node) => node instanceof Text && node.data.trim());
  const marked = option.querySelector("b, em, mark, strong, u");
  return marked ? [] : parts.map((part) => part.nodeValue ?? "");
}

/** The links of a list often share all their words but a number. */
function rarestWordOf(key: string): string {
  const words = key.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.find((word) => /\d/.test(word)) ?? words[0] ?? "";
}

const hasWord = (text: string, word: string): boolean => text.normalize("NFKC").toLowerCase().includes(word);
const mentions = (node: Node, word: string): boolean => hasWord(node.textContent ?? "", word);

/** The innermost elements whose text holds the word. */
function holdersOf(word: string): Element[] {
  const holders: Element[] = [];
  const visit = (parent: ParentNode): void => {
    const inner = [...parent.children].filter((child) => !child.matches("script, style") && mentions(child, word));
    const own = [...parent.childNodes].some((node) => node instanceof Text && mentions(node, word));
    if (parent instanceof Element && (own || !inner.length)) holders.push(parent);
    for (const child of inner) if (holders.length < MOST_TEXTS) visit(child);
  };
  for (const root of word ? shared.knownRoots() : []) visit(root);
  return holders;
}
