import type { ImageFormat } from "../ports/computer.ts";
import type { Access, Planner } from "../ports/planner.ts";
import type { RunConfig } from "../schema/log.ts";
import { GeminiPlanner } from "./gemini/planner.ts";
import { geminiRootOf } from "./gemini/service.ts";
import { apiRootOf, dialectOf } from "./responses/dialect.ts";
import { ResponsesPlanner } from "./responses/planner.ts";

export function plannerFor(config: RunConfig, access: Access): Planner {
  if (config.provider === "gemini") return new GeminiPlanner(config, access);
  return new ResponsesPlanner(config, access);
}

/** Whether the items of a conversation under one configuration can be sent under the other. */
export function sharesItems(a: RunConfig, b: RunConfig): boolean {
  // Reasoning, signatures and ids are one server's own. A routine's run may have no server at all.
  const moves = a.baseUrl && b.baseUrl && serverOf(a) !== serverOf(b);
  return !moves && a.provider === b.provider && !a.readOnly === !b.readOnly && dialectOf(a) === dialectOf(b);
}

function serverOf(config: RunConfig): string {
  return config.provider === "gemini" ? geminiRootOf(config.baseUrl) : apiRootOf(config);
}

export function imageFormatFor({ provider }: RunConfig): ImageFormat {
  return provider === "gemini" ? "png" : "jpeg";
}
