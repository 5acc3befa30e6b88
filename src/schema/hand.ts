// What a log keeps of what the user did by hand, in a recording or while a model's run was paused.
import { z } from "../base/zod.ts";
import { Action } from "./actions.ts";
import { Consequence } from "./consequence.ts";
import { Download } from "./file.ts";
import { PlacedValue } from "./place.ts";
import { ControlSnapshot, Line, PageEvent } from "./recording.ts";
import { Recipe } from "./table.ts";

const event = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

export const HandEvent = z.discriminatedUnion("kind", [
  /**
   * A press, a key or some typing, in a document of `site`. With `amends`, it is the input before it, which has turned
   * out to be more: a double click, a drag or a longer text.
   */
  event("input", {
    action: Action,
    mark: ControlSnapshot,
    site: z.string().optional(),
    consequence: Consequence.optional(),
    amends: z.boolean().optional(),
  }),
  /** The input before it has turned out to be none, as when a touch becomes a scroll. */
  event("withdrawn", {}),
  /** What a model does with the tool of this name, such as going to an address or to another tab. */
  event("tool", { name: z.string(), args: z.unknown() }),
  event("happening", { happening: PageEvent }),
  /** The lines that the page has gained. */
  event("lines", { lines: z.array(Line) }),
  /** The address of the tab that the user works in. */
  event("address", { url: z.string() }),
  event("download", { download: Download }),
  event("read", { ...PlacedValue.shape, name: z.string(), site: z.string().optional() }),
  event("table", { recipe: Recipe }),
]);
export type HandEvent = z.infer<typeof HandEvent>;
