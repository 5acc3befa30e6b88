import { mapText } from "../base/message.ts";
import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { FieldChange } from "../schema/recording.ts";

const text = z.string().transform((value) => value.slice(0, 2000));
const message = MessageSchema.transform((value) => mapText(value, (each) => each.slice(0, 2000)));

/** What a document tells the background unasked. A page can cause any of these, so none grants anything. */
export const Notice = z.discriminatedUnion("type", [
  /** For the model and the user: something was not done, or happened out of sight. */
  z.object({ type: z.literal("note"), text: message }),
  /** A link or script wants a new tab, which the popup blocker would refuse to synthetic input. */
  z.object({ type: z.literal("open"), url: z.string() }),
  z.object({
    type: z.literal("dialog"),
    kind: z.enum(["alert", "confirm", "prompt"]),
    message: text,
    accepted: z.boolean(),
  }),
  /** The page asked for something that browsers allow only after a real click, such as "full screen". */
  z.object({
    type: z.literal("gesture"),
    need: message,
    /** This is given if the page asked for a file chooser, which the task's attached files can answer. */
    chooser: z.object({ accept: text, multiple: z.boolean() }).optional(),
  }),
  /** A link that downloads was clicked. */
  z.object({ type: z.literal("download"), url: text }),
  /** A field that the run touched holds something else. */
  z.object({ type: z.literal("change"), change: FieldChange }),
  /** A real key or pointer press. */
  z.object({ type: z.literal("user-input") }),
  /** A real click on the Stop button in the page. */
  z.object({ type: z.literal("stop") }),
]);
export type Notice = z.infer<typeof Notice>;
