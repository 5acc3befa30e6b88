// Judges each request that a run's pages make, and keeps the writes waiting until the log says what becomes of them.
// A held request lives only here and in its page, so no later background can send one.

import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { describeRequest } from "../gate/requests/describe-request.ts";
import { judgeRequest, type RequestContext } from "../gate/requests/judge-request.ts";
import { kindOf } from "../gate/requests/kind.ts";
import { siteOf } from "../gate/sites.ts";
import type { RequestGuard } from "../ports/request-guard.ts";
import type { Proposal } from "../schema/pending.ts";
import type { SiteRequest } from "../schema/site-request.ts";
import type { ServerReply, Write } from "../schema/write.ts";
import { type LoggedWrite, writesWith } from "../state/writes.ts";
import type { Aimed } from "./propose.ts";
import type { RunScope } from "./scope.ts";
import { subjectOf } from "./subject.ts";
import { newsOf } from "./write-news.ts";
import { statusFor } from "./write-rules.ts";

const MOST_TYPED = 50;
const MOST_AMBIENT = 1000;

export interface GuardEvents {
  /** The guard has logged something that the loop must act on, or that ends its wait. */
  onChange(): void;
  onError(error: unknown): void;
}

export class WriteGuard implements RequestGuard {
  /** By write, the way to let it leave or to fail it. */
  readonly #waiting = new Map<string, (leaves: boolean) => void>();
  /** The approved writes that are on their way out. */
  readonly #sending = new Set<string>();
  /** The kinds of blocked write that the user approved, and that the page may now send again, once. */
  readonly #repeatable = new Set<string>();
  /** The writes that have left while this background lived, and have no reply yet. */
  readonly #unanswered = new Set<string>();
  readonly #told = new Map<string, string | undefined>();
  readonly #ambient = new Set<string>();
  readonly #typed: string[] = [];
  #input?: { aimed: Aimed; proposal: Proposal };

  constructor(
    private readonly run: () => RunScope,
    private readonly events: GuardEvents,
  ) {
    const { writes, spent } = run().state;
    // The model heard of the older ones before this background began.
    for (const write of writes.all) if (write.turn < spent.turns) this.#told.set(write.id, newsOf(write));
  }

  get holding(): boolean {
    return this.#waiting.size > 0;
  }

  /** The run is about to give this input. Without one, it is about to do something that reaches no control. */
  noteInput(input?: { aimed: Aimed; proposal: Proposal }, typed?: string): void {
    this.#input = input;
    if (typed && this.#typed.push(typed) > MOST_TYPED) this.#typed.shift();
  }

  decide(request: SiteRequest, gone: AbortSignal): boolean | Promise<boolean> {
    const write = this.#judge(request);
    return write ? this.#admit(write, request, gone).then((approved) => approved && this.#send(write, gone)) : true;
  }

  async onBlocked(request: SiteRequest): Promise<boolean> {
    const write = this.#judge(request);
    if (!write) return true;
    if (!(await this.#admit(write, request, new AbortController().signal))) return false;
    this.#repeatable.add(write.kind);
    this.#update(write.id, "lost");
    return true;
  }

  onSent(request: SiteRequest, by: "user" | "page"): void {
    const { journal, state, hooks } = this.run();
    // The user's input is as good a cause as the run's own.
    const write = by === "user" ? this.#judge({ ...request, cause: "step" }, false) : this.#judge(request);
    if (!write || state.ending) return;
    const isAllowed = by === "user" || this.#repeatable.delete(write.kind) || this.#statusFor(write) === "approved";
    const proposal = isAllowed ? undefined : this.#proposalOf(write, request);
    journal.record({
      type: "write",
      write,
      status: isAllowed ? "sent" : "unheld",
      proposal,
      byUser: by === "user" || undefined,
    });
    this.#unanswered.add(write.id);
    // The user pressed the page's own button while the replay's write waited, so that one would be the second.
    const twins = state.replay && by === "user" ? writesWith(state.writes, "held", "approved") : [];
    for (const { id, kind } of twins) if (kind === write.kind) this.#update(id, "lost");
    if (state.replay?.batch) hooks?.before(state.replay.flow.pass).catch(this.events.onError);
    this.events.onChange();
  }

  /** Whether the write has yet to leave or to be answered. No reply will come for one that an earlier background sent. */
  isUnderWay(id: string): boolean {
    const status = this.#logged(id)?.status;
    return status === "held" || status === "approved" || (status !== "lost" && this.#unanswered.has(id));
  }

  /** Whether the write was blocked and then approved, so that the page may send it once more. */
  awaitsRepeat({ kind }: Write): boolean {
    return this.#repeatable.has(kind);
  }

  wantsReply(id: string): boolean {
    return !!this.#logged(id);
  }

  onReply(id: string, reply: ServerReply): void {
    const { journal, state, pageRedactor } = this.run();
    this.#unanswered.delete(id);
    if (!this.#logged(id) || state.ending) return;
    journal.record({ type: "write-update", id, reply: pageRedactor.data(reply, () => "excerpt") });
  }

  /** Fails the held requests that, by the log, will never leave. */
  dropRefused(): void {
    for (const [id, resolve] of this.#waiting)
      if (!/^(held|approved)$/.test(this.#logged(id)?.status ?? "")) resolve(false);
  }

  /** Logs as lost the writes that an earlier background held, and lets those go that the user has approved. */
  releaseApproved(): void {
    for (const { id, status } of writesWith(this.run().state.writes, "held", "approved")) {
      if (!this.#waiting.has(id) && !this.#sending.has(id)) this.#update(id, "lost");
      else if (status === "approved") this.#waiting.get(id)?.(true);
    }
  }

  /** What the model has yet to hear about its writes. Each sentence is given once. */
  takeNews(which: (write: LoggedWrite) => boolean = () => true): string[] {
    return this.run()
      .state.writes.all.filter(which)
      .flatMap((write) => {
        const news = newsOf(write);
        if (!news || this.#told.get(write.id) === news) return [];
        this.#told.set(write.id, news);
        return news;
      });
  }

  #judge(request: SiteRequest, followsInput = true): Write | undefined {
    const { aimed } = (followsInput && this.#input) || {};
    const input: RequestContext["input"] = aimed && { action: aimed.action, inspection: aimed.aim.inspection };
    const consequence = judgeRequest(request, { input, typed: this.#typed, ambient: this.#ambient });
    const kind = kindOf(request);
    if (!consequence) {
      if (request.cause !== "step" && this.#ambient.size < MOST_AMBIENT) this.#ambient.add(kind);
      return undefined;
    }
    const { pageRedactor } = this.run();
    const clean = (text: string): string => pageRedactor.text(text);
    const { id, method, page, waitsInPage } = request;
    const autosaves = aimed && isTyping(aimed) && request.via !== "form" ? clean(page) : undefined;
    const url = clean(describeRequest(request).url);
    return { id, method, url, site: siteOf(page) ?? "", kind: clean(kind), consequence, autosaves, waitsInPage };
  }

  /** Logs the write, and resolves once it is approved or will never be. */
  async #admit(write: Write, request: SiteRequest, gone: AbortSignal): Promise<boolean> {
    const { journal, state } = this.run();
    if (state.ending || gone.aborted) return false;
    const status = this.#statusFor(write);
    const proposal = status === "held" || state.replay?.trial ? this.#proposalOf(write, request) : undefined;
    journal.record({ type: "write", write, status, proposal });
    if (status === "approved") this.#sending.add(write.id);
    if (status !== "held") return status === "approved";
    return new Promise((resolve) => {
      this.#waiting.set(write.id, (leaves) => {
        this.#waiting.delete(write.id);
        if (leaves) this.#sending.add(write.id);
        resolve(leaves);
      });
      gone.addEventListener("abort", () => this.#waiting.has(write.id) && this.#update(write.id, "lost"));
      this.events.onChange();
    });
  }

  /** A batch claims its row, and the log reaches the disk, before the request leaves. */
  async #send({ id }: Write, gone: AbortSignal): Promise<boolean> {
    const { journal, state, hooks } = this.run();
    try {
      if (state.replay?.batch && !hooks) throw new MessageError(msg("rowOrphaned"));
      if (state.replay?.batch) await hooks?.before(state.replay.flow.pass);
      // Stop may have come meanwhile, and has then marked the write as lost.
      if (!gone.aborted && this.#logged(id)?.status === "approved") {
        this.#unanswered.add(id);
        this.#update(id, "sent");
        await journal.saved({ durable: true });
        if (!gone.aborted && state.status !== "cancelled") return true;
      }
    } catch (error) {
      this.#update(id, "lost");
      this.events.onError(error);
      return false;
    }
    this.#update(id, "lost");
    return false;
  }

  #update(id: string, status: "sent" | "lost"): void {
    this.#sending.delete(id);
    if (this.#logged(id)?.status !== status) this.run().journal.record({ type: "write-update", id, status });
    this.dropRefused();
    this.events.onChange();
  }

  #statusFor(write: Write): ReturnType<typeof statusFor> {
    const { state, permissions, environment } = this.run();
    return statusFor(write, state, permissions, environment.settings());
  }

  #logged(id: string): LoggedWrite | undefined {
    return this.run().state.writes.all.findLast((write) => write.id === id);
  }

  /** The request's own values, beside the control that caused it and the record that the page showed there. */
  #proposalOf({ site, url, consequence }: Write, request: SiteRequest): Proposal {
    const { pageRedactor } = this.run();
    const clean = (text: string): string => pageRedactor.excerpt(text);
    const { aimed, proposal } = this.#input ?? {};
    const inspection = aimed?.aim.inspection;
    const { values, omitted } = describeRequest(request, inspection);
    const subject = inspection && subjectOf({ ...inspection, omittedValues: omitted }, consequence, clean);
    return {
      ...(subject ?? { omitted: omitted ? { values: omitted, details: 0 } : undefined }),
      actions: proposal?.actions.slice(0, 1) ?? [],
      shot: proposal?.shot,
      target: proposal?.target,
      site,
      values: values.map((each) => ({ ...each, label: clean(each.label), value: clean(each.value) })),
      destination: url,
      consequence,
      newSites: [],
    };
  }
}

function isTyping({ action, aim }: Aimed): boolean {
  const edits = action.type === "type" || (action.type === "keypress" && !action.keys.includes("Enter"));
  return edits && aim.mark?.takes === "text";
}
