import { english } from "../base/english.ts";
import { type JsonSchema, mismatchesOf } from "../base/json-schema.ts";
import { joined, msg } from "../base/message.ts";
import type { RunContext } from "./context.ts";

const MOST_ATTEMPTS = 4;
const LONGEST_PROBLEM = 1000;
const FENCED = /^```(?:json)?\s*([\s\S]*?)\s*```$/i;

/** Ends the run with the planner's answer. One that fails the run's schema goes back to the planner instead. */
export function finish(run: RunContext, text: string): void {
  const { schema } = run.state.config;
  const json = text.trim().replace(FENCED, "$1");
  const problem = schema && problemWith(json, schema);
  if (!problem) {
    run.record({ type: "ended", status: "completed", text, ...(schema && { data: JSON.parse(json) }) });
  } else if (attemptsOf(run) >= MOST_ATTEMPTS) {
    run.fail(joined(msg("schemaMissed", { count: MOST_ATTEMPTS }), problem, msg("schemaAdvice")));
  } else {
    run.record({
      type: "noticed",
      text: `Your answer was not passed on. ${problem} Do nothing again that is done. Answer with JSON alone that matches the schema, or call give_up if the facts do not fit it.`,
    });
  }
}

function problemWith(json: string, schema: JsonSchema): string | undefined {
  try {
    return mismatchesOf(json, schema).join(" ").slice(0, LONGEST_PROBLEM) || undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return english(msg("notJson"));
  }
}

/** Counts the answers since the user last spoke or resumed. Calls in between earn no more attempts. */
function attemptsOf({ journal: { entries } }: RunContext): number {
  const since = entries.findLastIndex(({ type }) => type === "said" || type === "resumed");
  return entries.slice(since + 1).filter((entry) => entry.type === "turn" && entry.turn.final).length;
}
