import { routeOf } from "../../../../src/protocol/request-port.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";

type Target = Pick<SiteRequest, "method" | "url">;

/** Says that a request has been judged already, and will show up in `webRequest`. */
export interface Pass extends Target {
  /** Called with the id that `webRequest` gave it, and in Firefox again if a service worker passes it on. */
  onSeen(requestId: string): void;
}

/** The requests that a tab's documents have let go, and that the browser has yet to report. */
export class Passes {
  readonly #passes = new Set<Pass>();

  get isEmpty(): boolean {
    return this.#passes.size === 0;
  }

  add(pass: Pass): void {
    this.#passes.add(pass);
  }

  /** Says whether the pass was still unused. */
  cancel(pass: Pass): boolean {
    return this.#passes.delete(pass);
  }

  /** The query may differ, because a page's wrapper can add to it and a form has the page's own encoding. */
  take(seen: Target): Pass | undefined {
    const alike = [...this.#passes].filter((pass) => routeOf(pass) === routeOf(seen));
    const pass = alike.find(({ url }) => url === seen.url) ?? alike[0];
    if (pass) this.#passes.delete(pass);
    return pass;
  }
}
