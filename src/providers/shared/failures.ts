// What a failed request means on any provider. An adapter first looks for its own service's codes and words.
import { joined, type Message, msg } from "../../base/message.ts";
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
  forbidden: Message;
  unknown: Message;
  refused: Message;
}

export function isWebPage(body = ""): boolean {
  return MARKUP.test(body);
}

/**
 * Quotes the service's message, to be appended to ours. A gateway's error page is left out, since its markup helps
 * nobody.
 */
export function said(message?: string): Message {
  if (!message || isWebPage(message) || /^\d{3} status code \(no body\)$/.test(message)) return "";
  const words = message.trim().slice(0, LONGEST_DETAIL);
  // The quotation ends in punctuation, because another sentence may follow it.
  return msg("said", { text: /[.!?]$/.test(words) ? words : `${words}.` });
}

export function explainStatus({ status = 400, message, retryAfterMs }: HttpFailure, advice: Advice): PlannerError {
  const passing = (text: Message): PlannerError =>
    new PlannerError(joined(text, said(message)), "passing", retryAfterMs);
  const setup = (text: Message): PlannerError => new PlannerError(joined(text, said(message)), "setup");
  if (status === 429) {
    return passing(joined(msg("rateLimit"), msg("rateAdvice")));
  }
  if (status === 408 || status === 409 || status >= 500) {
    return passing(joined(msg("providerProblem", { status }), msg("problemAdvice")));
  }
  if (status === 413) return new PlannerError(joined(msg("overflow"), said(message)), "overflow");
  if (status === 402) return setup(msg("geminiCredit"));
  if (isWebPage(message)) return webPage();
  if (status === 403) return setup(advice.forbidden);
  return setup(status === 404 ? advice.unknown : advice.refused);
}

/** Explains a successful reply that held no event. Returns undefined if it may be a stream that broke at once. */
export function notAStream(headers: Headers): PlannerError | undefined {
  const type = headers.get("content-type");
  if (!type || type.includes("text/event-stream")) return undefined;
  if (type.includes("html")) return webPage();
  return new PlannerError(msg("noStream"), "setup");
}

function webPage(): PlannerError {
  return new PlannerError(msg("webPage"), "setup");
}

export function takesNoImages(why: Message): PlannerError {
  return new PlannerError(joined(why, msg("textOnlyAdvice")), "setup", undefined, true);
}

export function cutOff(): PlannerError {
  return new PlannerError(joined(msg("cutOff"), msg("cutOffAdvice")), "passing");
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
