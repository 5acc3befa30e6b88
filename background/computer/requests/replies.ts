import browser from "webextension-polyfill";
import { shortenReply } from "../../../src/base/shorten-reply.ts";
import type { RequestGuard } from "../../../src/ports/request-guard.ts";
import type { ServerReply } from "../../../src/schema/write.ts";
import { listen } from "../../platform/browser.ts";

export const WEB_ADDRESSES = ["http://*/*", "https://*/*"];
/** The tab id that `webRequest` gives a request which belongs to no tab. */
export const NO_TAB = -1;

/** Gives the text of a reply that has ended, if it is JSON or plain text. It must not wait for long. */
export type BodyReader = () => Promise<string | undefined>;

interface Followed {
  id: string;
  readBody?: BodyReader;
  known?: Promise<void>;
  /** The first response, if that was a redirect. */
  redirect?: ServerReply;
  done(): void;
}

/** Tells the guard how the server answered each request that left. */
export class Replies {
  /** By the id that `webRequest` gave the request. */
  readonly #followed = new Map<string, Followed>();

  constructor(
    private readonly guard: Pick<RequestGuard, "wantsReply" | "onReply">,
    signal: AbortSignal,
  ) {
    const events = browser.webRequest;
    const filter = { urls: WEB_ADDRESSES };
    listen(
      signal,
      events.onBeforeRedirect,
      ({ requestId, statusCode, redirectUrl, statusLine }) => {
        const followed = this.#followed.get(requestId);
        // The browser reports its own rewriting of an address, such as to HTTPS, as a redirect.
        if (!followed || !statusCode || statusLine?.includes("Internal Redirect")) return;
        followed.redirect ??= { status: statusCode, redirectedTo: redirectUrl };
      },
      filter,
    );
    listen(signal, events.onCompleted, (each) => void this.#end(each.requestId, { status: each.statusCode }), filter);
    listen(signal, events.onErrorOccurred, ({ requestId, error }) => void this.#end(requestId, { error }), filter);
  }

  /**
   * Resolves once the guard has heard the reply. `id` is the guard's name for the request. If the guard has yet to hear
   * of the request itself, the reply waits for `known`.
   */
  follow(requestId: string, id: string, readBody?: BodyReader, known?: Promise<void>): Promise<void> {
    return new Promise((done) => this.#followed.set(requestId, { id, readBody, known, done }));
  }

  /** A request keeps its `requestId` through redirects, so this tells a later hop from a new request. */
  isFollowed(requestId: string): boolean {
    return this.#followed.has(requestId);
  }

  /** Gives a request that has a reader of its body a new one. */
  renewReader(requestId: string, createReader: (requestId: string) => BodyReader): void {
    const followed = this.#followed.get(requestId);
    if (followed?.readBody) followed.readBody = createReader(requestId);
  }

  isWrite(requestId: string): boolean {
    return this.guard.wantsReply(this.#followed.get(requestId)?.id ?? "");
  }

  async #end(requestId: string, last: ServerReply): Promise<void> {
    const followed = this.#followed.get(requestId);
    if (!followed) return;
    this.#followed.delete(requestId);
    const { id, readBody, known, redirect, done } = followed;
    await known;
    const wantsBody = !last.error && this.guard.wantsReply(id);
    const text = wantsBody ? await readBody?.().catch(() => undefined) : undefined;
    const body = text ? shortenReply(text) : undefined;
    this.guard.onReply(id, { ...(redirect ?? last), body });
    done();
  }
}
