import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { Point } from "../../schema/actions.ts";
import type { Call, Finding, Source, Turn, Usage } from "../../schema/turn.ts";
import { type Block, textOf } from "./reply.ts";
import { pointerAfter, readMember, TOOLSET_NAME } from "./toolset.ts";

const ToolUse = z.object({ id: z.string(), name: z.string(), toolset_name: z.string().nullish(), input: z.unknown() });
// Findings are only displayed, so one that can't be read must not fail the turn.
const Pages = z.array(z.object({ url: z.string(), title: z.string().nullish() })).catch([]);

export function readTurn(blocks: Block[], model: string, usage: Usage, pointer?: Point): Turn {
  const calls = callsOf(blocks, pointer);
  // What the model said before a search is no part of its answer.
  const lastSearch = calls.length ? -1 : blocks.findLastIndex(({ type }) => type === "web_search_tool_result");
  const text = textOf(blocks.slice(lastSearch + 1));
  const turn = { model, text, final: !calls.length && !!text, calls, usage, items: blocks };
  const findings = findingsOf(blocks);
  return findings.length ? { ...turn, findings } : turn;
}

/** Each action is a call of its own. A screenshot follows only the last of them, and those that ask for one. */
function callsOf(blocks: Block[], start?: Point): Call[] {
  const { data: uses, error } = z.array(ToolUse).safeParse(blocks.filter(({ type }) => type === "tool_use"));
  if (error) throw new PlannerError(msg("unreadable", { text: z.prettifyError(error) }), "setup");
  const isMember = ({ toolset_name }: z.infer<typeof ToolUse>): boolean => toolset_name === TOOLSET_NAME;
  const lastAction = uses.findLastIndex((use) => isMember(use) && use.name !== "zoom");
  let pointer = start;
  return uses.map((use, index): Call => {
    const { id, name, input } = use;
    if (!isMember(use)) return { kind: "tool", id, checks: [], name, args: input };
    const call = readMember(id, name, input, pointer);
    pointer = pointerAfter(call, pointer);
    return index === lastAction || name === "screenshot" || name === "zoom" ? call : { ...call, observes: false };
  });
}

/** Lists the searches, with the cited sources first. */
function findingsOf(blocks: Block[]): Finding[] {
  const ofType = (type: string): Block[] => blocks.filter((block) => block.type === type);
  const queries = ofType("server_tool_use").flatMap(
    ({ input }) => z.string().safeParse(Object(input).query).data ?? [],
  );
  const cited = ofType("text").flatMap(({ citations }) => Pages.parse(citations));
  const found = ofType("web_search_tool_result").flatMap(({ content }) => Pages.parse(content));
  const byUrl = new Map([...cited, ...found].map(({ url, title }) => [url, title || url]));
  const sources = [...byUrl].map(([url, title]): Source => ({ kind: "web", title, url }));
  return queries.length || sources.length ? [{ kind: "sources", queries, sources }] : [];
}
