// A client is an outside program that works in this browser: an agent over MCP, or the `tabhand` command.
import { z } from "../base/zod.ts";

const LONGEST_NAME = 60;

/** A client names itself, so the name is cut to one short line with no hidden characters. */
export const ClientName = z.string().transform((name) => {
  const plain = name.replace(/[\p{C}\s]+/gu, " ").trim();
  return plain.slice(0, LONGEST_NAME).toWellFormed() || "Unnamed";
});

/** The client that started a run. */
export const RunClient = z.object({
  /** It identifies one connection, and means nothing once that has closed. */
  id: z.string(),
  name: z.string(),
  /** The sites that the user has granted to it so far. A client's start page does not count as granted. */
  grants: z.array(z.string()),
  /** Set if the client decides each call itself. Its earlier runs have used up this many references. */
  drives: z.object({ usedReferences: z.int().nonnegative() }).optional(),
});
export type RunClient = z.infer<typeof RunClient>;
