import { z } from "../base/zod.ts";
import { Hop } from "./frames.ts";
import { method, servedBy } from "./rpc.ts";

export const OutlineControl = z.object({
  handle: z.number(),
  role: z
    .string()
    .regex(/^[a-z-]{1,40}$/)
    .catch("control"),
  name: z.string(),
  value: z.string().optional(),
  /** What a list offers, and how many options that leaves out. */
  options: z.array(z.string()).optional(),
  moreOptions: z.number().optional(),
  /** Words of ours, such as "checked" and "covered". */
  states: z.array(z.string().regex(/^[a-z -]{1,40}$/)),
});
export type OutlineControl = z.infer<typeof OutlineControl>;

/** The page's words, a control, or a mark of ours, such as the border between two cells. */
const Part = z.union([
  z.object({ text: z.string() }),
  z.object({ control: OutlineControl }),
  z.object({ mark: z.string().regex(/^[a-z#|: -]{1,80}$/) }),
]);
export type OutlinePart = z.infer<typeof Part>;

export const OutlineLine = z.object({
  parts: z.array(Part),
  /** A "layer" is an open dialog or menu, and "around" are the site's banner, navigation and footer. */
  zone: z.enum(["layer", "main", "around"]),
  inView: z.boolean(),
  /** Its place among rows or items that are alike, from 0. */
  nth: z.number().optional(),
  /** The line stands for a frame, whose own lines take its place. */
  frame: Hop.optional(),
});
export type OutlineLine = z.infer<typeof OutlineLine>;

export const outlineMethods = servedBy("content-scripts/outline/main.js", {
  /** `cut` says that the document has more than could be read. */
  outline: method()(z.object({ url: z.string(), title: z.string(), lines: z.array(OutlineLine), cut: z.boolean() })),
});
