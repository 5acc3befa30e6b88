// What lies over a target, and where a click would make it go away.

import { dismisses, isAcknowledgement, isAnswer } from "../../src/lexicon/topics/dismissing.ts";
import type { Found, Query } from "../../src/protocol/targets.ts";
import type { Point } from "../../src/schema/actions.ts";
import { hintOf } from "../controls/field-names.ts";
import { controlAround } from "../controls/kinds.ts";
import { labelsOf, nameOf } from "../controls/names.ts";
import { BUTTON, PRESSABLE, TEXT_FIELD } from "../controls/selectors.ts";
import { isDrawn, isOperable } from "../controls/visibility.ts";
import { textOf } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { DIALOG } from "../inspect/place.ts";
import { shared } from "../shared/modules.ts";
import { blankSpotNear } from "./blank.ts";
import { isDialog, resolve } from "./locate.ts";
import { reach } from "./reach.ts";
import { valueIn } from "./values.ts";

const MENU = "[role=menu], [role=listbox]";
const LONGEST_WORDS = 600;
/** A box with more buttons than this is a part of the application, where "Close" may be a deed. */
const MOST_BUTTONS = 8;
const BACKDROP_SHARE = 0.9;

/** The dialog in the target's way. `around` has its words, and `point` is on the control that only closes it, if any. */
export function findDialog(query: Query): Found | undefined {
  const target = targetOf(query);
  const cover = coverOf(target);
  const isApart = (box: Element): boolean => !ancestry(target ?? null).includes(box) && !!textOf(box, 1);
  const over = ancestry(cover).filter(isApart);
  const declared = everywhere(DIALOG).filter((box) => isDrawn(box) && isApart(box));
  const isBehindBackdrop = !cover || cover.matches("html, body") || fillsView(cover);
  // Without its target, nothing tells a floating box from the application itself, so only a declared dialog counts.
  const floating = target && ancestry(isBehindBackdrop ? coverOf() : cover).filter(isApart);
  const dialog =
    over.find((box) => box.matches(DIALOG)) ??
    (isBehindBackdrop ? declared.at(-1) : undefined) ??
    floating?.findLast((box) => (isDialog(box) || isFixed(box)) && !box.querySelector(MENU) && !!wayOutOf(box));
  if (!dialog) return undefined;
  const exit = wayOutOf(dialog);
  const { point, control } = exit ? reach(exit) : { point: undefined, control: dialog };
  return foundAt(control, point, textOf(dialog, LONGEST_WORDS));
}

/** A spot where a click closes the menu that covers the target, and does nothing else. */
export function findBlankSpot(query: Query): Found | undefined {
  const target = targetOf(query);
  if (!target) return undefined;
  const corner = { x: 2, y: innerHeight - 2 };
  const sheet = shared.elementAt(corner);
  // Some menus spread an empty sheet over the page, to hear of the click that closes them.
  const isMenuSheet = !!sheet && !sheet.childNodes.length && fillsView(sheet) && everywhere(MENU).some(isDrawn);
  const point = isMenuSheet ? corner : blankSpotNear(target, isDialog);
  const hit = point && shared.elementAt(point);
  return hit ? foundAt(controlAround(hit), point) : undefined;
}

function targetOf({ target }: Query): Element | undefined {
  return resolve(target, false)[0] ?? resolve(target, true)[0];
}

/** What is on top at the target's middle, or else at the middle of the view. */
function coverOf(target?: Element): Element | null {
  target?.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  return shared.elementAt({ x: x + width / 2, y: y + height / 2 });
}

const isFixed = (box: Element): boolean => getComputedStyle(box).position === "fixed";

function fillsView(box: Element): boolean {
  const { width, height } = box.getBoundingClientRect();
  const floats = /fixed|absolute/.test(getComputedStyle(box).position);
  return floats && width >= innerWidth * BACKDROP_SHARE && height >= innerHeight * BACKDROP_SHARE;
}

/** A dialog that warns, asks a question or holds someone's work has no way out that decides nothing. */
function wayOutOf(dialog: Element): Element | undefined {
  const inside = (selector: string): Element[] =>
    everywhere(selector).filter((each) => isOperable(each) && ancestry(each).includes(dialog));
  const buttons = inside(BUTTON);
  const holdsWork = inside(TEXT_FIELD).some((field) => field.matches("[type=password]") || valueIn(field));
  const asks = dialog.matches("[role=alertdialog]") || buttons.map(nameOf).some(isAnswer);
  if (holdsWork || asks || buttons.length > MOST_BUTTONS) return undefined;
  const controls = inside(`${PRESSABLE}, [class*=close i]:not(:has(${BUTTON}))`);
  const [only, second] = buttons;
  return (
    controls.find((control) => labelsOf(control).some(dismisses)) ??
    controls.find((control) => !nameOf(control) && /close|dismiss/i.test(hintOf(control))) ??
    (only && !second && isAcknowledgement(nameOf(only)) && !textOf(dialog, LONGEST_WORDS).includes("?")
      ? only
      : undefined)
  );
}

function foundAt(control: Element, point: Point | undefined, around = ""): Found {
  const plain = { focused: false, scrolled: false, disabled: false, concealed: false, familiar: true };
  return { ...plain, handle: shared.handleOf(control), point, value: "", around, offers: [] };
}
