import type { Message } from "../../src/base/message.ts";
import type { Page, Route } from "../page/page.ts";

/** What the input needs from the run to perform one action. */
export interface InputContext {
  page: Page;
  signal: AbortSignal;
  /** Tells the model and the user what was not done. */
  note(text: Message): void;
  /**
   * Awaited once, after the pointer has moved and before the first press, key or character. It gets the route to the
   * frame that will receive the input, and rejects if the target is no longer the one that the gate judged.
   */
  beforePress(route: Route): Promise<void>;
  /**
   * Does the same check as `beforePress` for input that goes to the focus, and returns the route to the focused frame.
   */
  beforeKeys(): Promise<Route>;
  /** Copied text passes through this on its way to the run's clipboard, which must never hold a secret. */
  redact(text: string): string;
}
