// A press is reported as the button goes down, since the page may be gone by the time that it comes up. If it turns out
// to be more or less than a click, the report is amended or withdrawn.
import type { ActionOf, Point } from "../../src/schema/actions.ts";
import { controlAround } from "../controls/kinds.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { centreOf, type InputReport, modifiersOf, type Recording, reportOf } from "./inputs.ts";

const BUTTONS = ["left", "middle", "right"] as const;
const DOUBLE_CLICK_MS = 500;
const STILL_PX = 5;
const SHORTEST_DRAG_PX = 15;

interface Press {
  report: InputReport & { action: ActionOf<"click"> };
  control: Element;
  at: number;
  isDown: boolean;
  /** The browser's own dragging has taken the pointer over. */
  drags?: boolean;
}

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The click that a press of the pointer begins, and its control. There is none on a scroll bar or a disabled control. */
export function clickOf(event: MouseEvent): { action: ActionOf<"click">; control: Element } | undefined {
  const [at, button] = [pointOf(event), BUTTONS[event.button]];
  const hit = shared.elementAt(at);
  const control = hit && controlAround(hit);
  if (!button || !control || control.matches(":disabled") || isOnScrollBar(hit, at)) return undefined;
  return { action: { type: "click", at, button, count: 1, modifiers: modifiersOf(event) }, control };
}

export class Presses {
  #last?: Press;
  #selecting?: Press;

  /** `before` is called ahead of each new press. */
  constructor(
    private readonly recording: Recording,
    private readonly before: (control: Element) => void,
  ) {}

  down(event: MouseEvent): void {
    const { action, control } = clickOf(event) ?? {};
    const last = this.#last;
    this.#last = undefined;
    if (!action || !control) return;
    const earlier = last?.report.action;
    const isNear = earlier?.button === action.button && distance(earlier.at, action.at) < STILL_PX;
    if (
      last &&
      isNear &&
      last.control === control &&
      event.timeStamp - last.at < DOUBLE_CLICK_MS &&
      earlier.count < 3
    ) {
      const report = { ...last.report, action: { ...earlier, count: earlier.count + 1 }, amends: true };
      this.#press(report, control, event);
      return;
    }
    this.before(control);
    this.#press({ ...reportOf(action, this.recording.signal), action }, control, event);
  }

  up(event: MouseEvent): void {
    const press = this.#release();
    if (!press) return;
    const { takes, kind, target } = press.report.mark;
    const isSelecting = /^(text|item)$/.test(kind) && getSelection()?.isCollapsed === false;
    if (isSelecting) this.#selecting = press;
    if (distance(press.report.action.at, pointOf(event)) < SHORTEST_DRAG_PX) return;
    const staysOn = ancestry(shared.elementAt(pointOf(event))).includes(press.control);
    const selects = !!takes || getSelection()?.isCollapsed === false;
    const isPressable = kind === "button" || kind === "link" || kind === "opener";
    if (isSelecting) this.copied();
    if (selects || (staysOn && isPressable && target.role !== "slider")) return;
    // The user thought better of it, and let go beside the control.
    if (isPressable && target.role !== "slider") this.#withdraw();
    else this.#drag(press, event);
  }

  /** A press that selected words to copy was no click on them. A double click that is not followed by a copy may be one. */
  copied(): void {
    if (this.#selecting && this.#selecting === this.#last) this.#withdraw();
  }

  startDragging(): void {
    if (this.#last) this.#last.drags = true;
  }

  /** A touch has become a scroll, unless the browser's own dragging has begun. */
  cancel(): void {
    if (!this.#last?.drags && this.#release()) this.#withdraw();
  }

  drop(event: MouseEvent): void {
    const press = this.#release();
    if (press) this.#drag(press, event);
  }

  /** The browser's own dragging has ended. If nothing took the drop, it was no input. */
  endDragging(): void {
    if (this.#release()) this.#withdraw();
  }

  /** The browser's own context menu is none of the page's business. */
  contextMenu(event: Event): void {
    const press = this.#last;
    const isMoot = (): boolean => this.#last === press && press?.report.action.button === "right";
    setTimeout(() => !event.defaultPrevented && isMoot() && this.#withdraw());
  }

  /** Assistive technology and access keys click a control with no pointer. */
  activate(target: Element): void {
    const control = controlAround(target);
    const action: ActionOf<"click"> = { type: "click", at: centreOf(target), button: "left", count: 1, modifiers: [] };
    this.before(control);
    this.recording.send(reportOf(action, this.recording.signal, control));
  }

  #press(report: Press["report"], control: Element, { timeStamp }: Event): void {
    this.#last = { report, control, at: timeStamp, isDown: true };
    this.recording.send(report);
  }

  #release(): Press | undefined {
    const press = this.#last?.isDown ? this.#last : undefined;
    if (press) press.isDown = false;
    return press;
  }

  #drag({ report }: Press, event: MouseEvent): void {
    const { at, modifiers } = report.action;
    this.#last = undefined;
    this.recording.send({ ...report, action: { type: "drag", path: [at, pointOf(event)], modifiers }, amends: true });
  }

  #withdraw(): void {
    this.#last = undefined;
    this.recording.send({ type: "withdrawn" });
  }
}

function isOnScrollBar(hit: Element, { x, y }: Point): boolean {
  if (hit.matches("html")) return x >= hit.clientWidth || y >= hit.clientHeight;
  if (!/auto|scroll/.test(getComputedStyle(hit).overflow) || !hit.clientWidth) return false;
  const box = hit.getBoundingClientRect();
  const [across, down] = [x - box.x - hit.clientLeft, y - box.y - hit.clientTop];
  const scrolls = hit.scrollHeight > hit.clientHeight || hit.scrollWidth > hit.clientWidth;
  return scrolls && (across < 0 || across > hit.clientWidth || down > hit.clientHeight);
}
