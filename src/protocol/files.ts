import { z } from "../base/zod.ts";
import type { Point } from "../schema/actions.ts";
import { method } from "./rpc.ts";

export const OpenChooser = z.object({ handle: z.number(), label: z.string(), multiple: z.boolean() });

/** Served by content-scripts/files/. Files arrive in pieces, and the page gets none until they are handed over. */
export const fileMethods = {
  describeChooser: method()(OpenChooser.nullable()),
  /** `data` is base64. The very first piece drops whatever an earlier attempt left. */
  takePiece: method<{ file: number; piece: number; name: string; type: string; data: string }>()(z.void()),
  /** Says whether that chooser was still the open one. */
  chooseFiles: method<{ handle: number }>()(z.boolean()),
  /** Says whether the page took them. */
  dropFiles: method<{ at: Point; top: Point }>()(z.boolean()),
};
