import { Duplex } from "node:stream";
import { messageOf, sleep } from "../../src/base/async.ts";
import { MessageError } from "../../src/base/english.ts";
import type { CommandName, CommandParams, CommandResult } from "../../src/protocol/commands/index.ts";
import { commands } from "../../src/protocol/commands/index.ts";
import type { UiReply } from "../../src/protocol/ui.ts";
import { LONGEST_STALL_MS } from "../../src/schema/file-limits.ts";
import type { BridgeApi, Size } from "../bridge/main.ts";
import type { Link } from "../link.ts";
import { BrowserClosedError } from "./connection.ts";
import type { Driver } from "./driver.ts";
import { ExtensionPage } from "./extension-page.ts";

const RETRY_MS = 100;
const RETRIES = 100;

/** Sends commands to the background through an extension page, which has the role "bridge" in the table of commands. */
export class Bridge implements Link {
  readonly asksInBrowser = false;
  readonly page: ExtensionPage;

  private constructor(page: ExtensionPage) {
    this.page = page;
  }

  static async open(driver: Driver, origin: string): Promise<Bridge> {
    return new Bridge(await ExtensionPage.open(driver, `${origin}/cli/bridge/index.html`));
  }

  async send<Name extends CommandName>(name: Name, params: CommandParams<Name>): Promise<CommandResult<Name>> {
    for (let attempt = 0; ; attempt++) {
      const delivery = await this.#call("send", name, params);
      if ("reply" in delivery) {
        const reply = delivery.reply as UiReply<Name>;
        if ("error" in reply) throw new MessageError(reply.error);
        return reply.result;
      }
      const safe = !delivery.received || commands[name].repeatable;
      if (!safe || attempt === RETRIES) throw new Error(`The extension did not answer "${name}": ${delivery.failure}`);
      await sleep(RETRY_MS);
    }
  }

  changed(): Promise<void> {
    return this.#call("changed");
  }

  /** Keeps the profile's schedules out of a browser that will soon close. */
  async workTab(viewport?: Size): Promise<number> {
    await this.send("holdSchedules", {});
    return this.blankTab(viewport);
  }

  /** Opens a client's connection, as the native host does in the user's own browser. */
  async connectClient(): Promise<Duplex> {
    await this.#call("connectClient");
    const connection: Duplex = new Duplex({
      decodeStrings: false,
      write: (text, _encoding, done) => void this.#call("tellBackground", text).then(() => done(), done),
      read: () =>
        void this.#call("hearBackground").then(
          (text) => connection.push(text),
          (error) => connection.destroy(error),
        ),
    });
    return connection;
  }

  /** Sizes the window, and puts a blank tab in front of the bridge's own. Returns that tab's id. */
  blankTab(viewport?: Size): Promise<number> {
    return this.#call("blankTab", viewport ?? null);
  }

  async downloadsEnded(signal: AbortSignal): Promise<boolean> {
    let last = { bytes: -1, at: 0 };
    for (; ; await sleep(RETRY_MS, signal)) {
      const bytes = await this.#call("downloading");
      if (bytes === null) return true;
      if (bytes !== last.bytes) last = { bytes, at: Date.now() };
      else if (Date.now() - last.at > LONGEST_STALL_MS) return false;
    }
  }

  /** Opens one of the extension's pages in a new tab. */
  openPage(path: string, inFront: boolean): Promise<void> {
    return this.#call("openPage", path, inFront);
  }

  /** Leaves the browser to a person: the tab goes to the page, and the bridge's own closes. */
  async leave(tabId: number, url?: string): Promise<void> {
    if (url) await this.#call("navigate", tabId, url);
    // The page is gone before it can answer.
    await this.#call("close").catch(() => {});
  }

  async #call<Name extends keyof BridgeApi>(
    name: Name,
    ...args: Parameters<BridgeApi[Name]>
  ): Promise<Awaited<ReturnType<BridgeApi[Name]>>> {
    try {
      return await this.page.evaluate<ReturnType<BridgeApi[Name]>>(`bridge.${name}(...${JSON.stringify(args)})`);
    } catch (cause) {
      if (cause instanceof BrowserClosedError) throw cause;
      throw new Error(`The browser, or the command's own tab in it, was closed. (${messageOf(cause)})`, { cause });
    }
  }
}
