import type { Send } from "../src/batch/prepare.ts";
import type { Size } from "./bridge/main.ts";

/** The command's way to the extension, in a browser that it started or in the user's own. */
export interface Link {
  /** The command may not answer a run's questions. The user answers them in the extension. */
  readonly asksInBrowser: boolean;
  /** Rejects with the background's own sentence, if it refuses. */
  send: Send;
  /** Resolves when anything may have changed since it last did. */
  changed(): Promise<void>;
  /** Gives the id of the tab to work in. */
  workTab(viewport?: Size): Promise<number>;
  /** Resolves once the browser may close without cutting a download off, and says false if one has stalled. */
  downloadsEnded(signal: AbortSignal): Promise<boolean>;
}

/** A browser that is ready for one job. */
export interface Workplace {
  link: Link;
  /** With `isDone`, nothing is left to look at. */
  close(isDone: boolean): Promise<void>;
}
