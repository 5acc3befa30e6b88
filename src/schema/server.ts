// A remote MCP server as the user set it up. All of it is stored with the keys, since an address can hold a token too.

import { msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { WebAddress } from "./settings.ts";

export const NewServer = z.object({
  name: z
    .string()
    .trim()
    .regex(/^[A-Za-z][A-Za-z\d-]{0,19}$/, asIssue(msg("serverName"))),
  url: WebAddress.refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), asIssue(msg("serverPassword"))),
  token: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, asIssue(msg("tokenCharacters"))),
});
export type NewServer = z.infer<typeof NewServer>;

/** Its description and parameters are the server's own words. */
export interface RemoteTool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

export interface Listing {
  tools: RemoteTool[];
  /** How many more the server has, which are too many or too large to offer. */
  leftOut: number;
}

/** The tools are those listed when the user last added or tested it, so that they never change unseen. */
export type Server = NewServer & Listing;

/** All that the extension's pages may know of one. */
export interface ServerSummary {
  name: string;
  origin: string;
  tools: Omit<RemoteTool, "parameters">[];
  leftOut: number;
}

export function summaryOf({ name, url, tools, leftOut }: Server): ServerSummary {
  const shown = tools.map(({ name, description }) => ({ name, description }));
  return { name, origin: new URL(url).origin, tools: shown, leftOut };
}
