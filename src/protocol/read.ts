import { z } from "../base/zod.ts";
import type { InputAction } from "../schema/actions.ts";
import { Inspection } from "../schema/inspection.ts";
import { Hop } from "./frames.ts";
import { method } from "./rpc.ts";

/** The page's words, a mark of ours (a break, a link's address, a field's label), or the place of a frame. */
const TextPiece = z.union([z.tuple([z.enum(["text", "mark"]), z.string()]), z.tuple([z.literal("frame"), Hop])]);
export type TextPiece = z.infer<typeof TextPiece>;

const DocumentText = z.object({ url: z.string(), title: z.string(), pieces: z.array(TextPiece), cut: z.boolean() });
export type DocumentText = z.infer<typeof DocumentText>;

/** Reading one document without touching it. */
export const readMethods = {
  /** What the action would hit. Its points are in this frame's CSS pixels; keys and text go to the focus. */
  inspect: method<InputAction>()(Inspection),
  readText: method<{ limit: number }>()(DocumentText),
};
