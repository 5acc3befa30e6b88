import { Queue } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { type Message, msg } from "../../../src/base/message.ts";
import { type ClientDriver, callOf } from "../../../src/clients/driver.ts";
import { learnJob } from "../../../src/clients/job.ts";
import type { ClientReply } from "../../../src/protocol/client-link.ts";
import type { SentFile } from "../../../src/protocol/sent-files.ts";
import { addAttachments, readFiles } from "../../../src/run/attachments.ts";
import { logCopiedValues } from "../../../src/run/copied-values.ts";
import { lastReference } from "../../../src/run/outline/outline.ts";
import type { Run } from "../../../src/run/run.ts";
import type { Routine } from "../../../src/schema/routine.ts";

/** A client may stay connected for days. Its run ends after this long with no call, and gives its tab and sites back. */
const LONGEST_IDLE_MS = 30 * 60_000;
const HANDED_OVER =
  "The user has handed you one of their own tabs, which is now your current one. Call outline to see it.";

export interface Driven {
  run: Run;
  driver: ClientDriver;
}

export interface BrowsingHooks {
  /** Starts a run for the client to drive: in its own tab, or in one that the user hands over. */
  start(usedReferences: number, handedTabId?: number): Promise<Driven>;
  onIdle(): void;
}

export interface ToolCall {
  name: string;
  args?: unknown;
  file?: SentFile;
  usedReferences: number;
}

/** The runs that one client drives, one after another. Its calls are served in the order in which they came. */
export class Browsing {
  current?: Driven;
  readonly #queue = new Queue();
  #usedReferences = 0;
  #idleTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly hooks: BrowsingHooks) {}

  call({ name, args, file, usedReferences }: ToolCall, signal: AbortSignal): Promise<ClientReply> {
    return this.#serve(async () => {
      signal.throwIfAborted();
      this.#usedReferences = Math.max(this.#usedReferences, usedReferences);
      const { run, driver } = this.#unended() ?? (await this.#start());
      if (!file || run.ended) return driver.ask(run, callOf(name, args), signal);
      addAttachments(run.journal, readFiles([file], run.state.attachments.length), run.redactor);
      const upload = { type: "upload", ref: Object(args).ref, value: run.state.attachments.at(-1)?.name };
      return driver.ask(run, callOf("act", { actions: [upload] }), signal);
    });
  }

  learn(task: string, start: string, signal: AbortSignal): Promise<Routine> {
    return this.#serve(async () => {
      if (!this.current) throw new MessageError("Nothing was saved, since you have done nothing in the browser yet.");
      const { run, driver } = this.current;
      const words = run.redactor.text(task);
      const reply = run.ended ? undefined : await driver.ask(run, (idle) => logCopiedValues(idle, words), signal);
      if (reply?.failed) throw new MessageError(reply.text);
      return learnJob(run.journal.entries, words, start);
    });
  }

  /** Makes way for a replay or a task. That must be no way around the user's Pause or Stop. */
  leave(): Promise<void> {
    return this.#queue.add(async () => {
      this.current?.driver.requireUnhindered(this.current.run);
      this.end(msg("clientDone"));
    });
  }

  /** The user's own choice, so it does not wait for a call that is under way. */
  async handOver(tabId: number): Promise<void> {
    this.end(msg("clientMoved"));
    await this.#serve(async () =>
      (await this.#start(tabId)).run.journal.record({ type: "noticed", text: HANDED_OVER }),
    );
  }

  /** A run that is cut off in the middle of a call has not completed. */
  end(reason: Message): void {
    clearTimeout(this.#idleTimer);
    const run = this.current?.run;
    const isMidway = run?.state.open.length || run?.state.pending;
    run?.end(isMidway ? { status: "failed", error: reason } : { status: "completed", conclusion: reason });
    if (this.current && isMidway) this.current.driver.hasToldEnding = true;
  }

  /** Also gives a run that was stopped or failed, until the client has heard of that. */
  #unended(): Driven | undefined {
    const isOver = this.current?.run.state.status === "completed" || this.current?.driver.hasToldEnding;
    return isOver ? undefined : this.current;
  }

  async #start(handedTabId?: number): Promise<Driven> {
    this.end(msg("clientMoved"));
    if (this.current) this.#usedReferences = Math.max(this.#usedReferences, lastReference(this.current.run.state));
    this.current = await this.hooks.start(this.#usedReferences, handedTabId);
    return this.current;
  }

  #serve<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(() => {
      clearTimeout(this.#idleTimer);
      return work().finally(() => {
        if (!this.current || this.current.run.ended) return;
        this.#idleTimer = setTimeout(() => {
          this.end(msg("clientIdle", { count: LONGEST_IDLE_MS / 60_000 }));
          this.hooks.onIdle();
        }, LONGEST_IDLE_MS);
      });
    });
  }
}
