// Whether the control under a point is the one that an earlier layout had there.
import type { Point } from "../../src/schema/actions.ts";
import { controlAround, kindOf } from "../controls/kinds.ts";
import { isVisible } from "../controls/visibility.ts";
import { ancestry, flatParent } from "../dom/tree.ts";
import { holds, type Item, Layout, lineageOf, textsIn } from "./layout.ts";
import { isSameControl, isSameRow } from "./likeness.ts";

/** An animation moves on a little between the snapshot and the image. */
const SLACK_PX = 4;
/** What holds more elements than this is a part of the page, and no control or row. */
const LARGEST_ROW = 80;
const LARGEST_LIST = 2000;
const MAX_CLIMB = 6;
const PRESSABLE = "a[href], button, input, select, textarea, summary, [role=button], [role=link], [role=menuitem]";

/** One spot of the screen, in the document's own pixels then and now. They differ where its frame has moved. */
export interface Spot {
  before: Point;
  now: Point;
}

/** The control around the element that a press hits, or else the nearest element that a layout would record. */
export function targetAround(hit: Element, layout: Layout): Element | undefined {
  const [chain, control] = [ancestry(hit), controlAround(hit)];
  const isRecorded = (element: Element): boolean =>
    layout.covers(element.getBoundingClientRect()) && getComputedStyle(element).display !== "none";
  const isOrnament = (element: Element): boolean =>
    layout.items.has(element) && element.getAnimations().length > 0 && !element.textContent && !isControl(element);
  const around = chain.slice(Math.max(chain.indexOf(control), 0));
  return around.find((element) => isRecorded(element) && !isOrnament(element));
}

export function wasAt(target: Element, spot: Spot, layout: Layout): boolean {
  const box = target.getBoundingClientRect();
  // A press can hit an element outside its box, on a pseudo-element.
  const liesThere = (item: Item): boolean =>
    holds(item.box, spot.before, SLACK_PX) || (!holds(box, spot.now) && isUnmoved(item.box, box, spot));
  const known = layout.items.get(target);
  // A page that draws itself anew replaces its elements with equal ones.
  const candidates = known
    ? [known]
    : [...layout.items.values()].filter((item) => liesThere(item) && isReplacedBy(item, target));
  return candidates.some(
    (item) =>
      liesThere(item) &&
      (item.visible || !isVisible(target)) &&
      readsAlike(item, target, layout) &&
      !wasCovered(item, target, spot, layout),
  );
}

export function isReplacedBy({ element, box }: Item, target: Element): boolean {
  if (element.isConnected || element.localName !== target.localName) return false;
  const { width, height } = target.getBoundingClientRect();
  const isNear = (a: number, b: number): boolean => Math.max(a, b) <= 2 * Math.min(a, b) + SLACK_PX;
  return isNear(box.width, width) && isNear(box.height, height);
}

/** Compares the control's own texts, and then those of the rows that it lies in. */
export function readsAlike(item: Item, target: Element, layout: Layout): boolean {
  const isNamed = item.size <= LARGEST_ROW && !(target as HTMLElement).isContentEditable && isControl(target);
  if (isNamed && !isSameControl(textsIn(item), textsNow(target))) return false;
  // An item's lineage leaves out the elements whose own box is out of view.
  const chain = ancestry(target).filter((element) => layout.covers(element.getBoundingClientRect()));
  return lineageOf(item)
    .slice(0, MAX_CLIMB)
    .every((row, depth) => row.size > LARGEST_ROW || !chain[depth] || isStillRow(row, chain[depth]));
}

function isStillRow(row: Item, element: Element): boolean {
  const twins = row.parent?.children.filter((other) => other !== row && areTwins(other.element, row.element)) ?? [];
  if (!twins.length) return true;
  const [before, now] = [textsIn(row), textsNow(element)];
  if (before.join() === now.join()) return true;
  const list = flatParent(element) ?? element;
  const rows = new Layout(list).walk(LARGEST_LIST).items.get(list)?.children ?? [];
  const others = rows.filter((other) => other.element !== element && areTwins(other.element, element));
  return isSameRow({ texts: before, others: twins.map(textsIn) }, { texts: now, others: others.map(textsIn) });
}

/** The rows of a list are built alike, and the cells of one row are no list. */
function areTwins(one: Element, other: Element): boolean {
  const shapeOf = ({ localName, firstElementChild }: Element): string => `${localName} ${firstElementChild?.localName}`;
  return shapeOf(one) === shapeOf(other) && !one.matches("td, th, span, p, [role=cell], [role=gridcell]");
}

function textsNow(element: Element): string[] {
  const item = new Layout(element).walk(LARGEST_ROW * 4).items.get(element);
  return item ? textsIn(item) : [];
}

/** Whether the model saw something else in front, such as a dialog or a button, which has left the spot since. */
function wasCovered(item: Item, target: Element, spot: Spot, layout: Layout): boolean {
  const own = lineageOf(item);
  for (const other of layout.items.values()) {
    if (!other.visible || !other.takesPointer || !holds(other.box, spot.before) || own.includes(other)) continue;
    const { element } = other;
    if (isVisible(element) && holds(element.getBoundingClientRect(), spot.now)) continue;
    const lineage = lineageOf(other);
    if (isClipped(lineage, spot.before) || (lineage.includes(item) && isControl(target))) continue;
    const above = levelOf(lineage, own) - levelOf(own, lineage);
    if (element.matches(PRESSABLE) ? above >= 0 : above > 0 && textsIn(other).length > 0) return true;
  }
  return false;
}

function isClipped(lineage: Item[], point: Point): boolean {
  const fixed = lineage.findIndex(({ position }) => position === "fixed");
  return lineage.slice(0, fixed < 0 ? undefined : fixed + 1).some(({ clips, box }) => clips && !holds(box, point));
}

/** Roughly how high CSS stacks a branch, from where it parts from the other. */
function levelOf(lineage: Item[], other: Item[]): number {
  const placed = lineage.filter((item) => !other.includes(item) && item.position !== "static");
  const stacked = placed.findLast(({ zIndex }) => zIndex !== "auto");
  if (placed.some(({ element }) => element.matches("dialog, [popover]"))) return Number.MAX_SAFE_INTEGER;
  if (stacked) return Number(stacked.zIndex);
  return placed.some(({ position }) => position === "fixed") ? 0.5 : placed.length ? 0.25 : 0;
}

function isUnmoved(before: DOMRect, now: DOMRect, spot: Spot): boolean {
  const [x, y] = [now.x - spot.now.x + spot.before.x, now.y - spot.now.y + spot.before.y];
  return Math.hypot(x - before.x, y - before.y) <= SLACK_PX;
}

function isControl(element: Element): boolean {
  const kind = kindOf(element);
  return kind === "item" ? getComputedStyle(element).cursor === "pointer" : kind !== "text";
}
