import type { Run } from "../../../src/run/run.ts";
import { tabById } from "../../platform/browser.ts";
import { closeOwnTabs, openOwnWindow } from "../../platform/own-window.ts";

/** The tab in which a client works, in a window of its own. */
export class OwnTab {
  #id?: number;
  /** Where the client's last run left it. */
  #left?: Promise<string | undefined>;

  /** `launchedId` is the tab of a browser that was started for the client, and is always the client's. */
  constructor(private readonly launchedId?: number) {
    this.#id = launchedId;
  }

  /** A tab that has moved on since is the user's now, so the client gets another. */
  async take(): Promise<number> {
    const tab = this.#id === undefined ? undefined : await tabById(this.#id);
    const isStillOwn = tab && (this.launchedId !== undefined || !this.#left || tab.url === (await this.#left));
    this.#left = undefined;
    if (!isStillOwn) this.#id = await openOwnWindow(false);
    return this.#id as number;
  }

  /** A user who pressed Stop may want to look at the page, or go on in it. */
  noteEnd({ state }: Run): void {
    if (this.#id === undefined || this.launchedId !== undefined) return;
    if (state.status === "cancelled") this.#id = undefined;
    else this.#left = tabById(this.#id).then((tab) => tab?.url);
  }

  async close(): Promise<void> {
    if (this.#id !== undefined) await closeOwnTabs([this.#id]);
  }
}
