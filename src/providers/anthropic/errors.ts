import { joined, type Message, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import { type Advice, explainStatus, retryAfterIn, said } from "../shared/failures.ts";

const Failure = z.object({
  error: z.object({
    type: z.string(),
    message: z.string().optional(),
    details: z.object({ error_code: z.string().nullish() }).nullish().catch(undefined),
  }),
});

/** An error inside a stream has no status, so its type stands for one. */
const STATUSES: Record<string, number> = {
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  rate_limit_error: 429,
  api_error: 500,
  timeout_error: 504,
  overloaded_error: 529,
};

const ADVICE: Advice = {
  forbidden: msg("keyForbidden"),
  unknown: msg("unknownModel"),
  refused: msg("requestRefused"),
};

/** These come with a status that says too little, so they are known by their code or their words. */
const CURES: [sign: RegExp, cure: Message][] = [
  [/enforced_spend_limit_reached|usage limits?|spend limit/i, msg("quota")],
  [/credit balance/i, msg("geminiCredit")],
  [/computer_toolset/, msg("anthropicToolset")],
  [/CORS requests are not allowed/i, msg("anthropicBrowsers")],
];

/** `body` is that of a failed reply, or the data of an `error` event. */
export function explain(body: string, response?: Response): PlannerError {
  const { type = "", message = body, details } = failureIn(body) ?? {};
  const cure = CURES.find(([sign]) => sign.test(`${details?.error_code} ${message}`))?.[1];
  if (cure) return new PlannerError(joined(cure, said(message)), "setup");
  const status = /prompt is too long/i.test(message) ? 413 : (response?.status ?? STATUSES[type]);
  if (status === 401) return new PlannerError(msg("keyRefused"), "setup");
  const error = explainStatus({ status, message, retryAfterMs: retryAfterIn(response?.headers) }, ADVICE);
  const mayNotRetry = error.fault === "passing" && response?.headers.get("x-should-retry") === "false";
  return mayNotRetry ? new PlannerError(error.coded, "setup") : error;
}

function failureIn(body: string): z.infer<typeof Failure>["error"] | undefined {
  try {
    return Failure.parse(JSON.parse(body)).error;
  } catch {
    return undefined;
  }
}
