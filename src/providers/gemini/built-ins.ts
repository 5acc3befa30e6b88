import type { HostedKind } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import { type Location, storesIn } from "../../schema/settings.ts";

type ToolConfig = Pick<RunConfig, "hostedTools" | "readOnly">;

function isOn(kind: HostedKind, { hostedTools = [] }: ToolConfig): boolean {
  return kind === "files" ? storesIn(hostedTools).length > 0 : hostedTools.includes(kind);
}

/**
 * The tools that go in the run's own requests: only combinations that Google documents. URL context is never one,
 * since the model could then fetch any address, with the page's text in it, and no gate would see that.
 */
export function declaredKinds(config: ToolConfig): HostedKind[] {
  if (!config.readOnly) return [];
  const second = isOn("maps", config) ? "maps" : "code";
  const kinds = (["search", second] as const).filter((kind) => isOn(kind, config));
  return !kinds.length && isOn("files", config) ? ["files"] : kinds;
}

/**
 * A hosted tool that is on, but can't go in the run's requests, is offered as a function that makes its own request.
 */
export function isFunction(kind: HostedKind, config: ToolConfig): boolean {
  return isOn(kind, config) && !declaredKinds(config).includes(kind);
}

export function declarationOf(kind: HostedKind, { hostedTools = [] }: ToolConfig): object {
  const fileSearchStoreNames = storesIn(hostedTools).map((store) => store.replace(/^(?!.*\/)/, "fileSearchStores/"));
  return {
    search: { googleSearch: {} },
    maps: { googleMaps: {} },
    code: { codeExecution: {} },
    "url-context": { urlContext: {} },
    files: { fileSearch: { fileSearchStoreNames } },
  }[kind];
}

/** The user's location goes only with a request that has Maps. */
export function retrievalFor(kinds: HostedKind[], location?: Location): object | undefined {
  return location && kinds.includes("maps") ? { retrievalConfig: { latLng: location } } : undefined;
}
