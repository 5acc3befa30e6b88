import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Call, Check, Turn, Usage } from "../../schema/turn.ts";
import { readActions } from "../shared/actions.ts";
import { readFunctionCall, wholeArguments } from "../shared/function-calls.ts";
import type { ScreenSize } from "../shared/grid.ts";
import { dialectOf } from "./dialect.ts";
import { chains } from "./history.ts";
import { findingsOf } from "./hosted-tools.ts";

const count = z.number().nonnegative().catch(0);
const optionalText = z.string().nullish();

const WireItem = z.looseObject({ type: z.string() });
export type WireItem = z.infer<typeof WireItem>;

const CompletedResponse = z.object({
  id: optionalText,
  output: z.array(WireItem),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    })
    .nullish(),
});

const ComputerCall = z.object({
  call_id: z.string(),
  pending_safety_checks: z.array(z.object({ id: z.string(), code: optionalText, message: optionalText })).nullish(),
});

const FunctionCallItem = z.object({ call_id: z.string(), name: z.string(), arguments: z.string() });

const OutputMessage = z.object({
  phase: optionalText,
  content: z.array(z.object({ text: optionalText, refusal: optionalText })),
});

/** Reads a completed response. */
export function readTurn(raw: unknown, config: RunConfig, screen?: ScreenSize): Turn {
  const { id, output, usage } = parse(CompletedResponse, raw);
  const items = replayable(output);
  const calls = items.flatMap((item) => callsOf(item, config, screen));
  if (new Set(calls.map(({ id }) => id)).size < calls.length) throw malformed("two calls share an id");
  const messages = items.filter(({ type }) => type === "message").map((item) => parse(OutputMessage, item));
  const refusal = messages.flatMap(({ content }) => content).find((part) => part.refusal)?.refusal;
  if (refusal) throw new PlannerError(msg("modelRefused", { text: refusal }), "final");
  const answers = calls.length ? [] : messages.filter(({ phase }) => phase !== "commentary");
  const words = (answers.length ? answers : messages).map(({ content }) =>
    content.map(({ text }) => text ?? "").join(""),
  );
  const text = words.join("\n\n").trim();
  const findings = findingsOf(items);
  return {
    model: config.model,
    text,
    final: answers.length > 0 && !!text,
    calls,
    usage: usageOf(usage),
    ...(findings.length ? { findings } : {}),
    // The stored response still holds the dropped calls and would expect their outputs, so no request may chain to it.
    ...(chains(config) && id && items.length === output.length ? { responseId: id } : {}),
    items: items.map(withWholeArguments),
  };
}

/** A call of the preview tool has a single action instead of a list. */
const actionsOf = ({ actions, action }: WireItem): unknown[] => [actions ?? action ?? []].flat();

function withWholeArguments(item: WireItem): WireItem {
  return item.type === "function_call" ? { ...item, arguments: wholeArguments(String(item.arguments)) } : item;
}

/** When items are sent back, the API refuses a call without actions, and a reasoning item without the item after it. */
function replayable(output: WireItem[]): WireItem[] {
  const kept: WireItem[] = [];
  let followed = false;
  for (const item of output.toReversed()) {
    const empty = item.type === "computer_call" && !actionsOf(item).length;
    followed = item.type === "reasoning" ? followed : !empty;
    if (followed) kept.unshift(item);
  }
  return kept;
}

function callsOf(item: WireItem, config: RunConfig, screen?: ScreenSize): Call[] {
  if (item.type === "computer_call") {
    if (dialectOf(config) === "function" || config.readOnly)
      throw malformed("it calls a computer tool, and none was offered");
    const { call_id: id, pending_safety_checks } = parse(ComputerCall, item);
    const checks = (pending_safety_checks ?? []).map(
      ({ id, code, message }): Check => ({ id, code: code ?? undefined, message: message ?? undefined }),
    );
    return [{ kind: "actions", id, checks, ...readActions(actionsOf(item)) }];
  }
  if (item.type !== "function_call") return [];
  const { call_id: id, ...call } = parse(FunctionCallItem, item);
  return [readFunctionCall({ id, ...call }, config, screen)];
}

function usageOf(usage: z.infer<typeof CompletedResponse>["usage"]): Usage {
  return {
    input: usage?.input_tokens ?? 0,
    cachedInput: usage?.input_tokens_details?.cached_tokens ?? 0,
    cacheWrite: usage?.input_tokens_details?.cache_write_tokens ?? 0,
    output: usage?.output_tokens ?? 0,
  };
}

function parse<T>(schema: z.ZodType<T>, raw: unknown): T {
  const parsed = schema.safeParse(raw);
  if (!parsed.success) throw malformed(z.prettifyError(parsed.error));
  return parsed.data;
}

function malformed(detail: string): PlannerError {
  return new PlannerError(msg("unreadable", { text: detail }), "setup");
}
