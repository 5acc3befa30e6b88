import type { knownRoots } from "./roots.ts";

/** The elements that match, in the document and in every shadow root. */
export function everywhere(selector: string): Element[] {
  // Only the main script's copy of `roots.ts` is kept up to date, and this may run in another bundle.
  const { tabhandShared } = globalThis as { tabhandShared?: { knownRoots: typeof knownRoots } };
  const roots = tabhandShared?.knownRoots() ?? [document];
  // Spreading a long list goes through its iterator, which is several times slower in Firefox's content scripts.
  return roots.flatMap((root) => Array.prototype.slice.call(root.querySelectorAll(selector)));
}
