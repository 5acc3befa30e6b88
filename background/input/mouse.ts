import { msg } from "../../src/base/message.ts";
import type { ButtonNumber, DragData, Pointer } from "../../src/protocol/input.ts";
import type { ActionOf, Button, Modifier, Point } from "../../src/schema/actions.ts";
import type { Frame } from "../page/frame.ts";
import { innermost, type Placed, type Route, toFrame } from "../page/page.ts";
import type { RunClipboard } from "./clipboard.ts";
import type { InputContext } from "./context.ts";
import { movesAlong } from "./drag-path.ts";
import { clickModifiersFor } from "./platform.ts";
import { chainScroll } from "./scrolling.ts";
import { clearToPress, unlessGone } from "./send.ts";
import { stepHistory } from "./shortcuts.ts";
import { provideStyleSheets } from "./style-sheets.ts";

const BUTTONS: Record<Button, ButtonNumber> = { left: 0, middle: 1, right: 2, back: 3, forward: 4 };

/** A drag ends with this many moves in place, so that the page sees the pointer stop and adds no momentum. */
const RESTING_MOVES = 4;

function pointerIn({ placement }: Placed, top: Point, modifiers: Modifier[]): Pointer {
  return { at: toFrame(top, placement), top, modifiers };
}

/** The mouse across the frames of a page. */
export class Mouse {
  #hovered: Frame[] = [];

  constructor(private readonly clipboard: RunClipboard) {}

  async move({ at, modifiers }: ActionOf<"move">, context: InputContext): Promise<void> {
    await unlessGone(this.#moveTo(at, modifiers, context));
  }

  async click({ at, button, count, ...action }: ActionOf<"click">, context: InputContext): Promise<void> {
    const modifiers = clickModifiersFor(action.modifiers);
    await this.#pressAt(at, context, async (route) => {
      const target = innermost(route);
      const outcome = await target.frame.call("click", {
        ...pointerIn(target, at, modifiers),
        button: BUTTONS[button],
        count,
      });
      this.clipboard.keep(outcome, context);
      if (outcome.unhandled && (button === "back" || button === "forward")) await stepHistory(button, context);
    });
  }

  async scroll({ at, by, modifiers }: ActionOf<"scroll">, context: InputContext): Promise<void> {
    const route = await this.#moveTo(at, [], context);
    const target = innermost(route);
    const outcome = await unlessGone(target.frame.call("wheel", { ...pointerIn(target, at, modifiers), by }));
    if (outcome && (await unlessGone(chainScroll(route, outcome, at))) === false) {
      context.note(msg("noScroll"));
    }
  }

  async drag({ path, modifiers }: ActionOf<"drag">, context: InputContext): Promise<void> {
    const [start, end] = [path[0] as Point, path.at(-1) as Point];
    await this.#pressAt(start, context, async (route) => {
      // The frame that got the press gets the whole drag, also outside its box.
      const source = innermost(route);
      await source.frame.call("dragStart", pointerIn(source, start, modifiers));
      let cargo: DragData | null = null;
      for (const point of [...movesAlong(path), ...Array<Point>(RESTING_MOVES).fill(end)]) {
        context.signal.throwIfAborted();
        cargo = await source.frame.call("dragMove", pointerIn(source, point, modifiers));
      }
      const effect = cargo ? await dropElsewhere(cargo, source, end, modifiers, context) : undefined;
      await source.frame.call("dragEnd", { ...pointerIn(source, end, modifiers), effect });
    });
  }

  async hold({ at, modifiers }: ActionOf<"click">, context: InputContext): Promise<void> {
    await this.#pressAt(at, context, (route) => {
      const target = innermost(route);
      return target.frame.call("holdButton", pointerIn(target, at, clickModifiersFor(modifiers)));
    });
  }

  /** Goes on with a press that `hold` began. */
  async dragOn({ path, held, ...action }: ActionOf<"drag">, context: InputContext): Promise<void> {
    const [start, end] = [path[0] as Point, path.at(-1) as Point];
    const modifiers = clickModifiersFor(action.modifiers);
    const route = await context.page.routeTo(start);
    await clearToPress(route, context);
    const source = innermost(route);
    const from = await source.frame.call("takeUpButton", { last: held === "released" });
    if (!from) return context.note(msg("notDragged"));
    let cargo: DragData | null = null;
    for (const point of movesAlong([from, end])) {
      context.signal.throwIfAborted();
      cargo = await source.frame.call("dragMove", pointerIn(source, point, modifiers));
    }
    if (held === "kept") return;
    const effect = cargo ? await dropElsewhere(cargo, source, end, modifiers, context) : undefined;
    await unlessGone(source.frame.call("dragEnd", { ...pointerIn(source, end, modifiers), effect }));
  }

  async #pressAt(at: Point, context: InputContext, press: (route: Route) => Promise<void>): Promise<void> {
    const route = await unlessGone(this.#moveTo(at, [], context));
    if (!route) return context.note(msg("notPressed"));
    await clearToPress(route, context);
    const pressing = async (): Promise<void> => {
      for (const { frame, placement } of route.slice(0, -1)) await frame.call("focusFrameAt", toFrame(at, placement));
      await press(route);
    };
    await unlessGone(pressing());
  }

  /** Moves the pointer and finds the route in one pass, because each frame's reply names the next frame. */
  async #moveTo(at: Point, modifiers: Modifier[], { page, signal }: InputContext): Promise<Route> {
    const route: Route = [await page.top()];
    for (;;) {
      signal.throwIfAborted();
      const placed = innermost(route);
      const { hop, unreadSheets } = await placed.frame.call("mouseMove", pointerIn(placed, at, modifiers));
      if (unreadSheets.length) await provideStyleSheets(placed.frame, unreadSheets, signal);
      if (!hop) break;
      route.push(await page.enter(placed, hop));
    }
    const frames = route.map(({ frame }) => frame);
    // Not awaited: a frame that was left behind, perhaps in another tab, must not hold up this one.
    for (const frame of this.#hovered) if (!frames.includes(frame)) frame.call("mouseLeave").catch(() => {});
    this.#hovered = frames;
    return route;
  }
}

/** Drops into another frame, and returns the drop effect. Browsers allow that only between frames of one origin. */
async function dropElsewhere(
  cargo: DragData,
  source: Placed,
  at: Point,
  modifiers: Modifier[],
  context: InputContext,
): Promise<string | undefined> {
  const target = innermost(await context.page.routeTo(at));
  if (target.frame === source.frame) return undefined;
  if (target.frame.origin === source.frame.origin && source.frame.origin !== "null") {
    return target.frame.call("drop", { ...pointerIn(target, at, modifiers), cargo });
  }
  context.note(msg("notDropped"));
  return "none";
}
