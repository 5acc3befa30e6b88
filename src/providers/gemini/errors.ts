import { english } from "../../base/english.ts";
import { joined, type Message, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import { type Advice, cutOff, explainStatus, retryAfterIn, said } from "../shared/failures.ts";

const Detail = z.object({
  retryDelay: z.string().optional(),
  violations: z
    .array(z.object({ quotaId: z.string().optional(), quotaValue: z.coerce.string().optional() }))
    .optional(),
});

const GeminiFailure = z
  .object({
    code: z.number().optional().catch(undefined),
    status: z.string().optional().catch(undefined),
    message: z.string().optional().catch(undefined),
    details: z.array(Detail.catch({})).optional().catch(undefined),
  })
  .catch({});

// An error inside a stream may have a status name and no numeric code.
const CODES: Record<string, number> = { INVALID_ARGUMENT: 400, PERMISSION_DENIED: 403, RESOURCE_EXHAUSTED: 429 };
const MALFORMED = ["MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL"];
const INCOMPLETE = ["MAX_TOKENS", "TOO_MANY_TOOL_CALLS", "CONTINUATION"];
const NOT_POLICY = ["MISSING_THOUGHT_SIGNATURE", "OTHER", "LANGUAGE"];

const ADVICE: Advice = {
  forbidden: msg("geminiForbidden"),
  unknown: msg("geminiUnknown"),
  refused: msg("geminiRefused"),
};

/** What is known of a request that was refused with an HTTP status. */
interface RefusedRequest {
  response?: Response;
  /** The request declared Google Search or Maps. */
  grounded?: boolean;
}

/** Gemini wants an image in the reply to a function that had none. */
export class ImageRequiredError extends PlannerError {}

/** `raw` is the `error` of a reply or of a chunk. */
export function explain(raw: unknown, { response, grounded }: RefusedRequest = {}): PlannerError {
  const { code, status: name = "", message = "", details = [] } = GeminiFailure.parse(raw);
  const status = response?.status ?? code ?? CODES[name] ?? 500;
  const setup = (text: Message): PlannerError => new PlannerError(joined(text, said(message)), "setup");
  const delay = Number.parseFloat(details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? "");
  const retryAfterMs = delay >= 0 ? Math.ceil(delay * 1000) : retryAfterIn(response?.headers);

  if (status === 401 || (status < 429 && /API[ _]key/i.test(english(said(message))))) {
    return setup(msg("geminiKey"));
  }
  if (status === 429) {
    const quotas = details.flatMap(({ violations = [] }) => violations);
    if (/\blimit: 0\b/.test(message) || quotas.some(({ quotaValue }) => quotaValue === "0")) {
      return setup(msg("geminiPaidOnly"));
    }
    if (quotas.some(({ quotaId }) => quotaId?.includes("PerDay"))) {
      return setup(msg("geminiQuota"));
    }
    // A rate limit's error names a quota or a wait. Users report that the refusal of Search on a free key names
    // neither.
    if (grounded && !quotas.length && retryAfterMs === undefined && /quota/i.test(message)) {
      return setup(msg("geminiSearch"));
    }
  }
  if (status < 429 && /location is not supported|not available in your country/i.test(message)) {
    return setup(msg("geminiRegion"));
  }
  if (status === 400 && /requires function response to contain an image/i.test(message)) {
    return new ImageRequiredError(joined(ADVICE.refused, said(message)), "setup");
  }
  const tooLong = status < 429 && /token count.* exceeds|payload size exceeds/i.test(message);
  return explainStatus({ status: tooLong ? 413 : status, message, retryAfterMs }, ADVICE);
}

/** Explains a reply whose finish reason is anything other than STOP. */
export function unfinished(reason: string | undefined, message?: string): PlannerError {
  if (!reason) return cutOff();
  const values = { reason: reason.slice(0, 60) };
  const detail = said(message);
  if (MALFORMED.includes(reason)) return new PlannerError(joined(msg("geminiMalformed", values), detail), "passing");
  if (INCOMPLETE.includes(reason) || NOT_POLICY.includes(reason)) {
    return new PlannerError(joined(msg("geminiUnfinished", values), detail, msg("resumeToRetry")), "setup");
  }
  return new PlannerError(joined(msg("geminiStopped", values), detail), "final");
}

export function blocked(reason: string): PlannerError {
  const advice = msg("geminiPolicies");
  return new PlannerError(joined(msg("geminiBlocked", { reason: reason.slice(0, 60) }), advice), "final");
}
