import type { ElementRef } from "../base/element-ref.ts";
import { z } from "../base/zod.ts";
import type { Point } from "../schema/actions.ts";
import { method, servedBy } from "./rpc.ts";

const OpenChooser = z.object({ handle: z.number(), label: z.string(), multiple: z.boolean() });

/** Files arrive in pieces, and the page gets none until they are handed over. */
export const fileMethods = servedBy("content-scripts/files/main.js", {
  describeChooser: method()(OpenChooser.nullable()),
  /** `data` is base64. The very first piece drops whatever an earlier attempt left. */
  takePiece: method<{ file: number; piece: number; name: string; type: string; data: string }>()(z.void()),
  /** Says whether that chooser was still the open one. */
  chooseFiles: method<{ element: ElementRef }>()(z.boolean()),
  /** Says whether the page took them. */
  dropFiles: method<{ at: Point; top: Point }>()(z.boolean()),
});
