import { type Fault, PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import { type Advice, explainStatus, isWebPage, retryAfterIn, said } from "../shared/failures.ts";

/** A failure as the service reports it, over HTTP or in a stream. */
export interface ResponsesFailure {
  status?: number;
  type?: string | null;
  code?: string | number | null;
  message?: string;
  headers?: Headers;
}

const QUOTA = /insufficient_quota|credit_balance|spend_limit|usage_limit|billing/;
const FORBIDDEN = /misalignment_policy_violation|bio_policy|content_filter|invalid_prompt/;

/** An error inside a stream has no status, so its type or code stands for one. Azure reports rate limits that way. */
const STATUSES: [sign: RegExp, status: number][] = [
  [/model_not_found/, 404],
  [/rate_limit|slow_down|too_many_requests/, 429],
  [/server_is_overloaded|no_capacity/, 503],
  [/vector_store_timeout/, 504],
  [/server_error/, 500],
];

const ADVICE: Advice = {
  forbidden: "This key may not use that model or address. Check the key's permissions.",
  unknown: "The model or the address is unknown. Check both.",
  refused: "The provider refused the request. Check that the model supports computer use.",
};

/** Advice for each provider's own failures, matched on the status and the message. The first match is used. */
const CURES: Partial<Record<RunConfig["provider"], [sign: RegExp, cure: string, fault?: Fault][]>> = {
  compatible: [
    [
      /^403 .*no body/,
      'The server refuses browser extensions. If it is Ollama, restart it with OLLAMA_ORIGINS="chrome-extension://*,moz-extension://*".',
    ],
    [
      /image input is not supported/,
      "This model takes no images. Start llama-server with a vision model, and its projector file in --mmproj.",
    ],
    [/does not support tools/, 'This model calls no tools. Choose one for which "ollama show" lists vision and tools.'],
    [
      /exceed_context_size_error/,
      "The server's context is too small. Start llama-server with a larger one, such as -c 32768.",
      "overflow",
    ],
    [
      /^404 .*model .* not found/,
      'The server has no such model. With Ollama, see "ollama list", or get it with "ollama pull".',
    ],
    [
      /^404 /,
      "The server has no such model, or no Responses API at this address, which usually ends in /v1. Check both.",
    ],
  ],
  foundry: [
    [
      /^404 |DeploymentNotFound/,
      "There is no such deployment at this endpoint. The model must be your deployment's name.",
    ],
    [
      /^403 /,
      "You may not use this resource. Check its network rules, and that you have the role Cognitive Services OpenAI User.",
    ],
  ],
};

export function explain({ status, type, code, message, headers }: ResponsesFailure, config?: RunConfig): PlannerError {
  const kind = `${type} ${code}`;
  const detail = said(message);
  const setup = (text: string): PlannerError => new PlannerError(text + detail, "setup");
  if (QUOTA.test(kind))
    return setup("The account's quota is spent. Add credit or raise its billing limit, then resume.");
  if (FORBIDDEN.test(kind))
    return new PlannerError(`The provider stopped this task under its policies.${detail}`, "final");
  const scopes = /Missing scopes: ([\w.]*\w(, [\w.]*\w)*)/.exec(message ?? "")?.[1];
  if (scopes) {
    const cure = `This key is restricted, and lacks the permission ${scopes}. Grant it in the provider's dashboard, or enter another key.`;
    return new PlannerError(cure, "setup");
  }
  // The server's message is left out here, because servers repeat part of the key in it.
  if (status === 401) return new PlannerError(unauthorised(config), "setup");
  const cures = (config && !isWebPage(message) && CURES[config.provider]) || [];
  const own = cures.find(([sign]) => sign.test(`${status} ${kind} ${message}`));
  if (own) return new PlannerError(own[1] + detail, own[2] ?? "setup");
  // The HTTP status decides, unless it is 400, which servers use for nearly any refusal. Then the error's code decides.
  const meant = status && status !== 400 ? status : (STATUSES.find(([sign]) => sign.test(kind))?.[1] ?? statusIn(code));
  const tooLong = /context_length_exceeded/.test(kind);
  return explainStatus({ status: tooLong ? 413 : meant, message, retryAfterMs: retryAfterIn(headers) }, ADVICE);
}

/** Gateways such as OpenRouter give a status as the error's code. */
function statusIn(code: ResponsesFailure["code"]): number | undefined {
  return /^[45]\d\d$/.test(String(code)) ? Number(code) : undefined;
}

function unauthorised({ provider, entra, baseUrl }: Partial<RunConfig> = {}): string {
  if (entra)
    return "Foundry refused your sign-in. Check the tenant, and that you have the role Cognitive Services OpenAI User.";
  const project = provider === "foundry" && baseUrl?.includes("/api/projects/");
  const otherwise = project ? " A project's endpoint may take only a Microsoft sign-in." : "";
  return `The provider refused the key. Enter a valid key, then resume.${otherwise}`;
}
