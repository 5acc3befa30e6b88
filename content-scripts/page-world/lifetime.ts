import { ask, listen } from "../dom/bridge.ts";

const HEARTBEAT_MS = 2000;

/** Aborts when the run stops working on this document, or turns out not to. */
export function untilDetached(): AbortSignal {
  const attached = new AbortController();
  const { signal } = attached;
  listen("detach", () => attached.abort(), signal);
  // Firefox removes an unloaded extension's content scripts without any event, so the shims poll for them.
  const heartbeat = setInterval(() => ask("alive") || attached.abort(), HEARTBEAT_MS);
  signal.addEventListener("abort", () => clearInterval(heartbeat));
  return signal;
}
