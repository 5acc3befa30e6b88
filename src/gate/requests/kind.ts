import type { SiteRequest } from "../../schema/site-request.ts";

/** A name that is the same for every request that does the same thing, whatever its record and its values. */
export function kindOf({ method, url }: SiteRequest): string {
  const { origin, pathname } = new URL(url);
  return `${method} ${origin}${pathname.replace(/[^/]*\d[^/]*/g, "*")}`;
}
