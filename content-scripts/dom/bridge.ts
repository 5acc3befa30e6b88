// Synchronous messages between the content script and the page's own world, as DOM events that carry JSON text.
// The page can read and forge every one of them: send nothing secret, and check whatever arrives.

// These are saved now, so that a page which wraps them later can't break the shims by accident.
const { parse, stringify } = JSON;
const BridgeEvent = CustomEvent;

/** Sends a message to the other world. An element as `target` travels with it, unless a closed root hides it. */
export function tell(name: string, data?: unknown, target: EventTarget = window): void {
  target.dispatchEvent(new BridgeEvent(`tabhand:${name}`, { detail: stringify({ data }), composed: true }));
}

type Handler = (data: unknown, event: Event) => void;

export function listen(name: string, handler: Handler, signal?: AbortSignal): void {
  window.addEventListener(`tabhand:${name}`, receiver(handler), { capture: true, signal });
}

function receiver(handler: Handler): (event: Event) => void {
  return (event) => {
    let data: unknown;
    try {
      data = parse((event as CustomEvent<string>).detail).data;
    } catch {
      return;
    }
    handler(data, event);
  };
}

/** Returns what the other world's `answer` gives, or undefined when it isn't there. */
export function ask(name: string, data?: unknown, target?: EventTarget): unknown {
  let reply: unknown;
  const receive = receiver((value) => (reply = value));
  // The listener has no abort signal, because this runs at every typed key and each abort builds a costly exception.
  window.addEventListener(`tabhand:${name}:reply`, receive, true);
  tell(name, data, target);
  window.removeEventListener(`tabhand:${name}:reply`, receive, true);
  return reply;
}

export function answer(name: string, handler: (data: unknown, event: Event) => unknown, signal: AbortSignal): void {
  listen(name, (data, event) => tell(`${name}:reply`, handler(data, event)), signal);
}
