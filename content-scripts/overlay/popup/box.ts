import type { FromBox, Mounting, ToBox } from "../../../src/protocol/in-page.ts";
import { i18n, runtime } from "../../dom/browser.ts";
import { overlay, type PopupBox } from "../../dom/overlay-state.ts";
import { focusedElement } from "../../dom/tree.ts";
import { createHost, part } from "../host.ts";
import { makeMovable } from "./grip.ts";
import { STYLE } from "./style.ts";
import { TopLayerKeeper } from "./top-layer-keeper.ts";

const TENDING_MS = 250;

/** The frame of the in-page popup. It holds no control that matters: those are inside, where the page can't reach. */
export class InPagePopupBox implements PopupBox {
  readonly host: HTMLElement;
  readonly #box = part("box");
  readonly #frame = document.createElement("iframe");
  readonly #opener = focusedElement() as HTMLElement | null;
  readonly #closed = new AbortController();
  #port?: MessagePort;
  #loaded = false;

  constructor(private readonly mounting: Mounting) {
    const { signal } = this.#closed;
    const grip = Object.assign(part("grip", "button"), { title: i18n.getMessage("page_move") });
    Object.assign(this.#frame, { src: mounting.url, title: i18n.getMessage("app_name") });
    // Moving the frame in the document reloads it, so it is greeted at every load.
    this.#frame.addEventListener("load", ({ isTrusted }) => isTrusted && this.#greet());
    this.#box.append(grip, this.#frame);
    this.host = createHost(STYLE, this.#box);
    makeMovable(this.#box, grip, mounting.corner, (corner) => this.#port?.postMessage(corner satisfies FromBox));
    this.redraw();

    const keeper = new TopLayerKeeper(this.host, this.#box, signal);
    // An update of the extension leaves this script behind without a runtime.
    const timer = setInterval(() => (runtime.id ? keeper.tend() : this.close()), TENDING_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    window.addEventListener("pagehide", ({ isTrusted }) => isTrusted && this.close(), { signal });
  }

  redraw(): void {
    this.#box.classList.toggle("hidden", !!overlay.hidden || !this.#loaded);
  }

  giveBackFocus(): void {
    if (document.activeElement !== this.host) return;
    this.#opener?.focus({ preventScroll: true });
    if (document.activeElement !== this.host) return;
    ((this.#box.getRootNode() as ShadowRoot).activeElement as HTMLElement | null)?.blur();
    window.focus();
  }

  lookPast<Result>(test: () => Result): Result {
    this.#box.classList.add("past");
    try {
      return test();
    } finally {
      this.#box.classList.remove("past");
    }
  }

  close(): void {
    this.giveBackFocus();
    this.#closed.abort();
    this.host.remove();
    overlay.popup = undefined;
  }

  #greet(): void {
    const { token, origin, focus } = this.mounting;
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<ToBox>) => {
      if (data === "give-back-focus") return this.giveBackFocus();
      this.#frame.style.height = `${data.height}px`;
      this.#loaded = true;
      this.redraw();
    };
    if (focus && !this.#loaded) this.#frame.focus();
    this.#frame.contentWindow?.postMessage({ token, focus: focus && !this.#loaded }, origin, [port2]);
  }
}
