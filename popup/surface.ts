import { signal } from "@preact/signals";

export type Surface = "toolbar" | "side" | "tab" | "page";

export const surface = (): Surface => document.documentElement.dataset.surface as Surface;

/** The in-page popup is a frame inside a site's page, and has few of the extension's APIs. */
export const isInPage = (): boolean => surface() === "page";

/**
 * True while the browser confirms that nothing covers, fades or distorts the in-page popup. Firefox can't confirm it.
 */
export const verifiedVisible = signal(false);
