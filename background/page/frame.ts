import browser, { type Runtime } from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { nextTask } from "../../src/base/next-task.ts";
import type { Notice } from "../../src/protocol/notices.ts";
import { PageMessage, type PageMethods, type PageRequest, pageMethods } from "../../src/protocol/page.ts";
import type { ParamsOf, ReplyOf } from "../../src/protocol/rpc.ts";
import { listen } from "../platform/browser.ts";
import { PageUnresponsive, waitForPage } from "./patience.ts";

export { PageUnresponsive };

/** The document navigated away or closed. Whatever was sent to it may have been done, so it is never sent again. */
export class DocumentGone extends MessageError {}

/** Extensions may not enter the document: a browser page, an error page, a store or the PDF viewer. */
export class PageUnreachable extends MessageError {}

export interface FrameHooks {
  onNotice(notice: Notice, frame: Frame): void;
  /** Called before anything else can be sent to the document. */
  onAttached(frame: Frame): void;
  /** Called each second while a document that is waited for answers nothing, and once when that ends. */
  onBusy?(busy: boolean, frameId: number): void;
}

type Name = keyof PageMethods;
type Arguments<N extends Name> = ParamsOf<PageMethods[N]> extends void ? [] : [ParamsOf<PageMethods[N]>];

/** One document of a tab. A port belongs to a document, so nothing sent here can reach the next one in its frame. */
export class Frame {
  /** The same for every connection to the document. */
  id = "";
  /** As the document was first seen; `history.pushState` may have changed the path since. */
  url = "";
  /** "null" for a sandboxed document. */
  origin = "null";
  gone = false;
  #port: Runtime.Port;
  #listening = new AbortController();
  #calls = new Map<number, PromiseWithResolvers<unknown>>();
  #unsent: PageRequest[] = [];
  #count = 0;
  #detachments = 0;
  #attached?: Promise<void>;
  #loaded = new Map<string, Promise<void>>();

  private constructor(
    readonly tabId: number,
    readonly frameId: number,
    readonly hooks: FrameHooks,
  ) {
    this.#port = browser.tabs.connect(tabId, { frameId });
    // Firefox keeps a port's listeners, and all that they reach, until they are removed.
    const { signal } = this.#listening;
    listen(signal, this.#port.onDisconnect, () => {
      // Reading it keeps Chromium from logging the disconnection as an unchecked error.
      void browser.runtime.lastError;
      this.close();
    });
    listen(signal, this.#port.onMessage, (bundle) => {
      for (const raw of [bundle].flat()) this.#receive(raw);
    });
  }

  static async open(tabId: number, frameId: number, hooks: FrameHooks): Promise<Frame> {
    const shims = injectShims({ tabId, frameId, hooks });
    shims.catch(() => {});
    await inject({ tabId, frameId, hooks }, "content-scripts/main.js", "ISOLATED");
    const frame = new Frame(tabId, frameId, hooks);
    frame.#attached = frame.#attach(shims);
    await frame.#attached;
    return frame;
  }

  /** The origin, or the URL of a sandboxed document: whichever tells its site. */
  get address(): string {
    return this.origin === "null" ? this.url : this.origin;
  }

  /** Rejects with `DocumentGone` or `PageUnresponsive` where no reply comes. */
  async call<N extends Name>(name: N, ...[params]: Arguments<N>): Promise<ReplyOf<PageMethods[N]>> {
    const { script } = pageMethods[name];
    if (script) await this.#load(script);
    if (this.gone) throw new DocumentGone(msg("changed"));
    const reply = await waitForPage(this.#request(name, params), {
      probe: () => this.#request("ownIndex"),
      onBusy: (busy) => this.hooks.onBusy?.(busy, this.frameId),
    });
    return pageMethods[name].reply.parse(reply) as ReplyOf<PageMethods[N]>;
  }

  attach(): Promise<void> {
    this.#attached ??= this.#attach(injectShims(this));
    return this.#attached;
  }

  /** Injects the word lists with which the document judges a dialog's question. */
  injectDialogWords(): Promise<void> {
    return inject(this, "content-scripts/dialog-words.js", "ISOLATED");
  }

  /** Injects a script that serves further methods, unless it is there. */
  async #load(file: string): Promise<void> {
    const loading = this.#loaded.get(file) ?? inject(this, file, "ISOLATED");
    this.#loaded.set(file, loading);
    loading.catch(() => this.#loaded.delete(file));
    await loading;
  }

  /** Leaves the document to the user, and aborts the input under way. */
  detach(): void {
    this.#attached = undefined;
    this.#detachments++;
    this.call("detach").catch(() => {});
  }

  close(): void {
    this.gone = true;
    this.#listening.abort();
    this.#port.disconnect();
    for (const call of this.#calls.values()) call.reject(new DocumentGone(msg("changed")));
  }

  #request(name: Name, params?: unknown): Promise<unknown> {
    const id = ++this.#count;
    const call = Promise.withResolvers<unknown>();
    this.#calls.set(id, call);
    if (this.#unsent.push({ id, name, params }) === 1) void nextTask().then(() => this.#send());
    return call.promise.finally(() => this.#calls.delete(id));
  }

  /** The calls of one task go together, since a message costs more than most calls do. */
  #send(): void {
    try {
      this.#port.postMessage(this.#unsent.splice(0));
    } catch {
      this.close();
    }
  }

  #receive(raw: unknown): void {
    const { data: message } = PageMessage.safeParse(raw);
    if (!message) return;
    if ("notice" in message) this.hooks.onNotice(message.notice, this);
    else if ("error" in message) this.#calls.get(message.id)?.reject(new Error(message.error));
    else this.#calls.get(message.id)?.resolve(message.reply);
  }

  async #attach(shims: Promise<void>): Promise<void> {
    const detachments = this.#detachments;
    await shims;
    const attaching = this.call("attach");
    // If the run detached while the shims were being injected, they must be removed again.
    const detachIfLate = (): unknown => detachments !== this.#detachments && !this.#attached && this.detach();
    detachIfLate();
    const { shimmed, ...identity } = await attaching;
    Object.assign(this, identity);
    // The injection may have reached the frame's last document, or met shims that were about to leave.
    if (!shimmed) await injectShims(this).then(detachIfLate);
    if (this.#attached) this.hooks.onAttached(this);
  }
}

type Destination = Pick<Frame, "tabId" | "frameId" | "hooks">;

async function inject({ tabId, frameId, hooks }: Destination, file: string, world: "ISOLATED" | "MAIN"): Promise<void> {
  const target = { tabId, frameIds: [frameId] };
  const injection = browser.scripting
    .executeScript({ target, files: [`/${file}`], world, injectImmediately: true })
    .catch((cause: unknown) => {
      throw new PageUnreachable(msg("pageClosed"), { cause });
    });
  await waitForPage(injection, { onBusy: (busy) => hooks.onBusy?.(busy, frameId) });
}

// A sandboxed document without scripts takes no shims, and needs none.
function injectShims(destination: Destination): Promise<void> {
  return inject(destination, "content-scripts/page-world/main.js", "MAIN").catch((error: unknown) => {
    if (error instanceof PageUnresponsive) throw error;
  });
}
