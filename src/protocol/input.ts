import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import type { Modifier, Point } from "../schema/actions.ts";
import { Hop } from "./frames.ts";
import { method } from "./rpc.ts";

/** The mouse, as one document sees it. */
export interface Pointer {
  at: Point;
  /** The same point in the top page, which gives screen coordinates and movement. */
  top: Point;
  modifiers: Modifier[];
}

/** `MouseEvent.button`. */
export type ButtonNumber = 0 | 1 | 2 | 3 | 4;

/** `rich` holds the other formats, by type: HTML, and the formats of editors' own. */
export const Clip = z.object({ text: z.string(), rich: z.array(z.tuple([z.string(), z.string()])) });
export type Clip = z.infer<typeof Clip>;

/** What an HTML drag carries from one document into another. */
export const DragData = z.object({ data: z.array(z.tuple([z.string(), z.string()])), effectAllowed: z.string() });
export type DragData = z.infer<typeof DragData>;

export const Direction = z.enum(["forward", "backward"]);
export type Direction = z.infer<typeof Direction>;

/** Where Tab goes when it does not stop in this document: into a frame, or out to the parent. */
const TabExit = z.union([Hop, z.literal("parent")]);
export type TabExit = z.infer<typeof TabExit>;

const InputOutcome = z.object({
  /** Neither the page nor a default action took the input, so it is the browser's. */
  unhandled: z.boolean().optional(),
  copied: Clip.optional(),
  tabExit: TabExit.optional(),
  /** A scroll that nothing in this document could take. */
  scroll: z.object({ x: z.number(), y: z.number() }).optional(),
});
export type InputOutcome = z.infer<typeof InputOutcome>;

/** Mouse and keyboard input to one document. */
export const inputMethods = {
  /** Replies with the frame under the pointer, and the style sheets that the document may not read itself. */
  mouseMove: method<Pointer>()(z.object({ hop: Hop.nullable(), unreadSheets: z.array(z.string()) })),
  mouseLeave: method()(z.void()),
  click: method<Pointer & { button: ButtonNumber; count: number }>()(InputOutcome),
  wheel: method<Pointer & { by: Point }>()(InputOutcome),
  /** Takes over a scroll that the child frame under the point, or else the focused one, has left. */
  scrollAround: method<{ at?: Point; by: Point }>()(InputOutcome),
  provideStyleSheets: method<{ url: string; text: string }[]>()(z.void()),

  dragStart: method<Pointer>()(z.void()),
  /** Replies with the cargo once the drag has become an HTML drag. */
  dragMove: method<Pointer>()(DragData.nullable()),
  /** `effect` is what another document made of the drop. */
  dragEnd: method<Pointer & { effect?: string }>()(z.void()),
  /** Drops what was dragged in another document, and replies with the effect. */
  drop: method<Pointer & { cargo: DragData }>()(z.string()),

  holdButton: method<Pointer>()(z.void()),
  /** Before a held press goes on, for the `last` time or not. Replies with the pointer's place in the top page. */
  takeUpButton: method<{ last: boolean }>()(z.object({ x: z.number(), y: z.number() }).nullable()),
  releaseKey: method<{ key: string }>()(z.void()),

  /** Gives the focus to the frame under a point. */
  focusFrameAt: method<Point>()(z.void()),
  /** With `andUp`, the keys come up again too, unless the outcome leaves something to do first. */
  keysDown: method<{ keys: string[]; clip?: Clip; andUp: boolean }>()(
    InputOutcome.extend({ released: z.boolean().optional() }),
  ),
  /** What the page has copied by itself since the last input, as after a request. */
  takeCopied: method()(InputOutcome),
  /** Releases every key except the one to `hold`. */
  keysUp: method<{ keys: string[]; hold?: string }>()(InputOutcome),
  /** Goes on with a Tab that came from a parent ("edge") or from the focused child frame. */
  tab: method<{ direction: Direction; from: "edge" | "focus" }>()(InputOutcome),
  /** `lost` counts the characters that nothing took, and `why` says why not. `left`: the focus went into a frame. */
  type: method<{ characters: string[] }>()(
    z.object({ sent: z.number(), lost: z.number(), why: MessageSchema.optional(), left: z.boolean().optional() }),
  ),
};
