import { z } from "../base/zod.ts";
import { fileMethods } from "./files.ts";
import { frameMethods } from "./frames.ts";
import { inputMethods } from "./input.ts";
import { Notice } from "./notices.ts";
import { outlineMethods } from "./outline.ts";
import { readMethods } from "./read.ts";
import { method } from "./rpc.ts";
import { snapshotMethods } from "./snapshot.ts";
import { stepMethods } from "./step.ts";
import { tableMethods } from "./tables.ts";
import { targetMethods } from "./targets.ts";

const sessionMethods = {
  /** Turns the watchers on, and says which document this is and whether its own world has the shims. */
  attach: method()(z.object({ id: z.string(), url: z.string(), origin: z.string(), shimmed: z.boolean() })),
  /** Turns them off and aborts the calls under way. What the input drew (hover, pickers) stays. */
  detach: method()(z.void()),
  /** What the page has written to its console as errors while it was attached. */
  consoleErrors: method()(z.array(z.string())),
};

/** Those that every document serves. The others need a script of their own first. */
export const standingMethods = {
  ...sessionMethods,
  ...frameMethods,
  ...inputMethods,
  ...readMethods,
  ...snapshotMethods,
  ...stepMethods,
};

/** Everything that the background may ask of a document, over the port that it opens to it. */
export const pageMethods = { ...standingMethods, ...tableMethods, ...fileMethods, ...outlineMethods, ...targetMethods };
export type PageMethods = typeof pageMethods;

export interface PageRequest {
  id: number;
  name: keyof PageMethods;
  params: unknown;
}

export const PageMessage = z.union([
  z.object({ notice: Notice }),
  z.object({ id: z.number(), error: z.string() }),
  z.object({ id: z.number(), reply: z.unknown().optional() }),
]);
export type PageMessage = z.infer<typeof PageMessage>;
