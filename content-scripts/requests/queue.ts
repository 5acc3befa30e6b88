import type { Runtime } from "webextension-polyfill";
import { Queue } from "../../src/base/async.ts";
import type { FromDocument, PageReply, PageRequest, ToDocument, Verdict } from "../../src/protocol/held-requests.ts";
import { REQUEST_PORT, routeOf } from "../../src/protocol/request-port.ts";
import { runtime } from "../dom/browser.ts";
import { Aftermath } from "./aftermath.ts";

/** The document's requests that wait for a verdict. None goes unless the background says so while it is connected. */
export class RequestQueue {
  #port?: Runtime.Port;
  #userHasTab = false;
  #count = 0;
  readonly #asking = new Queue();
  readonly #aftermath = new Aftermath();
  readonly #waiting = new Map<number, PromiseWithResolvers<Verdict>>();

  get connected(): boolean {
    return !!this.#port;
  }

  get holding(): boolean {
    return this.#port ? !this.#userHasTab : this.#aftermath.lasts;
  }

  /** Resolves once the requests that wait now have their verdicts. It is undefined if none waits. */
  get decided(): Promise<unknown> | undefined {
    return this.#waiting.size ? Promise.all([...this.#waiting.values()].map(({ promise }) => promise)) : undefined;
  }

  connect(): void {
    if (this.#port) return;
    const port = runtime.connect({ name: REQUEST_PORT });
    this.#port = port;
    this.#userHasTab = false;
    this.#aftermath.suspend();
    port.onMessage.addListener((message) => this.#port === port && this.#hear(message as ToDocument));
    port.onDisconnect.addListener(() => {
      void runtime.lastError;
      if (this.#port !== port) return;
      this.#disconnect("lost");
      // A background that starts removes the rules which the dead one left on this tab.
      if (runtime.id) runtime.sendMessage(REQUEST_PORT).catch(() => {});
    });
  }

  reconnect(): void {
    if (!this.#port) return;
    this.#disconnect("released");
    this.connect();
  }

  /** `content` gives the request's body, where that takes a while to read. */
  add(
    request: PageRequest,
    withdrawn: AbortSignal,
    content?: Promise<Partial<PageRequest>>,
  ): { id: number; verdict: Promise<Verdict> } {
    const id = ++this.#count;
    const route = routeOf(request);
    const waiting = Promise.withResolvers<Verdict>();
    this.#waiting.set(id, waiting);
    withdrawn.addEventListener("abort", () => {
      if (this.#settle(id, "refused")) this.#post({ type: "withdraw", id });
    });
    void waiting.promise.then((verdict) => withdrawn.aborted || this.#aftermath.note(route, verdict));
    void this.#asking.add(async () => {
      const read = await Promise.race([content, waiting.promise.then(() => ({}))]);
      if (!this.#waiting.has(id)) return;
      if (this.#port) this.#ask("ask", id, { ...request, ...read });
      else this.#settle(id, this.#aftermath.verdictOn(route));
    });
    return { id, verdict: waiting.promise };
  }

  announce(request: PageRequest): void {
    this.#ask("announce", ++this.#count, request);
  }

  reply({ id, reply }: { id: number; reply: PageReply }): void {
    this.#post({ type: "reply", id, reply });
  }

  #ask(type: "ask" | "announce", id: number, request: PageRequest): void {
    this.#post({ type, id, request, page: location.href, isRetry: this.#aftermath.wasRefused(routeOf(request)) });
  }

  #hear(message: ToDocument): void {
    if (message.type === "verdict") this.#settle(message.id, message.verdict);
    else if (message.type === "user") this.#userHasTab = message.inHand;
    else this.#disconnect("released");
  }

  #settle(id: number, verdict: Verdict): boolean {
    this.#waiting.get(id)?.resolve(verdict);
    return this.#waiting.delete(id);
  }

  #post(message: FromDocument): void {
    try {
      this.#port?.postMessage(message);
    } catch {
      this.#disconnect("lost");
    }
  }

  #disconnect(how: "released" | "lost"): void {
    if (runtime.id) this.#port?.disconnect();
    this.#port = undefined;
    this.#aftermath.begin(how === "lost" && !this.#userHasTab);
    for (const id of this.#waiting.keys()) this.#settle(id, "refused");
  }
}
