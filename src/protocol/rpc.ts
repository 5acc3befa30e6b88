import type { z } from "../base/zod.ts";

/** A request with typed parameters, and a reply that the caller parses. */
export interface Method<Params, Reply> {
  reply: z.ZodType<Reply>;
  /** Never set: it only carries the type. */
  params?: Params;
  /** The script that serves it, injected at the first call. Without one, the main content script does. */
  script?: string;
}

/** Declares a method: `method<{ at: Point }>()(replySchema)`. */
export const method =
  <Params = void>() =>
  <Reply>(reply: z.ZodType<Reply>): Method<Params, Reply> => ({ reply });

/** Names the script that serves each of the methods. */
export function servedBy<Methods extends Record<string, object>>(script: string, methods: Methods): Methods {
  return Object.fromEntries(Object.entries(methods).map(([name, each]) => [name, { ...each, script }])) as Record<
    string,
    object
  > as Methods;
}

export type ParamsOf<M> = M extends Method<infer Params, unknown> ? Params : never;
export type ReplyOf<M> = M extends Method<unknown, infer Reply> ? Reply : never;

/** One function for each method of a table. The signal aborts when the run stops or lets go of the page. */
export type Handlers<Methods> = {
  [Name in keyof Methods]: (
    params: ParamsOf<Methods[Name]>,
    signal: AbortSignal,
  ) => ReplyOf<Methods[Name]> | Promise<ReplyOf<Methods[Name]>>;
};
