import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { abortable } from "../../src/base/async.ts";
import { MessageError } from "../../src/base/english.ts";
import { CLIENT_LINK_VERSION, type FromClient, type Hello, type ToClient } from "../../src/protocol/client-link.ts";
import type { CommandName, CommandParams, CommandResult } from "../../src/protocol/commands/index.ts";
import type { Link } from "../link.ts";

const LOST =
  "The connection to the browser was lost: it closed or restarted, or the user removed this program. What was under " +
  "way may or may not have been done, so look on the site before you do it again.";

export type Greeting = Omit<Hello, "type" | "version">;

/** A connection in the role of a client. Nothing is ever sent over it twice. */
export class ClientLink implements Link {
  readonly asksInBrowser = true;
  /** Hears what its commands wait for, and nothing once they no longer do. */
  onWaiting: (reason?: string) => unknown = () => {};
  waitsFor?: string;
  readonly #lost = new AbortController();
  readonly #replies = new Map<number, (reply: ToClient & { type: "reply" }) => void>();
  #count = 0;
  #hasChanged = false;
  #wake = (): void => {};

  constructor(
    private readonly connection: Duplex,
    greeting: Greeting,
  ) {
    const lose = (): void => this.#lost.abort(new Error(LOST));
    createInterface({ input: connection })
      .on("line", (line) => this.#hear(line))
      .on("error", lose)
      .on("close", lose);
    connection.on("error", lose).on("close", lose);
    this.#write({ type: "hello", version: CLIENT_LINK_VERSION, ...greeting });
  }

  get isLost(): boolean {
    return this.#lost.signal.aborted;
  }

  /** When the signal aborts, the background is told that nobody waits for the command any more. */
  async send<Name extends CommandName>(
    name: Name,
    params: CommandParams<Name>,
    signal?: AbortSignal,
  ): Promise<CommandResult<Name>> {
    signal?.throwIfAborted();
    const id = ++this.#count;
    const replying = new Promise<ToClient & { type: "reply" }>((resolve) => this.#replies.set(id, resolve));
    const cancel = (): void => this.#write({ type: "cancel", id });
    signal?.addEventListener("abort", cancel);
    this.#write({ type: "command", id, name, params });
    try {
      const { result, error } = await abortable(signal ? abortable(replying, signal) : replying, this.#lost.signal);
      if (error !== undefined) throw new MessageError(error);
      return result as CommandResult<Name>;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#replies.delete(id);
    }
  }

  async changed(): Promise<void> {
    if (!this.#hasChanged) await abortable(new Promise<void>((resolve) => (this.#wake = resolve)), this.#lost.signal);
    this.#hasChanged = false;
  }

  workTab(): Promise<number> {
    return this.send("freeTab", {});
  }

  /** The browser stays open, so it cuts no download off. */
  async downloadsEnded(): Promise<boolean> {
    return true;
  }

  close(): void {
    this.connection.destroy();
  }

  #write(message: FromClient): void {
    if (!this.isLost) this.connection.write(`${JSON.stringify(message)}\n`);
  }

  #hear(line: string): void {
    let message: ToClient;
    try {
      message = JSON.parse(line);
    } catch {
      // The browser went in the middle of a line.
      return void this.close();
    }
    if (message.type === "reply") this.#replies.get(message.id)?.(message);
    else if (message.type === "waiting") {
      this.waitsFor = message.reason;
      this.onWaiting(message.reason);
    } else {
      this.#hasChanged = true;
      this.#wake();
    }
  }
}
