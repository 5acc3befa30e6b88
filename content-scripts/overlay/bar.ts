// The bar that tells the user what Tabhand wants of them in a page, or that it is recording.
import { i18n } from "../dom/browser.ts";
import { overlay } from "../dom/overlay-state.ts";
import { createHost, part, raise } from "./host.ts";

export interface BarButton {
  label: string;
  /** What a button that shows a symbol is called. */
  name?: string;
  primary?: boolean;
  press(): void;
}

export interface BarContent {
  title: string;
  /** Shown under the title, oldest first. */
  lines?: string[];
  /** Adds a red dot, and a red frame around the page. */
  recording?: boolean;
  /** It is only a notice, and the pointer goes through it. */
  passive?: boolean;
  buttons: BarButton[];
}

const STYLE = `.layer { all: initial; position: fixed; top: 0; left: 0; pointer-events: none }
  .layer > * { position: fixed; box-sizing: border-box }
  .frame { inset: 0; border: 3px solid #e5383b }
  .bar { inset: auto 0 16px; margin: auto; width: max-content; max-width: calc(100vw - 24px); height: max-content;
    display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 8px 8px 8px 14px; direction: ltr;
    border: 1px solid #ffffff55; border-radius: 14px; background: #1c1b29; box-shadow: 0 4px 16px #0005; color: #fff;
    font: 13px/18px system-ui, sans-serif; pointer-events: auto; user-select: none }
  .bar.passive { padding-right: 6px; pointer-events: none }
  .bar.up { inset: 16px 0 auto }
  .dot { width: 10px; height: 10px; margin-right: 4px; border-radius: 50%; background: #ff5a5f }
  .words { max-width: min(460px, 100vw - 70px); margin-right: 8px }
  .dot + .words { width: 270px }
  .title { font-weight: 600 }
  .line { overflow: hidden; color: #d0cfe0; white-space: nowrap; text-overflow: ellipsis }
  button { padding: 7px 10px; border: 0; border-radius: 8px; background: #38364d; color: inherit; font: inherit;
    font-weight: 500; cursor: pointer }
  button:hover { background: #4a4864 }
  button.primary { background: #5a52e8 }
  button:focus-visible { outline: 2px solid #fff }
  @media print { .layer { display: none } }`;

/** The events that make up a press of the pointer. */
export const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "auxclick"];

export function keepFromPage(event: Event): void {
  event.stopImmediatePropagation();
  // A cancelled `pointerdown` has no `mousedown`, and it takes the latter to keep the focus from moving.
  if (event.type !== "pointerdown") event.preventDefault();
}

export class Bar {
  readonly #layer = part("layer");
  readonly #box = Object.assign(part("bar"), { role: "toolbar", ariaLabel: i18n.getMessage("app_name") });
  readonly #words = Object.assign(part("words"), { role: "status" });
  readonly #host = createHost(STYLE, this.#layer);
  #buttons = new Map<HTMLElement, BarButton>();
  /** The latest press began on the bar, which may have changed since. */
  #pressed = false;

  constructor(
    signal: AbortSignal,
    private readonly onMove?: (up: boolean) => void,
  ) {
    overlay.bars ??= new Set();
    overlay.bars.add(this.#host);
    signal.addEventListener("abort", () => {
      this.hide();
      overlay.bars?.delete(this.#host);
    });
  }

  get isShown(): boolean {
    return this.#host.isConnected;
  }

  set up(up: boolean) {
    this.#box.classList.toggle("up", up);
  }

  show({ title, lines = [], recording, passive, buttons }: BarContent): void {
    const text = (className: string, textContent: string): Node => Object.assign(part(className), { textContent });
    this.#words.replaceChildren(text("title", title), ...lines.map((line) => text("line", line)));
    const move = { label: "⇅", name: i18n.getMessage("hand_move"), press: () => this.#move() };
    this.#buttons = new Map((passive ? [] : [...buttons, move]).map((button) => [this.#buttonFor(button), button]));
    this.#box.classList.toggle("passive", !!passive);
    this.#box.replaceChildren(...(recording ? [part("dot")] : []), this.#words, ...this.#buttons.keys());
    this.#layer.replaceChildren(...(recording ? [part("frame")] : []), this.#box);
    this.keepOnTop();
  }

  hide(): void {
    this.#layer.replaceChildren();
    this.#host.remove();
  }

  /** Puts the bar back if the page has removed it, or has opened a dialog over it. */
  keepOnTop(): void {
    if (!this.#box.parentNode || !(document.documentElement instanceof HTMLElement)) return;
    if (!this.#host.isConnected) document.documentElement.append(this.#host);
    raise(this.#layer);
  }

  /**
   * Handles a real event if it belongs to the bar, keeps it from the page, and says whether it did. It tests by position,
   * because no event reaches the bar while the page shows a modal dialog.
   */
  takes(event: Event): boolean {
    if (!event.isTrusted || this.#box.classList.contains("passive")) return false;
    // Keys and assistive technology press a button with no pointer, and its own listener hears that.
    if (!(event instanceof MouseEvent) || (event.type === "click" && !event.detail)) return event.target === this.#host;
    if (!PRESS_EVENTS.includes(event.type)) return isOver(this.#box, event);
    if (event.type === "pointerdown") this.#pressed = isOver(this.#box, event);
    if (!this.#pressed) return false;
    keepFromPage(event);
    // The bar may be drawn anew between a press and its release, which then make no click.
    if (event.type === "pointerup" && event.button === 0) {
      const button = [...this.#buttons].find(([element]) => isOver(element, event))?.[1];
      // The rest of the click must be kept from the page before the press ends the listening.
      setTimeout(() => button?.press());
    }
    return true;
  }

  #buttonFor({ label, name, primary, press }: BarButton): HTMLElement {
    const button = Object.assign(part(primary ? "primary" : "", "button"), { textContent: label });
    if (name) button.title = button.ariaLabel = name;
    button.addEventListener("click", ({ isTrusted }) => isTrusted && press());
    return button;
  }

  #move(): void {
    const up = this.#box.classList.toggle("up");
    this.onMove?.(up);
  }
}

function isOver(element: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const box = element.getBoundingClientRect();
  return x > box.left && x < box.right && y > box.top && y < box.bottom;
}
