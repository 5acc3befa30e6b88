import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Finding, Source } from "../../schema/turn.ts";
import { PROVIDERS } from "../descriptors.ts";
import type { WireItem } from "./output.ts";

const LONGEST_PASSAGE = 1000;
const FILES = "files=";

/** The tools that the service runs itself, and what a response must include for their work to be shown. */
export function hostedToolsOf({ provider, hostedTools = [] }: RunConfig): { tools: WireItem[]; include: string[] } {
  const lacking = hostedTools.find((name) => provider === "compatible" || !/^(search$|code$|files=)/.test(name));
  if (lacking) {
    const code = provider === "compatible" ? "noHosted" : "fewHosted";
    throw new PlannerError(
      msg(code, { phrase: code === "noHosted" ? msg("compatible") : PROVIDERS[provider].name, name: lacking }),
      "setup",
    );
  }
  const stores = hostedTools.filter((name) => name.startsWith(FILES)).map((name) => name.slice(FILES.length));
  const rows: [wanted: boolean, tool: WireItem, include: string][] = [
    [hostedTools.includes("search"), { type: "web_search" }, "web_search_call.action.sources"],
    [stores.length > 0, { type: "file_search", vector_store_ids: [...new Set(stores)] }, "file_search_call.results"],
    [
      hostedTools.includes("code"),
      { type: "code_interpreter", container: { type: "auto" } },
      "code_interpreter_call.outputs",
    ],
  ];
  const wanted = rows.filter(([on]) => on);
  return { tools: wanted.map(([, tool]) => tool), include: wanted.map(([, , include]) => include) };
}

// A field that can't be read is left out. Findings are only displayed, so a bad one must not fail the turn.
const text = z.string().optional().catch(undefined);
const list = <Each>(each: z.ZodType<Each>) => z.array(each).catch([]);

const WebSearch = z
  .object({ query: text, queries: list(z.string()), url: text, sources: list(z.object({ url: text })) })
  .catch({ queries: [], sources: [] });
const FileSearch = z.object({ queries: list(z.string()), results: list(z.object({ filename: text, text })) });
const CodeCall = z.object({ code: text, outputs: list(z.object({ type: text, logs: text })) });
const AnnotatedContent = list(z.object({ annotations: list(z.object({ url: text, title: text, filename: text })) }));

/** Lists the code that was run, and then the searches, with the cited sources first. */
export function findingsOf(items: WireItem[]): Finding[] {
  const ofType = (type: string): WireItem[] => items.filter((item) => item.type === type);
  const web = ofType("web_search_call").map(({ action }) => WebSearch.parse(action));
  const files = ofType("file_search_call").map((item) => FileSearch.parse(item));
  const citations = ofType("message").flatMap(({ content }) =>
    AnnotatedContent.parse(content).flatMap((part) => part.annotations),
  );
  const passages = files.flatMap(({ results }) => results);
  const sources = [...citations, ...web, ...web.flatMap(({ sources }) => sources), ...passages].flatMap(
    ({ url, title, filename }: { url?: string; title?: string; filename?: string }): Source[] => {
      if (url) return [{ kind: "web", title: title || url, url }];
      const detail = passages.find((passage) => passage.filename === filename)?.text?.slice(0, LONGEST_PASSAGE);
      return filename ? [{ kind: "file", title: filename, detail }] : [];
    },
  );
  const key = ({ url, title }: Source): string => url ?? title;
  const distinct = sources.filter((source, index) => sources.findIndex((each) => key(each) === key(source)) === index);
  const asked = [...web.flatMap(({ query, queries }) => [query ?? [], ...queries]), ...files.map((f) => f.queries)];
  const queries = [...new Set(asked.flat())];
  const searched: Finding[] = queries.length || sources.length ? [{ kind: "sources", queries, sources: distinct }] : [];
  return [...ofType("code_interpreter_call").flatMap(codeOf), ...searched];
}

function codeOf(item: WireItem): Finding[] {
  const { code, outputs } = CodeCall.parse(item);
  const output = outputs.map(({ type, logs }) => logs ?? `(${type})`).join("\n");
  return code ? [{ kind: "code", code, output: output || undefined }] : [];
}
