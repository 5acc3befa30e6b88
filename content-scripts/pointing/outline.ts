import { overlay } from "../dom/overlay-state.ts";
import { createHost, part, raise } from "../overlay/host.ts";

const STYLE = `.outline { all: initial; position: fixed; box-sizing: border-box; border: 2px solid #6a63f6;
    border-radius: 4px; background: #6a63f622; box-shadow: 0 0 0 1px #fff; pointer-events: none }`;
const MARGIN = 3;

/** Gives a function that draws a box around an element, or without one takes the box away. */
export function createOutline(signal: AbortSignal): (element?: Element) => void {
  const outline = part("outline");
  const host = createHost(STYLE, outline);
  overlay.bars ??= new Set();
  overlay.bars.add(host);
  signal.addEventListener("abort", () => {
    host.remove();
    overlay.bars?.delete(host);
  });
  return (element) => {
    if (!element || signal.aborted || !(document.documentElement instanceof HTMLElement)) return host.remove();
    const { x, y, width, height } = element.getBoundingClientRect();
    const size = `width: ${width + 2 * MARGIN}px; height: ${height + 2 * MARGIN}px`;
    outline.style.cssText = `left: ${x - MARGIN}px; top: ${y - MARGIN}px; ${size}`;
    if (host.isConnected) return;
    document.documentElement.append(host);
    raise(outline);
  };
}
