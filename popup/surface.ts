import { signal } from "@preact/signals";

export type Surface = "toolbar" | "side" | "tab" | "page";

export const surface = (): Surface => document.documentElement.dataset.surface as Surface;

/** In a frame of a site's, with few of the extension's rights and APIs. */
export const isInPage = (): boolean => surface() === "page";

/** The browser vouches that nothing covers, fades or distorts the in-page popup. Firefox never does. */
export const vouched = signal(false);
