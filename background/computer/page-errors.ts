import type { PageError } from "../../src/ports/computer.ts";
import type { Page } from "../page/page.ts";
import { isAbortedNavigation } from "../platform/browser.ts";

const MOST_FAILURES = 50;
const LONGEST_ADDRESS = 300;

export interface EndedRequest {
  type: string;
  method: string;
  url: string;
  statusCode?: number;
  error?: string;
  /** Chromium and Firefox each have their own name for the page that made the request. */
  initiator?: string;
  originUrl?: string;
}

/** The requests of a tab's current page that got no reply, or one with an error's status. */
export class FailedRequests {
  #failures: { page: string; text: string }[] = [];

  clear(): void {
    this.#failures = [];
  }

  note({ type, method, url, statusCode = 0, error, initiator, originUrl }: EndedRequest): void {
    // Pages cancel requests of their own, and the browser asks for an icon that the page never named.
    const hasFailed = error ? !isAbortedNavigation(error) : statusCode >= 400;
    if (!hasFailed || url.endsWith("/favicon.ico") || this.#failures.length >= MOST_FAILURES) return;
    const page = type === "main_frame" ? url : (initiator ?? originUrl ?? url);
    this.#failures.push({ page, text: `${error ?? statusCode} ${method} ${url.slice(0, LONGEST_ADDRESS)}` });
  }

  of(mayShow: (url: string) => boolean): PageError[] {
    return this.#failures.filter(({ page }) => mayShow(page)).map(({ text }) => ({ kind: "request", text }));
  }
}

export async function consoleErrorsIn(page: Page, mayShow: (url: string) => boolean): Promise<PageError[]> {
  const frames = page.entered().filter(({ address }) => mayShow(address));
  // A frame may leave at any moment, and its console goes with it.
  const lines = await Promise.all(frames.map((frame) => frame.call("consoleErrors").catch(() => [])));
  return lines.flat().map((text) => ({ kind: "console", text }));
}
