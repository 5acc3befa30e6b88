// The in-page popup is an extension page in a frame of a site's. The background gives a token to the script that builds
// the frame, which hands it in over a message channel; with it, the popup may send these and a few of `uiCommands`.

import { z } from "../base/zod.ts";
import { Point } from "../schema/actions.ts";

/** What each message of the popup's carries beside its command. */
export const Pass = z.object({
  token: z.string(),
  /** The browser vouches that nothing covers, fades or distorts the popup. */
  visible: z.boolean(),
});
export type Pass = z.infer<typeof Pass>;

export const inPageCommands = {
  inPage: z.object({}),
  /** The popup's place outlasts the page. */
  keepCorner: Point,
  /** Puts an ended run away, for a new task. */
  leaveRun: z.object({}),
  closeInPage: z.object({}),
  openToolbar: z.object({}),
  openFullTab: z.object({ section: z.string().regex(/^[a-z]+(\/[\w.-]{1,80})?$/) }),
};

export interface InPageState {
  tab: { id: number; url: string };
  runId?: string;
  /** A provider is set up. */
  ready: boolean;
}

/** From the background to the script that builds the frame. */
export interface Mounting {
  url: string;
  origin: string;
  token: string;
  /** How far the popup's top right corner lies from the viewport's. */
  corner?: Point;
  /** The user has just asked for the popup. */
  focus: boolean;
}

/** Over the channel, from the popup to that script. */
export type ToBox = { height: number } | "give-back-focus";

/** And back. */
export type FromBox = Point;
