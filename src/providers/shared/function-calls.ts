// Calls whose arguments come as JSON text, as in both of OpenAI's protocols.

import { msg } from "../../base/message.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { Call } from "../../schema/turn.ts";
import { readActions } from "./actions.ts";
import { ACTIONS_NAME, offersActionsFunction } from "./actions-function.ts";
import { inPixels, type ScreenSize } from "./grid.ts";

export interface FunctionCall {
  id: string;
  name: string;
  arguments: string;
}

/** `screen` is the screenshot that the model's points refer to. */
export function readFunctionCall({ id, name, ...wire }: FunctionCall, config: RunConfig, screen?: ScreenSize): Call {
  const args = jsonOf(wire.arguments || "{}");
  const common = { id, checks: [] };
  if (args === undefined) return { kind: "tool", ...common, name, args: {}, problem: msg("argumentsSyntax") };
  const call: Call =
    name === ACTIONS_NAME && offersActionsFunction(config)
      ? { kind: "actions", ...common, ...readActions(Object(args).actions) }
      : { kind: "tool", ...common, name, args };
  return config.points === "grid" && screen ? inPixels(call, screen) : call;
}

/** Local servers refuse every later request that replays a call which they themselves cut short. */
export const wholeArguments = (text: string): string => (jsonOf(text) === undefined ? "{}" : text);

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
