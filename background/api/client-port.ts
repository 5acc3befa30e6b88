// Serves the connections that one relay carries. Everything that comes over them is untrusted.

import type { Runtime } from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { FromClient, type Hello, Relayed, type ToClient } from "../../src/protocol/client-link.ts";
import { MOST_ATTACHED_BYTES } from "../../src/schema/file-limits.ts";
import type { Client, Connection } from "../services/clients/client.ts";
import { handleClientCommand, replyWith } from "./commands.ts";
import type { Services } from "./services.ts";

/** The largest line holds the files of one message, in base64. */
const LONGEST_LINE = MOST_ATTACHED_BYTES * 1.5;

/** With `isLaunched`, the relay is the page of the command that started this browser. */
export function serveClients(
  port: Runtime.Port,
  closed: AbortSignal,
  isLaunched: boolean,
  ready: Promise<Services>,
): void {
  const connections = new Map<number, ClientConnection>();
  const post = (relayed: Relayed): void => {
    try {
      port.postMessage(relayed);
    } catch {
      // The port has closed, and has yet to say so.
    }
  };
  const receive = ({ connection: number, text }: Relayed, services: Services): void => {
    if (closed.aborted || !number) return;
    const connection =
      connections.get(number) ??
      new ClientConnection((reply) => post({ connection: number, text: reply }), isLaunched, services);
    connections.set(number, connection);
    if (text !== undefined) return void connection.receive(text);
    connection.close();
    connections.delete(number);
  };
  port.onMessage.addListener((message) => {
    const { data: relayed } = Relayed.safeParse(message);
    if (relayed) void ready.then((services) => receive(relayed, services));
  });
  closed.addEventListener("abort", () => {
    for (const connection of connections.values()) connection.close();
  });
}

class ClientConnection implements Connection {
  readonly #closed = new AbortController();
  /** By id, the commands under way. */
  readonly #commands = new Map<number, AbortController>();
  #client?: Client;
  #unfinishedLine = "";
  #waitsFor?: string;

  constructor(
    /** Without text, it closes the connection. */
    private readonly write: (text?: string) => void,
    private readonly isLaunched: boolean,
    private readonly services: Services,
  ) {}

  receive(text: string): void {
    const [first = "", ...rest] = text.split("\n");
    const lines = [this.#unfinishedLine + first, ...rest];
    this.#unfinishedLine = lines.pop() ?? "";
    if (this.#unfinishedLine.length > LONGEST_LINE) this.close();
    for (const line of lines) if (!this.#closed.signal.aborted) this.#hear(line);
  }

  tellWaiting(reason?: string): void {
    if (reason !== this.#waitsFor) this.#send({ type: "waiting", reason });
    this.#waitsFor = reason;
  }

  close(): void {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    this.#unfinishedLine = "";
    this.write();
  }

  #hear(line: string): void {
    let message: ReturnType<typeof FromClient.safeParse>["data"];
    try {
      message = FromClient.safeParse(JSON.parse(line)).data;
    } catch {
      this.close();
    }
    if (message?.type === "hello") this.#client ??= this.#greet(message);
    else if (message?.type === "cancel") this.#commands.get(message.id)?.abort();
    else if (message) void this.#serve(message.id, message.name, message.params);
  }

  #greet(hello: Hello): Client {
    const { signal } = this.#closed;
    const trusted = { ...hello, launched: this.isLaunched ? hello.launched : undefined };
    const client = this.services.clients.add(trusted, this, signal);
    this.services.uiPorts.listen((event) => {
      const isOwn =
        event.type === "run" ? client.runIds.has(event.runId) : event.type === "batch" && client.batchIds.size;
      if (isOwn) this.#send({ type: "changed" });
    }, signal);
    return client;
  }

  async #serve(id: number, name: string, params: unknown): Promise<void> {
    const cancelling = new AbortController();
    const signal = AbortSignal.any([cancelling.signal, this.#closed.signal]);
    const serving = async (): Promise<unknown> => {
      // A greeting of another version is not understood.
      if (!this.#client) throw new MessageError(msg("clientVersion"));
      await this.services.clients.admit(this.#client, signal);
      return handleClientCommand({ name, params }, { client: this.#client, signal }, this.services);
    };
    this.#commands.set(id, cancelling);
    const reply = await replyWith(serving());
    this.#commands.delete(id);
    this.#send({ type: "reply", id, ...reply });
  }

  #send(message: ToClient): void {
    // Node's reader of lines also ends one at these two characters, which JSON leaves as they are.
    const line = JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    if (!this.#closed.signal.aborted) this.write(`${line}\n`);
  }
}
