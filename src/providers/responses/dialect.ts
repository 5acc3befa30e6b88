import type { RunConfig } from "../../schema/log.ts";
import { PROVIDERS } from "../descriptors.ts";

/**
 * How the model acts on the page: with the computer tool, with its preview, or with our `computer_actions` function
 * on a server that has neither.
 */
export type Dialect = "computer" | "preview" | "function";

export function dialectOf({ provider, preview, model }: RunConfig): Dialect {
  if (!PROVIDERS[provider].hasComputerTool) return "function";
  // On Foundry the model is a deployment's name, which says nothing of what it can do.
  return preview || (provider === "openai" && model.startsWith("computer-use-preview")) ? "preview" : "computer";
}

/**
 * Returns the address that `/responses` is appended to. The user may have pasted any form that a portal or server
 * shows.
 */
export function apiRootOf({ provider, baseUrl }: RunConfig): string {
  const { origin, pathname } = new URL(baseUrl);
  const path = pathname.replace(/(\/responses|\/chat\/completions)?\/*$/, "");
  if (provider !== "foundry" || path.endsWith("/v1")) return origin + (path || "/v1");
  return `${origin}${path.replace(/\/openai(\/deployments\/.*)?$/, "")}/openai/v1`;
}
