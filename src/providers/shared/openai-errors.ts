import { joined, type Message, msg } from "../../base/message.ts";
import { type Fault, PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import { PROVIDERS } from "../descriptors.ts";
import { type Advice, explainStatus, isWebPage, retryAfterIn, said, takesNoImages } from "./failures.ts";

/** A failure as the service reports it, over HTTP or in a stream. */
export interface OpenAiFailure {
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
  forbidden: msg("keyForbidden"),
  unknown: msg("unknownModel"),
  refused: msg("requestRefused"),
};

type Cure = [sign: RegExp, cure: Message, fault?: Fault];

const LOCAL_CURES: Cure[] = [
  [/^403 .*no body/, msg("origins", { setting: 'OLLAMA_ORIGINS="chrome-extension://*,moz-extension://*"' })],
  [/does not support tools/, msg("noTools")],
  [/exceed_context_size_error/, msg("llamaContext"), "overflow"],
  [/^404 .*model .* not found/, msg("ollamaModel")],
];

// Each server has its own words for a model that takes no images.
const NO_IMAGES =
  /image input is not supported|support image input|not a multimodal model|(does not|doesn't) support (image|vision)|unknown variant .image_url|content must be a string/i;

/** Advice for each provider's own failures, matched on the status and the message. The first match is used. */
const CURES: Partial<Record<RunConfig["provider"], Cure[]>> = {
  compatible: [...LOCAL_CURES, [/^404 /, msg("noResponses")]],
  chat: [
    ...LOCAL_CURES,
    [/enable-auto-tool-choice/, msg("vllmTools")],
    [/No endpoints found that support tool/i, msg("noTools")],
    // The server checks a call against its schema, and the model may do better on another try.
    [/tool_use_failed/, msg("callMalformed"), "passing"],
    [/maximum context length|context (window|length) (is )?exceeded/i, msg("overflow"), "overflow"],
    [/^404 /, msg("noChat")],
  ],
  foundry: [
    [/^404 |DeploymentNotFound/, msg("foundryDeployment")],
    [/^403 /, msg("foundryForbidden")],
  ],
};

export function explain({ status, type, code, message, headers }: OpenAiFailure, config?: RunConfig): PlannerError {
  const kind = `${type} ${code}`;
  const detail = said(message);
  const setup = (text: Message): PlannerError => new PlannerError(joined(text, detail), "setup");
  if (QUOTA.test(kind)) return setup(msg("quota"));
  if (FORBIDDEN.test(kind)) return new PlannerError(joined(msg("policies"), detail), "final");
  const scopes = /Missing scopes: ([\w.]*\w(, [\w.]*\w)*)/.exec(message ?? "")?.[1];
  if (scopes) {
    const cure = msg("keyRestricted", { name: scopes });
    return new PlannerError(cure, "setup");
  }
  // The server's message is left out here, because servers repeat part of the key in it.
  if (status === 401) return new PlannerError(unauthorised(config), "setup");
  if (config && !PROVIDERS[config.provider].hasComputerTool && NO_IMAGES.test(message ?? ""))
    return takesNoImages(joined(msg("noImages"), detail));
  const cures = (config && !isWebPage(message) && CURES[config.provider]) || [];
  const own = cures.find(([sign]) => sign.test(`${status} ${kind} ${message}`));
  if (own) return new PlannerError(joined(own[1], detail), own[2] ?? "setup");
  // The HTTP status decides, unless it is 400, which servers use for nearly any refusal. Then the error's code decides.
  const meant = status && status !== 400 ? status : (STATUSES.find(([sign]) => sign.test(kind))?.[1] ?? statusIn(code));
  const tooLong = /context_length_exceeded/.test(kind);
  return explainStatus({ status: tooLong ? 413 : meant, message, retryAfterMs: retryAfterIn(headers) }, ADVICE);
}

/** Gateways such as OpenRouter give a status as the error's code. */
function statusIn(code: OpenAiFailure["code"]): number | undefined {
  return /^[45]\d\d$/.test(String(code)) ? Number(code) : undefined;
}

function unauthorised({ provider, entra, baseUrl }: Partial<RunConfig> = {}): Message {
  if (entra) return msg("foundrySignIn");
  const project = provider === "foundry" && baseUrl?.includes("/api/projects/");
  const otherwise = project ? msg("projectSignIn") : "";
  return joined(msg("keyRefused"), otherwise);
}
