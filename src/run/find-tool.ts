import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import type { RunContext } from "./context.ts";
import type { PreparedTool, Showing, Tool } from "./tool.ts";

export function toolNamed({ environment, state }: RunContext, name: string): Tool | undefined {
  return environment.tools(state).find(({ spec }) => spec.name === name);
}

export function prepareTool(run: RunContext, name: string, args: unknown): PreparedTool {
  const tool = toolNamed(run, name);
  if (tool) return tool.prepare(args);
  const names = run.environment
    .tools(run.state)
    .map(({ spec }) => spec.name)
    .join(", ");
  throw new Refusal(msg("noFunction", { name: JSON.stringify(name), names }));
}

/** What the look after this call shows. A call that can't be read asks for nothing special. */
export function showingOf(run: RunContext, { name, args }: { name: string; args: unknown }): Showing | undefined {
  try {
    return prepareTool(run, name, args).showing;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
