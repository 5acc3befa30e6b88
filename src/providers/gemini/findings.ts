import { english } from "../../base/english.ts";
import { type Message, msg } from "../../base/message.ts";
import type { Finding, Source } from "../../schema/turn.ts";
import type { Reply } from "./reply.ts";
import type { ContentPart, Grounding, Retrieval } from "./wire.ts";

const UNREAD: Record<string, Message> = {
  URL_RETRIEVAL_STATUS_PAYWALL: msg("paywall"),
  URL_RETRIEVAL_STATUS_UNSAFE: msg("unsafe"),
};

/** Lists what the hosted tools ran and found. Pass `text` if the tool's answer is shown nowhere else. */
export function findingsOf(
  { parts, groundings, retrievals }: Pick<Reply, "parts" | "groundings" | "retrievals">,
  text?: string,
): Finding[] {
  const all = [...groundings.flatMap(sourcesOf), ...retrievals.map(retrieved)];
  const sources = [...new Map(all.map((source) => [JSON.stringify(source), source])).values()];
  const queries = [...new Set(groundings.flatMap(({ webSearchQueries = [] }) => webSearchQueries))].filter(Boolean);
  const suggestions = groundings.findLast(({ searchEntryPoint }) => searchEntryPoint)?.searchEntryPoint
    ?.renderedContent;
  const found = sources.length || queries.length || suggestions;
  return [...codeOf(parts), ...(found ? [{ kind: "sources" as const, text, queries, sources, suggestions }] : [])];
}

function sourcesOf({ groundingChunks = [] }: Grounding): Source[] {
  return groundingChunks.flatMap(({ web, maps, retrievedContext: file }): Source[] => {
    if (file) return [{ kind: "file", title: file.title ?? file.fileSearchStore ?? "", detail: file.text }];
    const link = web ?? maps;
    return link ? [{ kind: web ? "web" : "place", title: link.title ?? link.uri ?? "", url: link.uri }] : [];
  });
}

function retrieved({ retrievedUrl: url = "", urlRetrievalStatus: status = "" }: Retrieval): Source {
  const detail = status.endsWith("_SUCCESS") ? undefined : (UNREAD[status] ?? msg("unread"));
  return { kind: "web", title: url, url, detail };
}

/** The result of running code is in a later part than the code itself. */
function codeOf(parts: ContentPart[]): Finding[] {
  const runs: Extract<Finding, { kind: "code" }>[] = [];
  for (const { executableCode, codeExecutionResult: result } of parts) {
    if (executableCode) runs.push({ kind: "code", code: executableCode.code ?? "" });
    const run = runs.at(-1);
    if (!run || !result) continue;
    const timedOut = result.outcome === "OUTCOME_DEADLINE_EXCEEDED";
    const ending = result.outcome === "OUTCOME_OK" ? "" : timedOut ? msg("codeSlow") : msg("codeFailed");
    run.output = [result.output, english(ending)].filter(Boolean).join("\n");
  }
  return runs;
}
