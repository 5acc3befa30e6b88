import { Queue } from "../../src/base/async.ts";
import { attach } from "../attach/attach.ts";
import { ClientLink, type Greeting } from "../attach/client-link.ts";
import { serveDisk } from "../disk/serve.ts";
import type { RunFlags } from "../invocation.ts";
import { type Browser, launch } from "../launcher/launch.ts";
import { withSites } from "../secrets.ts";
import { viewportOf } from "../setup.ts";

/** The browser in which an MCP client works. It is reached at first use, and again after it was lost. */
export class ClientBrowser {
  /** The highest number that a reference has had, over all connections. */
  usedReferences = 0;
  readonly #connecting = new Queue();
  #link?: ClientLink;
  #prepared?: ClientLink;
  #launched?: { browser: Browser; tabId: number };

  constructor(
    readonly flags: RunFlags,
    private readonly dist: string,
    /** It aborts when the server ends. */
    private readonly signal: AbortSignal,
  ) {}

  get waitsFor(): string | undefined {
    return this.#link?.waitsFor;
  }

  /** Only greets the extension, which asks the user nothing before the first command. */
  connect(name: string): Promise<ClientLink> {
    return this.#connecting.add(async () => {
      const greeting = { name, browses: true, readOnly: this.flags.readOnly };
      if (this.#link && !this.#link.isLost) return this.#link;
      this.#link = await (this.flags.attachBrowser ? attach(this.flags.browser, greeting) : this.#launch(greeting));
      return this.#link;
    });
  }

  /** Waits until the user has allowed the client, if it is new. */
  async ready(name: string, signal: AbortSignal): Promise<ClientLink> {
    const link = await this.connect(name);
    if (link === this.#prepared) return link;
    await link.send("setSessionCredentials", { keys: {}, secrets: withSites(this.flags.secrets, "") }, signal);
    await serveDisk(link, this.flags);
    this.#prepared = link;
    return link;
  }

  close(): Promise<void> {
    return this.#connecting.add(async () => {
      // The run then ends as completed, and not as cut off by a browser that closed.
      if (this.#launched && this.flags.profile)
        await this.#link?.send("freeTab", {}, AbortSignal.timeout(1000)).catch(() => {});
      this.#link?.close();
      await this.#launched?.browser.close();
    });
  }

  async #launch(greeting: Greeting): Promise<ClientLink> {
    const { browser: name, headless = false, profile, scale, yes = false } = this.flags;
    // Only the background may have gone, and the browser then still has its pages and sign-ins.
    let connection = await this.#launched?.browser.bridge.connectClient().catch(() => undefined);
    if (!this.#launched || !connection) {
      await this.#launched?.browser.close();
      const { dist, signal } = this;
      const browser = await launch({ dist, browser: name, headless, profile, scale, replays: true, signal });
      this.#launched = { browser, tabId: -1 };
      this.#launched.tabId = await browser.bridge.workTab(viewportOf(this.flags));
      connection = await browser.bridge.connectClient();
    }
    const launched = { tabId: this.#launched.tabId, approveAll: yes, attended: !headless };
    return new ClientLink(connection, { ...greeting, launched });
  }
}
