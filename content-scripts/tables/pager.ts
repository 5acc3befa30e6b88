// The controls around a table that turn its pages, and what they say of the page that is shown.

import {
  ARROW,
  DOUBLE_ARROW,
  isMoreLabel,
  isNextLabel,
  isPreviousLabel,
  wordsOf,
} from "../../src/lexicon/topics/pager.ts";
import type { Pager } from "../../src/protocol/tables.ts";
import type { Point } from "../../src/schema/actions.ts";
import { hintsOf, labelsOf, nameOf } from "../controls/names.ts";
import { roleOf } from "../controls/roles.ts";
import { BUTTON_OR_LINK } from "../controls/selectors.ts";
import { showsContent } from "../controls/visibility.ts";
import { textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { childElements, TABLE } from "./elements.ts";
import type { PageTable } from "./page-table.ts";

const CURRENT = "[aria-current]:not([aria-current=false]), [class*=active i], [class*=current i], [class*=selected i]";
const DISABLED = ":disabled, [aria-disabled=true], .disabled, [class*=-disabled], [class*=--disabled]";
const RANGE = /(\d[\d,.]*)\s*(?:[-–]|\sto\s)\s*(\d[\d,.]*)\s+\p{L}{1,5}\s+(\d[\d,.]*\d|\d)/u;
const PAGE_OF = /\b(?:page|pagina|página|seite)\s+(\d+)\s*(?:\/|\p{L}{2,3})\s*\d/iu;
const MOST_ELEMENTS = 400;
const MOST_NAMED = 15;
const SHORTEST_MONTH = 27;

export function pagerOf(source: PageTable, name?: string, reveal = false): Pager {
  const near = elementsAround(source);
  const controls = near.filter((element) => element.matches(BUTTON_OR_LINK));
  const labels = new Map(controls.map((control) => [control, labelsOf(control)]));
  const called = (test: (label: string) => boolean): Element | undefined =>
    controls.find((control) => labels.get(control)?.some(test));
  const isIcon = (control: Element): boolean => !/\p{L}/u.test(nameOf(control));

  const texts = near.filter((element) => element.childElementCount < 8).map((element) => textOf(element, 120));
  const numbers = new Map(controls.filter(isNumber).map((control) => [Number(textOf(control, 10)), control]));
  const written = Number(texts.map((text) => PAGE_OF.exec(text)?.[1]).find(Boolean));
  const page = markedPage(near, numbers) ?? (written || plainPage(numbers));
  const following = page ? numbers.get(page + 1) : undefined;

  const usual = (): Element | undefined =>
    controls.find((control) => control.matches("[rel~=next]")) ??
    called((label) => isNextLabel(wordsOf(label))) ??
    controls.find((control) => isIcon(control) && /(?<![a-z])next|Next/.test(hintsOf(control))) ??
    called((label) => ARROW.test(label)) ??
    following ??
    called((label) => DOUBLE_ARROW.test(label)) ??
    called((label) => isMoreLabel(wordsOf(label)));
  // A number in the name, as in "Show 20 more", changes from page to page. In "Page 2" it is all that counts.
  const sameAs = (label: string): boolean =>
    label === name || (!!wordsOf(label) && wordsOf(label) === wordsOf(name ?? ""));
  const named = called(sameAs);
  const next = !name || /^\d+$/.test(name) || (named && isNumber(named)) ? usual() : named;
  const previous = called((label) => isPreviousLabel(wordsOf(label)));
  const range = texts.map(rangeIn).find(Boolean);
  return {
    next:
      next && isEnabled(next)
        ? {
            role: roleOf(next).replace("generic", "button"),
            name: isNumber(next) ? undefined : nameOf(next) || undefined,
            at: reveal ? revealed(next) : undefined,
          }
        : undefined,
    page,
    range,
    hasEarlier: (range?.from ?? page ?? (previous && isEnabled(previous) ? 2 : 1)) > 1,
    nearby: [...new Set(controls.map(nameOf))].filter(Boolean).slice(0, MOST_NAMED),
  };
}

const isNumber = (element: Element): boolean => /^\d+$/.test(textOf(element, 10));

/** A chosen page size has no neighbours, and a chosen day has a month of them. */
function markedPage(near: Element[], numbers: Map<number, Element>): number | undefined {
  const marked = near.filter((element) => element.matches(CURRENT) && isNumber(element));
  const pages = numbers.size < SHORTEST_MONTH ? marked.map((element) => Number(textOf(element, 10))) : [];
  return pages.find((page) => page === 1 || numbers.has(page - 1) || numbers.has(page + 1));
}

/** Where nothing marks it, the page is the number that leads nowhere: one in plain text, or a link to this address. */
function plainPage(numbers: Map<number, Element>): number | undefined {
  if (numbers.size >= SHORTEST_MONTH) return undefined;
  for (const step of [-1, 1]) {
    for (const [number, control] of numbers) {
      const pager = ancestry(control).find((element) => !isNumber(element) || element.childElementCount > 1);
      const words = pager ? textOf(pager, 200).split(/[\s[\]|·]+/) : [];
      if (!numbers.has(number + step) && words.includes(String(number + step))) return number + step;
    }
  }
  const here = [...numbers].filter(([, control]) => (control as HTMLAnchorElement).href === location.href);
  return here.length === 1 ? here[0]?.[0] : undefined;
}

/** What is drawn around the rows, nearest first and below before above, short of any other table. */
function elementsAround({ root, read }: PageTable): Element[] {
  const data = new Set(read().rows.map(({ element }) => element));
  const [after, before]: [Element[], Element[]] = [[], []];
  const collect = (element: Element, found: Element[]): void => {
    if (found.length >= MOST_ELEMENTS || data.has(element) || !showsContent(element)) return;
    found.push(element);
    for (const child of childElements(element)) collect(child, found);
  };
  const isOther = (element: Element): boolean =>
    [element, ...element.querySelectorAll(TABLE)].some(
      (each) =>
        each.matches(TABLE) && each.querySelector("th, [role=columnheader]") && each.querySelector("td, [role*=cell]"),
    );
  for (const child of childElements(root)) if (child.localName !== "thead") collect(child, after);
  const chain = ancestry(root);
  const ended = new Set<Element[]>();
  for (const [depth, parent] of chain.slice(1).entries()) {
    const siblings = childElements(parent);
    const at = siblings.indexOf(chain[depth] as Element);
    const sides = [
      [after, siblings.slice(at + 1)],
      [before, siblings.slice(0, at).reverse()],
    ] as const;
    for (const [found, side] of sides) {
      for (const sibling of side) {
        if (isOther(sibling)) ended.add(found);
        if (!ended.has(found)) collect(sibling, found);
      }
    }
  }
  // What lies between two tables belongs to the one above.
  return ended.has(before) ? after : [...after, ...before];
}

function rangeIn(text: string): Pager["range"] {
  const [from = 0, to = 0, of = 0] = (RANGE.exec(text) ?? []).slice(1).map((count) => Number(count.replace(/\D/g, "")));
  return from > 0 && from <= to && to <= of ? { from, to, of } : undefined;
}

function isEnabled(control: Element): boolean {
  const { pointerEvents, cursor } = getComputedStyle(control);
  const idle = control.matches("a:not([href], [onclick], [role], [tabindex])") && cursor !== "pointer";
  return !idle && pointerEvents !== "none" && !control.matches(DISABLED) && !control.parentElement?.matches(DISABLED);
}

/** Its middle, once it is in view, unless something lies over it. */
function revealed(control: Element): Point | undefined {
  control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const box = control.getClientRects()[0] ?? control.getBoundingClientRect();
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return ancestry(shared.elementAt(at)).includes(control) ? at : undefined;
}
