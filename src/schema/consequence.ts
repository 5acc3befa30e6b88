import { z } from "../base/zod.ts";

/** The kinds of action that need approval. "submit" is a commitment whose kind can't be told. */
export const Consequence = z.enum([
  "pay",
  "order",
  "send",
  "post",
  "delete",
  "sign",
  "subscribe",
  "share",
  "grant",
  "security",
  "upload",
  "submit",
]);
export type Consequence = z.infer<typeof Consequence>;
