import type { z } from "../../src/base/zod.ts";
import type { ClientReply } from "../../src/protocol/client-link.ts";
import type { ClientLink } from "../attach/client-link.ts";
import type { ClientBrowser } from "./browser.ts";

export type Reply = Pick<ClientReply, "text"> & Partial<Pick<ClientReply, "image" | "failed">>;

export interface Call {
  browser: ClientBrowser;
  link: ClientLink;
  /** It aborts when the client gives up. */
  signal: AbortSignal;
  onProgress(text: string): void;
}

/**
 * What a tool may do. One that "reads" changes nothing. One that "adds" may turn a list's pages, or make a file or a
 * routine. One that "changes" may change or delete something on a site, once the user has approved.
 */
export type Effect = "reads" | "adds" | "changes";

export interface McpTool<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  effect: Effect;
  schema: Schema;
  /** What it throws becomes a result that is marked as an error. */
  use(args: z.output<Schema>, call: Call): Promise<Reply>;
}

export const mcpTool = <Schema extends z.ZodObject>(tool: McpTool<Schema>): McpTool => tool as McpTool;
