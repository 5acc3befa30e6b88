import type { Runtime } from "webextension-polyfill";
import { Queue, sleep } from "../../../../src/base/async.ts";
import { FromDocument, type PageReply, type Verdict } from "../../../../src/protocol/held-requests.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { listen } from "../../../platform/browser.ts";
import { readBodyText } from "../body.ts";
import type { HolderContext } from "../holder.ts";
import type { TabRequests } from "../tab-requests.ts";
import type { Pass, Passes } from "./passes.ts";
import { post } from "./ports.ts";

const LONGEST_BODY_WAIT_MS = 500;
const LONGEST_REDIRECT_WAIT_MS = 1000;
// A form may wait this long for the page's question about leaving, and a page that has gone reports nothing.
const LONGEST_UNSEEN_MS = 10_000;

type Asked = Extract<FromDocument, { type: "ask" | "announce" }>;

/** A tab whose documents hold requests. Its `signal` aborts when the run lets go of the tab. */
export interface DocumentsTab extends HolderContext {
  tab: TabRequests;
  passes: Passes;
}

/** A browser that blocks what escapes the documents must hear of what they let go. */
export interface Network {
  /** Resolves once the request can leave. `underWay` aborts when it no longer needs to. */
  open(request: SiteRequest, isWrite: boolean, underWay: AbortController): Promise<void>;
  /** The request can't wait, and will be sent in a moment. */
  expect(request: SiteRequest): void;
}

/** Gives the verdicts on the requests that one document holds. Nothing that the document says lets a write go. */
export class DocumentRequests {
  /** Each of these maps is by the document's own id for a request. */
  readonly #withdrawals = new Map<number, AbortController>();
  readonly #replies = new Map<number, (reply: PageReply) => void>();
  readonly #judging = new Queue();
  readonly #releasing = new Queue();

  constructor(
    private readonly held: DocumentsTab,
    private readonly port: Runtime.Port,
    private readonly gone: AbortSignal,
    private readonly network?: Network,
  ) {}

  listen(): void {
    listen(this.gone, this.port.onMessage, (raw) => {
      const { data: message } = FromDocument.safeParse(raw);
      if (message?.type === "ask") this.#ask(message);
      else if (message?.type === "announce") this.network?.expect(this.#requestOf(message));
      else if (message?.type === "withdraw") this.#withdrawals.get(message.id)?.abort();
      else if (message) this.#replies.get(message.id)?.(message.reply);
      else this.#tell(Number((raw as { id?: unknown } | null)?.id), "refused");
    });
  }

  #ask(asked: Asked): void {
    const { guard, tab } = this.held;
    const request = { ...this.#requestOf(asked), waitsInPage: true };
    const withdrawal = new AbortController();
    const gone = AbortSignal.any([this.gone, withdrawal.signal]);
    this.#withdrawals.set(asked.id, withdrawal);
    const isUsers = tab.user.isBehindRequest();
    const decide = async (): Promise<void> => {
      // The decision is wrapped, so that the next request is judged while this one waits for the user.
      const { leaves } = await this.#judging.add(async () => {
        if (!(await isUsers)) return { leaves: guard.decide(request, gone) };
        guard.onSent(request, "user");
        return { leaves: true };
      });
      if (await leaves) await this.#release(asked.id, request, gone);
      else this.#tell(asked.id, "refused");
    };
    const deciding = decide().catch(() => this.#tell(asked.id, "refused"));
    tab.waitFor(deciding.finally(() => this.#withdrawals.delete(asked.id)));
  }

  /** Resolves once a write has been answered, or a read has begun, which the tab's traffic then waits for. */
  async #release(id: number, request: SiteRequest, gone: AbortSignal): Promise<void> {
    const { guard, passes, replies } = this.held;
    const isWrite = guard.wantsReply(request.id);
    const underWay = new AbortController();
    const ended = Promise.withResolvers<void>();
    const seen = Promise.withResolvers<void>();
    const reported = Promise.withResolvers<PageReply>();
    const readBody = async (): Promise<string | undefined> =>
      (await Promise.race([reported.promise, sleep(LONGEST_BODY_WAIT_MS)]))?.body;
    const onSeen = (requestId: string): void => {
      seen.resolve();
      // A read may be a poll that never ends, and the method must not stay open for it.
      if (!isWrite) setTimeout(() => underWay.abort(), LONGEST_REDIRECT_WAIT_MS);
      void replies.follow(requestId, request.id, request.via === "script" ? readBody : undefined).then(ended.resolve);
    };
    const pass: Pass = { method: request.method, url: request.url, onSeen };
    // The browser reports no request that the page's service worker answers, or that its content policy forbids.
    const endUnseen = ({ status, body }: PageReply): void => {
      if (!passes.cancel(pass)) return;
      guard.onReply(request.id, status ? { status, body } : { error: "net::ERR_FAILED" });
      seen.resolve();
      ended.resolve();
    };
    this.#replies.set(id, (reply) => {
      reported.resolve(reply);
      // The browser's report can come a little after the page's.
      void sleep(reply.status ? 50 : 200).then(() => endUnseen(reply));
    });
    void ended.promise.then(() => {
      underWay.abort();
      this.#replies.delete(id);
    });
    const opening = this.network?.open(request, isWrite, underWay).catch(() => {});
    await this.#releasing.add(async () => opening);
    passes.add(pass);
    if (gone.aborted) return endUnseen({});
    this.#tell(id, isWrite ? "write" : "read");
    const giveUp = (): void => void setTimeout(endUnseen, LONGEST_UNSEEN_MS, {});
    if (request.via === "script") this.gone.addEventListener("abort", giveUp, { signal: underWay.signal });
    else giveUp();
    await (isWrite ? ended : seen).promise;
  }

  #requestOf({ request: { body, ...request }, page, isRetry }: Asked): SiteRequest {
    // A page that repeats a refused request by itself must not make it look like the page's own housekeeping.
    const cause = isRetry ? "step" : this.held.tab.cause;
    return { ...request, ...(body ? readBodyText(body) : {}), id: crypto.randomUUID(), page, cause };
  }

  #tell(id: number, verdict: Verdict): void {
    post(this.port, { type: "verdict", id, verdict });
  }
}
