import type { z } from "../base/zod.ts";

/** A request with typed parameters, and a reply that the caller parses. */
export interface Method<Params, Reply> {
  reply: z.ZodType<Reply>;
  /** Never set: it only carries the type. */
  params?: Params;
}

/** Declares a method: `method<{ at: Point }>()(replySchema)`. */
export const method =
  <Params = void>() =>
  <Reply>(reply: z.ZodType<Reply>): Method<Params, Reply> => ({ reply });

export type ParamsOf<M> = M extends Method<infer Params, unknown> ? Params : never;
export type ReplyOf<M> = M extends Method<unknown, infer Reply> ? Reply : never;

/** One function for each method of a table. The signal aborts when the run stops or lets go of the page. */
export type Handlers<Methods> = {
  [Name in keyof Methods]: (
    params: ParamsOf<Methods[Name]>,
    signal: AbortSignal,
  ) => ReplyOf<Methods[Name]> | Promise<ReplyOf<Methods[Name]>>;
};
