import type { Message } from "../../src/base/message.ts";
import type { Page, Route } from "../page/page.ts";

/** What the run lends the input for one action. */
export interface InputContext {
  page: Page;
  signal: AbortSignal;
  /** Tells the model and the user what was not done. */
  note(text: Message): void;
  /**
   * Awaited once, after the pointer has moved and before the first press, key or character, with the way to the
   * frame that will get it. It rejects where the target is no longer the one that was judged.
   */
  beforePress(route: Route): Promise<void>;
  /** As `beforePress`, for input that goes to the focus. It finds the way there too. */
  beforeKeys(): Promise<Route>;
  /** Copied text passes through this on its way to the run's clipboard, which must never hold a secret. */
  redact(text: string): string;
}
