// What the settings page and the background say of File Search. A name becomes the path of a request that carries the
// key, so it can hold nothing but its own segments.

import { msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";

const named = (rest: string): z.ZodString =>
  z.string().regex(new RegExp(`^fileSearchStores/[\\w-]+${rest}$`), asIssue(msg("storeName")));

export const StoreName = named("");
export const DocumentName = named("/documents/[\\w-]+");
export const OperationName = named("(/upload)?/operations/[\\w-]+");

export const Upload = z.object({
  store: StoreName,
  title: z.string().min(1).max(512),
  type: z.string().regex(/^([\w.+-]+\/[\w.+-]+)?$/),
  bytes: z
    .int()
    .positive(asIssue(msg("fileEmpty")))
    .max(100 * 1024 * 1024, asIssue(msg("storeFileLarge"))),
});
export type Upload = z.infer<typeof Upload>;

export interface StoreInfo {
  name: string;
  title: string;
}

export interface StoredFile extends StoreInfo {
  bytes: number;
  state: "ready" | "indexing" | "failed";
}
