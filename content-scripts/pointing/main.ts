// Lets the user point at something in the page. Their click picks it, and never reaches the page.
import type { Runtime } from "webextension-polyfill";
import { POINTING_PORT } from "../../src/protocol/hand-ports.ts";
import type { FromPointing, ToPointing } from "../../src/protocol/pointing.ts";
import type { Point } from "../../src/schema/actions.ts";
import { i18n, runtime } from "../dom/browser.ts";
import { isFrameElement } from "../dom/frames.ts";
import { Bar, keepFromPage, PRESS_EVENTS } from "../overlay/bar.ts";
import { shared } from "../shared/modules.ts";
import { createOutline } from "./outline.ts";
import { type Candidate, PICKERS } from "./pickers.ts";

const OTHER_EVENTS = ["pointermove", "pointerover", "pointerout", "scroll", "keydown", "contextmenu", "dragstart"];

class Pointer {
  readonly #bar?: Bar;
  readonly #outline: (element?: Element) => void;
  #request?: ToPointing;
  #at?: Point;

  constructor(
    private readonly send: (message: FromPointing) => void,
    private readonly signal: AbortSignal,
  ) {
    this.#bar = window === window.top ? new Bar(signal) : undefined;
    this.#outline = createOutline(signal);
    for (const type of [...PRESS_EVENTS, ...OTHER_EVENTS])
      window.addEventListener(type, (event) => event.isTrusted && this.#hear(event), { capture: true, signal });
  }

  begin(request: ToPointing): void {
    this.#request = request;
    this.#outline();
    this.#showBar(i18n.getMessage("hand_escape"));
  }

  #showBar(hint: string): void {
    const { mode, instruction, browsing } = this.#request as ToPointing;
    this.#bar?.show({
      title: browsing ? i18n.getMessage("hand_browsing") : instruction || i18n.getMessage(`hand_point_${mode}`),
      lines: browsing ? [] : [hint],
      buttons: [
        {
          label: i18n.getMessage(browsing ? "hand_pointNow" : "hand_browse"),
          primary: browsing,
          press: () => this.send({ type: "browse", browsing: !browsing }),
        },
        { label: i18n.getMessage("common_cancel"), press: () => this.send({ type: "cancel" }) },
      ],
    });
  }

  #hear(event: Event): void {
    const isBars = this.#bar?.takes(event) && event.type !== "keydown";
    if (isBars || !this.#request || this.#request.browsing) this.#hover(undefined);
    else if (event instanceof KeyboardEvent) this.#onKey(event);
    else if (!(event instanceof MouseEvent)) this.#hover(this.#at);
    else if (/^pointer(move|over|out)$/.test(event.type)) this.#onMove(event);
    else this.#onPress(event);
  }

  #onMove({ type, relatedTarget, clientX: x, clientY: y }: MouseEvent): void {
    if (type === "pointerover" && isFrameElement(shared.elementAt({ x, y }))) this.send({ type: "frame" });
    this.#hover(type === "pointerout" && !relatedTarget ? undefined : { x, y });
  }

  #onPress(event: MouseEvent): void {
    const { type, clientX: x, clientY: y } = event;
    keepFromPage(event);
    // A disabled control gets no click. The timer lets the rest of the press be kept from the page first.
    if (type === "pointerup" && event.button === 0) setTimeout(() => this.#pick({ x, y }));
  }

  /** Enter picks what has the focus, so that pointing needs no mouse. */
  #onKey(event: KeyboardEvent): void {
    const focus = shared.activationOf({ type: "keyup", key: event.key }).control;
    const picks = event.key === "Enter" && !this.#bar?.takes(event);
    if (event.key !== "Escape" && !picks) return;
    keepFromPage(event);
    const { x, y, width, height } = focus.getBoundingClientRect();
    if (picks) this.#pick({ x: x + width / 2, y: y + height / 2 });
    else this.send({ type: "cancel" });
  }

  #candidateAt(at?: Point): Candidate | undefined {
    const hit = at && shared.elementAt(at);
    if (!at || !hit || isFrameElement(hit) || !this.#request) return undefined;
    return PICKERS[this.#request.mode](hit, at, this.signal);
  }

  #hover(at?: Point): void {
    this.#at = at;
    this.#outline(this.#candidateAt(at)?.element);
  }

  #pick(at: Point): void {
    if (this.signal.aborted) return;
    const picked = this.#candidateAt(at)?.describe();
    if (picked) this.send({ type: "picked", picked, url: location.href });
    else this.#showBar(i18n.getMessage("hand_missed"));
  }
}

let current: AbortController | undefined;

function accept(port: Runtime.Port): void {
  if (port.name !== POINTING_PORT || port.sender?.id !== runtime.id || port.sender.tab) return;
  current?.abort();
  const pointing = new AbortController();
  current = pointing;
  const pointer = new Pointer((message) => pointing.signal.aborted || port.postMessage(message), pointing.signal);
  port.onMessage.addListener((request) => pointing.signal.aborted || pointer.begin(request as ToPointing));
  port.onDisconnect.addListener(() => pointing.abort());
  // A page in the back-forward cache keeps no port, and is not told so.
  window.addEventListener("pagehide", ({ isTrusted }) => isTrusted && pointing.abort(), { signal: pointing.signal });
}

// Only the first copy serves the document. A copy that arrives just after a navigation finds no main script to join.
const world = globalThis as { tabhandPoints?: true };
if (shared && !world.tabhandPoints) {
  world.tabhandPoints = true;
  runtime.onConnect.addListener(accept);
}
