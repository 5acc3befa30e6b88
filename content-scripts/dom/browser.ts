import type { I18n, Runtime } from "webextension-polyfill";
import { isOurs } from "./overlay-state.ts";

/** Declares the few extension APIs that content scripts use. The polyfill would slow each injection. */
declare const chrome: {
  runtime: Runtime.Static;
  i18n: I18n.Static;
  dom: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null };
};

export const isFirefox: boolean = __BROWSER__ === "firefox";

export const runtime: Runtime.Static = chrome.runtime;
export const i18n: I18n.Static = chrome.i18n;

/** The shadow root that a page attached, whether open or closed. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  if (!canHostShadow(element) || isOurs(element)) return null;
  if (isFirefox) return (element as { openOrClosedShadowRoot?: ShadowRoot | null }).openOrClosedShadowRoot ?? null;
  return element.shadowRoot ?? (element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null);
}

const SHADOW_HOST = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

// Other elements can only have the browser's own shadow trees, which Firefox would hand out too.
function canHostShadow(element: Element): boolean {
  return SHADOW_HOST.test(element.localName);
}

/** Only Firefox can tell a frame element's id. */
export function frameIdOf(element: Element): number | undefined {
  return isFirefox ? runtime.getFrameId(element) : undefined;
}
