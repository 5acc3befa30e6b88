import type { ImageFormat } from "../ports/computer.ts";
import type { Access, HostedKind, Planner } from "../ports/planner.ts";
import type { ListedModel } from "../schema/listed-model.ts";
import type { RunConfig } from "../schema/log.ts";
import { AnthropicPlanner } from "./anthropic/planner.ts";
import { AnthropicClient, anthropicRootOf } from "./anthropic/service.ts";
import { ChatPlanner, chatRootOf } from "./chat/planner.ts";
import type { Protocol } from "./descriptor.ts";
import { PROVIDERS } from "./descriptors.ts";
import { isFunction } from "./gemini/built-ins.ts";
import { listGeminiModels } from "./gemini/list-models.ts";
import { GeminiPlanner } from "./gemini/planner.ts";
import { GeminiClient, geminiRootOf } from "./gemini/service.ts";
import { Stores } from "./gemini/stores.ts";
import { apiRootOf, dialectOf } from "./responses/dialect.ts";
import { ResponsesPlanner } from "./responses/planner.ts";
import { listModels } from "./shared/list-models.ts";
import { OpenAiClient } from "./shared/openai-client.ts";

/** The code that speaks one protocol. */
interface Adapter {
  planner(config: RunConfig, access: Access): Planner;
  models(config: RunConfig, access: Access, signal: AbortSignal): Promise<ListedModel[]>;
  /** The server's address, written the same way however the user typed it. */
  serverOf(config: RunConfig): string;
  /** Names the form of the conversation's items, where the protocol has more than one form. */
  dialectOf?(config: RunConfig): string;
  /** Says whether a hosted tool is on and must be offered as a function, which then makes a request of its own. */
  offersAsFunction?(kind: HostedKind, config: RunConfig): boolean;
}

/** A new `Protocol` does not compile until it has an adapter here. */
const ADAPTERS: Record<Protocol, Adapter> = {
  responses: {
    planner: (config, access) => new ResponsesPlanner(config, access),
    models: async (config, access, signal) =>
      listModels(await OpenAiClient.open(config, apiRootOf(config), access), signal),
    serverOf: apiRootOf,
    dialectOf,
  },
  "generate-content": {
    planner: (config, access) => new GeminiPlanner(config, access),
    models: ({ baseUrl }, access, signal) => listGeminiModels(new GeminiClient(baseUrl, access), signal),
    serverOf: ({ baseUrl }) => geminiRootOf(baseUrl),
    offersAsFunction: isFunction,
  },
  messages: {
    planner: (config, access) => new AnthropicPlanner(config, access),
    models: ({ baseUrl }, access, signal) => new AnthropicClient(baseUrl, access).listModels(signal),
    serverOf: ({ baseUrl }) => anthropicRootOf(baseUrl),
  },
  "chat-completions": {
    planner: (config, access) => new ChatPlanner(config, access),
    models: async (config, access, signal) =>
      listModels(await OpenAiClient.open(config, chatRootOf(config), access), signal),
    serverOf: chatRootOf,
    // A gateway serves many makers' models, and none of them takes another's reasoning.
    dialectOf: ({ model }) => model,
  },
};

const adapterOf = ({ provider }: RunConfig): Adapter => ADAPTERS[PROVIDERS[provider].protocol];

export function plannerFor(config: RunConfig, access: Access): Planner {
  return adapterOf(config).planner(config, access);
}

export function modelsAt(config: RunConfig, access: Access, signal: AbortSignal): Promise<ListedModel[]> {
  return adapterOf(config).models(config, access, signal);
}

/** Whether the items of a conversation under one configuration can be sent under the other. */
export function sharesItems(a: RunConfig, b: RunConfig): boolean {
  if (a.provider !== b.provider || !a.readOnly !== !b.readOnly || !a.textOnly !== !b.textOnly) return false;
  const { serverOf, dialectOf } = adapterOf(a);
  // Only the server that issued reasoning items, signatures and ids accepts them. A routine's run may have no server.
  const changesServer = a.baseUrl && b.baseUrl && serverOf(a) !== serverOf(b);
  return !changesServer && dialectOf?.(a) === dialectOf?.(b);
}

export function offersAsFunction(kind: HostedKind, config: RunConfig): boolean {
  return adapterOf(config).offersAsFunction?.(kind, config) ?? false;
}

export function imageFormatFor({ provider }: RunConfig): ImageFormat {
  return PROVIDERS[provider].imageFormat;
}

/** Opens the file stores of `STORES_PROVIDER`. */
export function fileStoresAt(baseUrl: string, access: Access): Stores {
  return new Stores(new GeminiClient(baseUrl, access));
}
