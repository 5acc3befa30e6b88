// These schemas cover what we read of a generateContent reply. A part is validated here, but its original is stored.

import { msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { PlannerError } from "../../ports/planner.ts";

const text = z.string().optional();
const count = z.number().nonnegative().catch(0);

export const ContentPart = z.object({
  text,
  thought: z.boolean().optional(),
  functionCall: z.object({ id: text, name: z.string(), args: z.record(z.string(), z.unknown()).nullish() }).optional(),
  executableCode: z.object({ id: text, code: text }).optional(),
  codeExecutionResult: z.object({ id: text, outcome: text, output: text }).optional(),
});
export type ContentPart = z.infer<typeof ContentPart>;

const Link = z.object({ uri: text, title: text });

export const Grounding = z.object({
  webSearchQueries: z.array(z.string()).optional(),
  searchEntryPoint: z.object({ renderedContent: text }).optional(),
  groundingChunks: z
    .array(
      z.object({
        web: Link.optional(),
        maps: Link.optional(),
        retrievedContext: z.object({ title: text, text, fileSearchStore: text }).optional(),
      }),
    )
    .optional(),
});
export type Grounding = z.infer<typeof Grounding>;

export const Retrieval = z.object({ retrievedUrl: text, urlRetrievalStatus: text });
export type Retrieval = z.infer<typeof Retrieval>;

export const Chunk = z.object({
  candidates: z
    .array(
      z.object({
        content: z.object({ parts: z.array(z.unknown()).optional() }).optional(),
        finishReason: text,
        finishMessage: text,
        groundingMetadata: Grounding.optional(),
        urlContextMetadata: z.object({ urlMetadata: z.array(Retrieval).optional() }).optional(),
      }),
    )
    .optional(),
  promptFeedback: z.object({ blockReason: text }).optional(),
  usageMetadata: z
    .object({
      promptTokenCount: count,
      cachedContentTokenCount: count,
      toolUsePromptTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
    })
    .optional(),
  error: z.unknown().optional(),
});

export interface Content {
  role: "user" | "model";
  parts: unknown[];
}

export function parse<T>(schema: z.ZodType<T>, raw: unknown): T {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const detail = z.prettifyError(parsed.error).slice(0, 300);
  throw new PlannerError(msg("geminiUnreadable", { text: detail }), "setup");
}
