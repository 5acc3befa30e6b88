import { sleep } from "../../src/base/async.ts";
import type { Placement } from "../../src/protocol/frames.ts";
import type { Comparison, Difference } from "../../src/protocol/snapshot.ts";
import type { Point } from "../../src/schema/actions.ts";
import { isOurs } from "../dom/overlay-state.ts";
import { nextTask } from "../dom/timing.ts";
import { elementAt, focusedElement } from "../dom/tree.ts";
import { pickerAt } from "../input/pickers/picker.ts";
import { isReplacedBy, readsAlike, targetAround, wasAt } from "./compare.ts";
import { holds, Layout } from "./layout.ts";

/** How many elements are recorded in one task, which takes two or three milliseconds. */
const SLICE = 300;
/** What remains of a large page is recorded once the screenshot is on its way to the model. */
const REMAINDER_AFTER_MS = 100;

/** Records what is in view, or as much of it as one task allows. */
export const beginLayout = (): Layout => new Layout(document.documentElement).walk(SLICE);

/** The document as a screenshot showed it. It is kept while the run is detached from the page. */
export class Snapshot {
  readonly #layout: Layout;
  readonly #address = addressNow();
  readonly #scroll = scrollNow();
  readonly #focus = knownFocus();
  /** Elements that the model never saw, found before the turn's first input at the points of its later presses. */
  #unseen = new WeakSet<Element>();
  #unseenFocus?: Element | null;
  #recording = true;

  constructor(
    private readonly placement: Placement,
    layout: Layout,
  ) {
    this.#layout = layout;
    if (!this.#layout.complete) void this.#recordRemainder();
  }

  stopRecording(): void {
    this.#recording = false;
  }

  compare({ placement, touched, points, keys, ahead }: Comparison): Difference | null {
    if (touched) return this.#compareWithNoted(placement, points, keys);
    if (isAnotherAddress(this.#address, addressNow())) return "address";
    if (points.some((point) => this.#unseenAt(point, placement))) return "control";
    const focusMoved = !points.length && !this.#hasSameFocus();
    if (keys && focusMoved) return "focus";
    this.#unseenFocus = focusMoved ? focusedElement() : undefined;
    this.#unseen = new WeakSet(ahead.flatMap((point) => this.#unseenAt(point, placement) ?? []));
    return null;
  }

  #compareWithNoted(placement: Placement, points: Point[], keys: boolean): Difference | null {
    if (keys) return this.#unseenFocus === focusedElement() ? "focus" : null;
    // A press sets the focus itself.
    if (points.length) this.#unseenFocus = undefined;
    const targets = points.map((point) => this.#targetAt(toLocal(point, placement)));
    return targets.some((target) => target && this.#unseen.has(target)) ? "control" : null;
  }

  #unseenAt(point: Point, placement: Placement): Element | undefined {
    const spot = { before: toLocal(point, this.placement), now: toLocal(point, placement) };
    const target = this.#targetAt(spot.now);
    if (!target) return undefined;
    if (this.#layout.complete) return wasAt(target, spot, this.#layout) ? undefined : target;
    // The answer came within moments of the screenshot of a large page, of which only a part is recorded.
    const box = this.#layout.items.get(target)?.box;
    const moved = box && !holds(box, spot.before) && holds(target.getBoundingClientRect(), spot.now);
    return (box ? moved : this.#scroll !== scrollNow()) ? target : undefined;
  }

  /** Our own pickers open and close only on input, so they need no check. */
  #targetAt(point: Point): Element | undefined {
    const hit = pickerAt(point) ? null : elementAt(point);
    return hit ? targetAround(hit, this.#layout) : undefined;
  }

  #hasSameFocus(): boolean {
    const focus = focusedElement();
    if (!this.#focus || !focus || isOurs(focus)) return true;
    const item = this.#layout.complete ? this.#layout.items.get(this.#focus) : undefined;
    if (!item)
      return (
        focus === this.#focus || (!this.#focus.isConnected && focus.cloneNode().isEqualNode(this.#focus.cloneNode()))
      );
    if (focus !== this.#focus && !isReplacedBy(item, focus)) return false;
    return !this.#layout.covers(focus.getBoundingClientRect()) || readsAlike(item, focus, this.#layout);
  }

  async #recordRemainder(): Promise<void> {
    await sleep(REMAINDER_AFTER_MS);
    while (this.#recording && this.#scroll === scrollNow() && !this.#layout.walk(SLICE).complete) await nextTask();
  }
}

interface Address {
  href: string;
  pathname: string;
  /** Changes with a step through the tab's history, and not when a page rewrites its own address. */
  entry: string;
}

let traversals = 0;
const countTraversal = (): void => void traversals++;

function addressNow(): Address {
  const { navigation } = window as { navigation?: { currentEntry?: { key: string } | null } };
  const key = navigation?.currentEntry?.key;
  // Without the Navigation API, a new entry lengthens the history, and Back and Forward fire an event.
  if (!key) window.addEventListener("popstate", countTraversal);
  return { href: location.href, pathname: location.pathname, entry: key ?? `${history.length} ${traversals}` };
}

/** Pages keep a time or a position in their query, which does not make it another page. */
function isAnotherAddress(before: Address, now: Address): boolean {
  return before.href !== now.href && (before.pathname !== now.pathname || before.entry !== now.entry);
}

const scrollNow = (): string => `${scrollX} ${scrollY}`;

/** While our popup has the focus, the page's own is set aside, and a frame reports its body. */
function knownFocus(): Element | null {
  const focus = focusedElement();
  return isOurs(focus) || (window !== window.top && focus === document.body) ? null : focus;
}

function toLocal({ x, y }: Point, { origin, scale }: Placement): Point {
  return { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y };
}
