// Holds a document's requests in Chromium. While a run lasts this goes into every document ahead of the page's own
// scripts, and does nothing unless the document is in one of the run's tabs.

import type { Runtime } from "webextension-polyfill";
import type { PageReply, PageRequest } from "../../src/protocol/held-requests.ts";
import { REQUEST_PORT, RUN_MARK } from "../../src/protocol/request-port.ts";
import { answer, listen, tell } from "../dom/bridge.ts";
import { runtime } from "../dom/browser.ts";
import { holdLoads } from "./loads.ts";
import { RequestQueue } from "./queue.ts";

type World = { tabhandRequests?: RequestQueue };

let isServing = false;

function connect(queue: RequestQueue): void {
  queue.connect();
  if (isServing) return;
  isServing = true;
  const signal = holdLoads(queue);
  answer("requests:holding", () => queue.holding, signal);
  answer("requests:begin", (request) => begin(queue, request as PageRequest), signal);
  listen("requests:announce", (request) => queue.announce(request as PageRequest), signal);
  listen("requests:reply", (data) => queue.reply(data as { id: number; reply: PageReply }), signal);
}

/** Relays between the queue and the shim that keeps the request, and gives the request's id. */
function begin(queue: RequestQueue, request: PageRequest): number {
  const withdrawn = new AbortController();
  const decided = new AbortController();
  const content = Promise.withResolvers<Partial<PageRequest>>();
  const { id, verdict } = queue.add(request, withdrawn.signal, content.promise);
  listen(`requests:content:${id}`, (read) => content.resolve(read as Partial<PageRequest>), decided.signal);
  listen(`requests:withdraw:${id}`, () => withdrawn.abort(), decided.signal);
  void verdict.then((given) => {
    decided.abort();
    tell(`requests:verdict:${id}`, given);
  });
  return id;
}

/** The background also tells each new document of a run, but the page's first scripts may run before that arrives. */
function isInRunTab(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (load?.serverTiming?.some(({ name }) => name === RUN_MARK)) return true;
  try {
    return (parent as World).tabhandRequests?.connected === true;
  } catch {
    return false;
  }
}

const world = globalThis as World;
if (!world.tabhandRequests) {
  const queue = new RequestQueue();
  world.tabhandRequests = queue;
  runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender, respond: (reply: true) => void) => {
    if (message === REQUEST_PORT && !sender.tab) {
      connect(queue);
      respond(true);
    }
    // The polyfill's types allow such a listener only `true`, which would keep other messages' senders waiting.
    return undefined as never;
  });
  if (isInRunTab()) connect(queue);
}
