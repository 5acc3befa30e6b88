import browser, { type Runtime } from "webextension-polyfill";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { Hello } from "../../../src/protocol/client-link.ts";
import type { ClientsView } from "../../../src/protocol/profile.ts";
import type { Run } from "../../../src/run/run.ts";
import type { Database } from "../../../src/store/database.ts";
import { listen } from "../../platform/browser.ts";
import { NativeHost } from "../../platform/native-host.ts";
import { notifyOf, openPage } from "../../platform/page-notices.ts";
import type { UiPorts } from "../../platform/ui-ports.ts";
import { ClientAccess } from "./access.ts";
import { Client, type ClientDependencies, type Connection } from "./client.ts";

const NEEDS_ACCESS =
  "Waiting for the user to allow this program, on the page that Tabhand has opened in their browser.";

/** The outside programs that are connected, and the native host through which they reach the user's own browser. */
export class Clients {
  readonly #all = new Map<string, Client>();
  readonly #access: ClientAccess;
  readonly #host: NativeHost;
  #shown = "";

  constructor(
    private readonly deps: ClientDependencies & { uiPorts: Pick<UiPorts, "tell"> },
    database: Database,
    onNativePort: (port: Runtime.Port, closed: AbortSignal) => void,
  ) {
    this.#access = new ClientAccess(database, (name) => this.#askAbout(name));
    this.#host = new NativeHost(onNativePort, () => this.#tell());
  }

  async load(): Promise<void> {
    await this.#access.load();
    if (this.#access.on) await this.keepHostRunning();
  }

  keepHostRunning(): Promise<void> {
    return this.#host.setWanted(this.#access.on);
  }

  async setLink(on: boolean): Promise<undefined> {
    await this.#access.setOn(on);
    await this.keepHostRunning();
  }

  /** The client is dropped when the signal aborts. */
  add(hello: Hello, connection: Connection, closed: AbortSignal): Client {
    const client = new Client(hello, connection, this.deps);
    this.#all.set(client.id, client);
    listen(closed, browser.tabs.onRemoved, (tabId) => client.noteClosedTab(tabId));
    closed.addEventListener("abort", () => {
      client.leave(msg("clientLeft"));
      this.#tidy(client);
    });
    this.#tell();
    return client;
  }

  withId(id: string | undefined): Client | undefined {
    return id === undefined ? undefined : this.#all.get(id);
  }

  /** Resolves once the user has allowed the client, and rejects if they refuse. */
  async admit(client: Client, signal: AbortSignal): Promise<void> {
    if (this.#isAllowed(client)) return;
    client.connection.tellWaiting(NEEDS_ACCESS);
    await this.#access.require(client.name, signal).finally(() => client.connection.tellWaiting());
  }

  async decide(name: string, isAllowed: boolean): Promise<undefined> {
    const revoked = isAllowed
      ? []
      : [...this.#all.values()].filter((each) => each.name === name && this.#isAllowed(each));
    await this.#access.decide(name, isAllowed);
    for (const client of revoked) client.connection.close();
    this.#tell();
  }

  async handOver(clientId: string, tabId: number): Promise<undefined> {
    const client = this.#all.get(clientId);
    if (!client || !this.#isAllowed(client)) throw new MessageError(msg("clientLeft"));
    await client.browsing.handOver(tabId);
  }

  follow(run: Run): void {
    const client = this.withId(run.state.config.client?.id);
    if (!client) return;
    client.follow(run);
    this.#tidy(client);
  }

  describe(): ClientsView {
    const { allowed, asking } = this.#access;
    const connected = [...this.#all.values()]
      .filter((client) => client.hello.browses && this.#isAllowed(client))
      .map(({ id, name, waitingRunId }) => ({ id, name, waitingRunId }));
    return { link: this.#host.state, allowed, asking, connected };
  }

  #isAllowed({ isLaunched, name }: Client): boolean {
    return isLaunched || this.#access.allowed.includes(name);
  }

  #askAbout(name: string): void {
    this.#tell();
    notifyOf("#agents", "clients_news", name);
    // The browser may have no window open, and the notification remains.
    openPage("#agents").catch(() => {});
  }

  #tidy(client: Client): void {
    if (client.isGone) this.#all.delete(client.id);
    this.#tell();
  }

  #tell(): void {
    const view = JSON.stringify(this.describe());
    if (view !== this.#shown) this.deps.uiPorts.tell({ type: "profile" });
    this.#shown = view;
  }
}
