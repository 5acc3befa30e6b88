import type { Shared } from "./share.ts";

/** The main script's modules, for a script that is injected after it. `share.ts` says why they are not imported. */
export const shared = (globalThis as { tabhandShared?: Shared }).tabhandShared as Shared;
