import type { knownRoots } from "./roots.ts";

/** The elements that match, in the document and in every shadow root. */
export function everywhere(selector: string): Element[] {
  // Only the main script's copy of `roots.ts` is kept up to date, and this may run in another bundle.
  const { tabhandShared } = globalThis as { tabhandShared?: { knownRoots: typeof knownRoots } };
  return (tabhandShared?.knownRoots() ?? [document]).flatMap((root) => [...root.querySelectorAll(selector)]);
}
