// What a failed request means on any provider. An adapter first looks for its own service's codes and words.
import { PlannerError } from "../../ports/planner.ts";

const LONGEST_DETAIL = 500;
// The OpenAI client puts the status before a body that isn't JSON.
const MARKUP = /^(\d{3} )?\s*<[!?a-z]|<(!doctype|html|body)\b/i;

export interface HttpFailure {
  /** For an error inside a stream, the status that it would have had as a reply. */
  status?: number;
  /** The service's own words, or the body of a reply that isn't JSON. */
  message?: string;
  retryAfterMs?: number;
}

/** A provider's own advice for a status 403, for a 404, and for any other refusal. */
export interface Advice {
  forbidden: string;
  unknown: string;
  refused: string;
}

export function isWebPage(body = ""): boolean {
  return MARKUP.test(body);
}

/**
 * Quotes the service's message, to be appended to ours. A gateway's error page is left out, since its markup helps
 * nobody.
 */
export function said(message?: string): string {
  if (!message || isWebPage(message) || /^\d{3} status code \(no body\)$/.test(message)) return "";
  const words = message.trim().slice(0, LONGEST_DETAIL);
  // The quotation ends in punctuation, because another sentence may follow it.
  return ` It said: ${words}${/[.!?]$/.test(words) ? "" : "."}`;
}

export function explainStatus({ status = 400, message, retryAfterMs }: HttpFailure, advice: Advice): PlannerError {
  const passing = (text: string): PlannerError => new PlannerError(text + said(message), "passing", retryAfterMs);
  const setup = (text: string): PlannerError => new PlannerError(text + said(message), "setup");
  if (status === 429) {
    return passing(
      "The provider limits how fast this key may be used. If this lasts, raise the key's rate limit with the provider, or run fewer tasks at once.",
    );
  }
  if (status === 408 || status === 409 || status >= 500) {
    return passing(
      `The provider has a problem of its own (status ${status}). If this lasts, check its status page, or the server or proxy at its address.`,
    );
  }
  if (status === 413)
    return new PlannerError(`The conversation is too long for this model.${said(message)}`, "overflow");
  if (status === 402) return setup("The account's prepaid credit is spent. Add credit, then resume.");
  if (isWebPage(message)) return webPage();
  if (status === 403) return setup(advice.forbidden);
  return setup(status === 404 ? advice.unknown : advice.refused);
}

/** Explains a successful reply that held no event. Returns undefined if it may be a stream that broke at once. */
export function notAStream(headers: Headers): PlannerError | undefined {
  const type = headers.get("content-type");
  if (!type || type.includes("text/event-stream")) return undefined;
  if (type.includes("html")) return webPage();
  return new PlannerError(
    "That address does not stream a model's reply. Check the address, and that the server supports streaming.",
    "setup",
  );
}

function webPage(): PlannerError {
  return new PlannerError(
    "That address answers with a web page, and not as a model's API does. Check the address, and whether a proxy or the network wants you to sign in.",
    "setup",
  );
}

export function cutOff(): PlannerError {
  return new PlannerError(
    "The model's reply was cut off, so nothing of it was done. If this lasts, check the connection and any proxy.",
    "passing",
  );
}

/** The wait that a reply's headers ask for, however long it is. Azure also gives it in milliseconds. */
export function retryAfterIn(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get("retry-after-ms") ?? "");
  if (exact >= 0) return exact;
  const header = headers?.get("retry-after");
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
