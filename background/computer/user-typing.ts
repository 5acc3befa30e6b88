// The agent's input takes the focus, and would send the remainder of the user's sentence into the page.
import { sleep } from "../../src/base/async.ts";

const PATIENCE_MS = 5000;
const POLL_MS = 100;

const typingUntil = new Map<number, number>();

/** The user has changed the text in a tab's in-page popup. Sending or clearing it ends the wait. */
export function noteTyping(tabId: number, text: string): void {
  if (text) typingUntil.set(tabId, performance.now() + PATIENCE_MS);
  else typingUntil.delete(tabId);
}

export async function untilTyped(tabId: number, signal: AbortSignal): Promise<void> {
  while (performance.now() < (typingUntil.get(tabId) ?? 0)) await sleep(POLL_MS, signal);
}
