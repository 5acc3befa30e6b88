// A page's values, for reading one by its place.

import type { PageValues } from "../ports/computer.ts";
import type { RunContext } from "./context.ts";
import { mayShow } from "./disclose.ts";

/** Long enough for any page that a person can use. */
const WHOLE_PAGE_MS = 4000;

export async function discloseValues(run: RunContext): Promise<PageValues> {
  return redactValues(run, await run.computer.queries.values((url) => mayShow(run, url), WHOLE_PAGE_MS));
}

export function redactValues({ pageRedactor }: RunContext, page: PageValues): PageValues {
  const isOwnWord = (key: string): boolean => key === "in";
  // The address decides whose page this is, so its site must stay as it is.
  const url = page.url.replace(/(?<=\/\/[^/]*\/).*/s, (path) => pageRedactor.text(path));
  return { ...pageRedactor.data(page, (key) => (isOwnWord(key) ? "spare" : key === "text" ? "text" : "excerpt")), url };
}
