import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { UserInput } from "../user-input.ts";
import { addRules } from "./session-rules.ts";

// The browser stops an idle background after 30 s, and the rule must be gone by then.
const LINGER_MS = 25_000;

/**
 * Goes on blocking requests that were never approved after their run has ended, so that a worker's own retry fails too.
 * It ends as soon as the user touches the page.
 */
export function keepBlocking(tabId: number, requests: SiteRequest[]): void {
  if (!requests.length) return;
  const lifetime = new AbortController();
  const user = new UserInput(tabId);
  const end = (): void => {
    lifetime.abort();
    user.onChange = undefined;
    user.reset();
  };
  user.onChange = end;
  user.watch();
  setTimeout(end, LINGER_MS);
  const rules = requests.map(({ method, url }) => ({
    action: { type: "block" as const },
    condition: {
      tabIds: [tabId],
      resourceTypes: ["xmlhttprequest" as const],
      requestMethods: [method.toLowerCase()],
      urlFilter: `|${url.replace(/[?#].*/s, "")}`,
    },
  }));
  void addRules(rules, lifetime.signal);
}
