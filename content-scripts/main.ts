import type { Runtime } from "webextension-polyfill";
import { messageOf } from "../src/base/async.ts";
import type { PageMessage, PageMethods, PageRequest, standingMethods } from "../src/protocol/page.ts";
import type { Handlers } from "../src/protocol/rpc.ts";
import { consoleErrors } from "./console-errors.ts";
import { answer, ask, tell } from "./dom/bridge.ts";
import { runtime } from "./dom/browser.ts";
import { documentId } from "./dom/handles.ts";
import { attach, attachment, connect, detach, whileAttached } from "./dom/session.ts";
import { frameHandlers } from "./frame-handlers.ts";
import { microtasks } from "./input/events.ts";
import { inputHandlers } from "./input/handlers.ts";
import { readHandlers } from "./inspect/handlers.ts";
import { holdLoadsInFirefox } from "./requests/firefox.ts";
import { share } from "./shared/share.ts";
import { snapshotHandlers } from "./snapshot/handlers.ts";
import { stepHandlers } from "./step.ts";

/** These functions are called after each request has been served. */
const observers: ((name: string) => void)[] = [];

const handlers: Handlers<typeof standingMethods> = {
  attach() {
    attach();
    return { id: documentId, url: location.href, origin: window.origin, shimmed: ask("installed") === true };
  },
  detach,
  consoleErrors,
  ...frameHandlers,
  ...inputHandlers,
  ...readHandlers,
  ...snapshotHandlers,
  ...stepHandlers,
};
share({ handlers, observers });

whileAttached((signal) => {
  if (__BROWSER__ === "firefox") holdLoadsInFirefox();
  answer("alive", () => true, signal);
  signal.addEventListener("abort", () => tell("detach"));
});

async function serve({ id, name, params }: PageRequest): Promise<PageMessage> {
  try {
    const reply = await (handlers as Handlers<PageMethods>)[name](params as never, attachment());
    for (const observe of observers) observe(name);
    return { id, reply };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

/** Begins the calls in order. The replies that are ready at once go back together. */
async function serveAll(requests: PageRequest[], send: (messages: PageMessage[]) => void): Promise<void> {
  const ready: PageMessage[] = [];
  let gathering = true;
  for (const request of requests) {
    void serve(request).then((message) => (gathering ? ready.push(message) : send([message])));
    await microtasks();
  }
  gathering = false;
  if (ready.length) send(ready);
}

function accept(port: Runtime.Port): void {
  // Other content scripts have a tab; only the extension's own background may drive the page.
  if (port.sender?.id !== runtime.id || port.sender.tab) return;
  // A port with a name belongs to another of our scripts.
  if (port.name) return;
  connect(port);
  const send = (messages: PageMessage[]): void => {
    try {
      port.postMessage(messages);
    } catch {
      // The port closed meanwhile, which the background has seen too.
    }
  };
  port.onMessage.addListener((requests) => void serveAll(requests as PageRequest[], send));
}

// Each connection injects this script anew, but the first copy alone serves the document.
const world = globalThis as { tabhandLoaded?: true };
if (!world.tabhandLoaded) runtime.onConnect.addListener(accept);
world.tabhandLoaded = true;
