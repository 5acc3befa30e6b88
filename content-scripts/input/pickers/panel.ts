// A box beside a control, on top of the page. It uses no event listeners, because a modal dialog would make it inert.
import type { Point } from "../../../src/schema/actions.ts";
import { clamp } from "../elements.ts";
import { STYLE } from "./style.ts";

type Act = () => unknown;

const acts = new WeakMap<Element, Act>();

export function box(classes: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement("div");
  element.className = classes;
  element.append(...children);
  return element;
}

/** Makes a cell that runs `act` when it is clicked. With false, the cell can't be clicked. */
export function cell(classes: string, text: string, act: Act | false): HTMLElement {
  const element = box(act ? classes : `${classes} disabled`, text);
  if (act) acts.set(element, act);
  return element;
}

export function grid(columns: number, cells: HTMLElement[]): HTMLElement {
  const element = box("grid", ...cells);
  element.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
  return element;
}

/** The height that a panel can have below and above the control. */
export function roomAround(control: Element): { below: number; above: number } {
  const { top, bottom } = control.getBoundingClientRect();
  return { below: innerHeight - bottom, above: top };
}

function holds(element: Element, { x, y }: Point): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

export class Panel {
  readonly #host = document.createElement("div");
  readonly #frame = box("panel");

  constructor(private readonly control: Element) {
    const style = Object.assign(document.createElement("style"), { textContent: STYLE });
    this.#host.style.cssText = "all: initial !important; display: contents !important";
    this.#host.attachShadow({ mode: "closed" }).append(style, this.#frame);
    this.#frame.popover = "manual";
    document.documentElement.append(this.#host);
    this.#frame.showPopover();
  }

  draw(content: Element): void {
    this.#frame.replaceChildren(content);
    this.place();
  }

  place(): void {
    const anchor = this.control.getBoundingClientRect();
    const { width, height } = this.#frame.getBoundingClientRect();
    const { below, above } = roomAround(this.control);
    const top = height > below && above > below ? anchor.top - height : anchor.bottom;
    this.#frame.style.left = `${clamp(anchor.left, 0, Math.max(0, innerWidth - width))}px`;
    this.#frame.style.top = `${clamp(top, 0, Math.max(0, innerHeight - height))}px`;
  }

  /** A frame's edge cuts off what a browser's own picker would draw beyond it. */
  get isCutOff(): boolean {
    return this.#frame.getBoundingClientRect().height > innerHeight;
  }

  covers(at: Point): boolean {
    return holds(this.#frame, at);
  }

  actAt(at: Point): Act | undefined {
    const found = [...this.#frame.querySelectorAll("div")].find((element) => acts.has(element) && holds(element, at));
    return found && acts.get(found);
  }

  remove(): void {
    this.#host.remove();
  }
}
