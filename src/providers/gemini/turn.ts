import { msg } from "../../base/message.ts";
import { PlannerError } from "../../ports/planner.ts";
import type { Call, Check, Turn } from "../../schema/turn.ts";
import { inPixels, type ScreenSize } from "../shared/grid.ts";
import { readPredefinedCall } from "./actions.ts";
import { findingsOf } from "./findings.ts";
import type { Reply } from "./reply.ts";
import type { ContentPart } from "./wire.ts";

const SEARCH_ENGINE = "https://www.google.com/";

type FunctionCall = NonNullable<ContentPart["functionCall"]>;

/** `screen` is the screenshot that the model's points refer to; without one, the model has no computer tool. */
export function readTurn(reply: Reply, model: string, screen?: ScreenSize): Turn {
  const asked = reply.parts.flatMap(({ functionCall }) => functionCall ?? []);
  const calls = asked.map((call, index) => callOf(call, call.id ?? `call-${index + 1}`, screen));
  const intents = screen ? asked.flatMap(({ args }) => (typeof args?.intent === "string" ? args.intent : [])) : [];
  const text = reply.text.trim() || [...new Set(intents)].join("\n");
  const findings = findingsOf(reply);
  const turn = { model, text, final: !calls.length && !!text, calls, usage: reply.usage, items: reply.originals };
  return findings.length ? { ...turn, findings } : turn;
}

function callOf({ name, args: all }: FunctionCall, id: string, screen?: ScreenSize): Call {
  const { safety_decision: decision, ...args } = all ?? {};
  const common = { id, checks: checksOf(decision, id) };
  const actions = screen && readPredefinedCall(name, args, screen);
  if (actions) return { kind: "actions", ...common, ...actions };
  if (screen && name === "search") return { kind: "tool", ...common, name: "navigate", args: { url: SEARCH_ENGINE } };
  const call: Call = { kind: "tool", ...common, name, args };
  return screen ? inPixels(call, screen) : call;
}

function checksOf(raw: unknown, id: string): Check[] {
  if (raw === undefined || raw === null) return [];
  const { decision, explanation } = Object(raw);
  const message = typeof explanation === "string" ? explanation : undefined;
  if (decision === "require_confirmation") return [{ id, code: decision, message }];
  const verdict = `${JSON.stringify(decision ?? raw).slice(0, 60)}${message ? `: ${message.slice(0, 500)}` : ""}`;
  throw new PlannerError(msg("geminiSafety", { text: verdict }), "final");
}
