// What travels on the port of a document in which the user points at something. The page writes every word of a reply.
import { z } from "../base/zod.ts";
import { StoredElementRef } from "../schema/element-ref.ts";
import { PlacedValue } from "../schema/place.ts";
import { ControlSnapshot } from "../schema/recording.ts";
import { TablePreview, TableSummary } from "./tables.ts";

/** A "field" is a control that takes a value. A "table" may also be a grid or a repeated list. */
export const PointingMode = z.enum(["control", "field", "value", "table"]);
export type PointingMode = z.infer<typeof PointingMode>;

export const Picked = z.union([
  z.object({ control: ControlSnapshot }),
  /** `name` is a suggestion for the value's column. */
  z.object({ value: PlacedValue.extend({ name: z.string().max(500) }) }),
  z.object({ table: TableSummary, ref: StoredElementRef, preview: TablePreview.nullish() }),
]);
export type Picked = z.infer<typeof Picked>;

/** What the user pointed at, and in which frame. `url` is the address of that frame's document. */
export type Pointed = Picked & { tabId: number; frameId: number; url: string };

export const FromPointing = z.discriminatedUnion("type", [
  z.object({ type: z.literal("picked"), picked: Picked, url: z.string() }),
  z.object({ type: z.literal("cancel") }),
  /** The user wants to use the page first, as to open a menu, or to go on pointing. */
  z.object({ type: z.literal("browse"), browsing: z.boolean() }),
  /** The pointer has reached a frame, which may be too new to have the script. */
  z.object({ type: z.literal("frame") }),
]);
export type FromPointing = z.infer<typeof FromPointing>;

export interface ToPointing {
  mode: PointingMode;
  /** Replaces the mode's own instruction. */
  instruction?: string;
  browsing: boolean;
}
