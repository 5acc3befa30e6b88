// The controls around a table that turn its pages, and what they say of the page that is shown.

import { isPreviousLabel, wordsOf } from "../../src/lexicon/topics/pager.ts";
import { saysLoading } from "../../src/lexicon/topics/table-words.ts";
import type { Pager, PagerPart } from "../../src/protocol/tables.ts";
import type { Point } from "../../src/schema/actions.ts";
import { pageIn, rangeIn, totalIn } from "../../src/tables/counts.ts";
import { nameOf } from "../controls/names.ts";
import { roleOf } from "../controls/roles.ts";
import { BUTTON_OR_LINK } from "../controls/selectors.ts";
import { isVisible } from "../controls/visibility.ts";
import { textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { NextFinder } from "./next-control.ts";
import { pageFieldAmong } from "./page-fields.ts";
import { pageNumbersAmong } from "./page-numbers.ts";
import type { PageTable, Row } from "./page-table.ts";
import { isPlaceholder } from "./placeholders.ts";
import { elementsAround } from "./surroundings.ts";

const DISABLED = ":disabled, [aria-disabled=true], .disabled, [class*=-disabled], [class*=--disabled]";
const PAGER = ["class", "id", "aria-label"]
  .flatMap((name) => ["pagin", "pager", "paging"].map((word) => `[${name}*=${word} i]`))
  .join();
const CHOOSER = "select, option, label, [aria-haspopup], [role=combobox], [role=listbox], [role=menu]";
/** A count in one of these is more often a page size than a total. */
const NO_PROSE = `${CHOOSER}, a[href], button`;
const SPINNER =
  "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), [class*=spinner i], [class*=loading i], [class*=skeleton i]";
const MOST_NAMED = 15;

/** With `reveal`, that control is brought into view, and `next` has its place. */
export function pagerOf({ root, read }: PageTable, name?: string, reveal?: PagerPart): Pager {
  const { rows } = read();
  const near = elementsAround(root, rows);
  const controls = near.filter(isControl);
  const isInPager = (element: Element): boolean => element.closest(PAGER)?.contains(root) === false;
  const isByPager = ({ parentElement: parent }: Element): boolean =>
    !!parent && !parent.contains(root) && !!parent.querySelector(`:scope > :is(${PAGER})`);
  const texts = near
    .filter((element) => element.childElementCount < 8 && !element.closest(NO_PROSE))
    .map((element) => [textOf(element, 120, NO_PROSE), isInPager(element) || isByPager(element)] as const);
  const said = <Fact>(find: (text: string, inPager: boolean) => Fact): Fact | undefined =>
    texts.map(([text, inPager]) => (/\d/.test(text) ? find(text, inPager) : undefined)).find(Boolean);

  const field = pageFieldAmong(root, near, controls);
  const labels = controls.map((control) => textOf(control, 40));
  const written = field ?? said(pageIn) ?? labels.map((label) => pageIn(label)).find(Boolean);
  const numbers = pageNumbersAmong(near, controls, written?.page);
  const range = said(rangeIn) ?? labels.map(rangeIn).find(Boolean);
  const finder = new NextFinder(controls, numbers, isInPager);
  const control = finder.find(name);
  const isUsable = !!control && isEnabled(control);
  const option = !control && !name ? field?.option : undefined;
  const isUnknown = (each: Element): boolean => isEnabled(each) && !each.matches(CHOOSER) && !finder.isKnown(each);
  const unknown = (numbers.highest ? numbers.after : controls.filter(isInPager)).filter(isUnknown);
  const hasUnknown = !control && !name && (unknown.length > 0 || !!numbers.isUnplaced);
  const previous = finder.called((label) => isPreviousLabel(wordsOf(label)));

  let next: Pager["next"];
  if (reveal === "confirm") next = field?.button && { role: "button", at: revealed(field.button) };
  else if (control && isUsable) {
    const lastingName = finder.servesOnePage(control) ? undefined : nameOf(control) || undefined;
    next = { role: roleOf(control).replace("generic", "button"), name: lastingName, at: reveal && revealed(control) };
  } else if (field && option) {
    next = { role: "combobox", option, confirms: !!field.button, at: reveal && revealed(field.field) };
    if (reveal) (field.field as HTMLElement).focus({ preventScroll: true });
  }
  return {
    next,
    disabled: (!!control && !isUsable) || !!field?.field.matches(":disabled"),
    page: numbers.page,
    pages:
      written?.pages ??
      (hasUnknown || (numbers.onward && numbers.highest === numbers.page) ? undefined : numbers.highest),
    range,
    total: range?.of ?? said(totalIn),
    hasEarlier: (range?.from ?? numbers.page ?? (previous && isEnabled(previous) ? 2 : 1)) > 1,
    hasUnknown,
    spinners: spinnersIn(root, rows, near) + texts.filter(([text]) => text.length < 40 && saysLoading(text)).length,
    nearby: [...new Set(controls.map(nameOf))].filter(Boolean).slice(0, MOST_NAMED),
  };
}

/** A script can make a control of anything, and then only the pointer's shape tells. */
function isControl(element: Element): boolean {
  if (element.matches(BUTTON_OR_LINK)) return true;
  const isPointed = (each: Element | null): boolean => !!each && getComputedStyle(each).cursor === "pointer";
  if (!element.matches("li, span, div, i, img, svg") || !isPointed(element) || isPointed(element.parentElement))
    return false;
  return !element.querySelector(BUTTON_OR_LINK) && textOf(element, 40).length < 30;
}

function isEnabled(control: Element): boolean {
  const { pointerEvents, cursor } = getComputedStyle(control);
  const idle = control.matches("a:not([href], [onclick], [role], [tabindex])") && cursor !== "pointer";
  return !idle && pointerEvents !== "none" && !control.matches(DISABLED) && !control.parentElement?.matches(DISABLED);
}

function spinnersIn(root: Element, rows: Row[], near: Element[]): number {
  const around = [...ancestry(root), ...near].filter((element) => element.matches(SPINNER));
  const shown = new Set([...around, ...root.querySelectorAll(SPINNER)].filter(isVisible));
  return shown.size + rows.slice(-1).filter((row) => isPlaceholder(row, true)).length;
}

/** Its middle, once it is in view, unless something lies over it. */
function revealed(control: Element): Point | undefined {
  control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const box = control.getClientRects()[0] ?? control.getBoundingClientRect();
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return ancestry(shared.elementAt(at)).includes(control) ? at : undefined;
}
