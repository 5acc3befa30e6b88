import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bridge } from "../../cli/launcher/bridge.ts";
import type { BrowserName } from "../../cli/launcher/driver.ts";
import { type Browser, launch } from "../../cli/launcher/launch.ts";
import { language, speakOnly } from "./language.ts";
import type { Remote } from "./remote.ts";
import { chromeRemote } from "./remote-chrome.ts";
import { firefoxRemote } from "./remote-firefox.ts";

export const browserName = process.env.TABHAND_TEST_BROWSER as BrowserName;
export const VIEWPORT = { width: 1000, height: 700 };

const REMOTES = { chrome: chromeRemote, firefox: firefoxRemote };

/** A profile and its own copy of the build, with the browser that runs on them for now. */
export class Session {
  browser!: Browser;
  remote!: Remote;
  /** Further arguments for the browser, from its next start. */
  flags: string[] = [];
  readonly #folder = mkdtempSync(join(tmpdir(), "tabhand-test-"));
  readonly #extension = join(this.#folder, browserName);
  readonly #scale?: number;
  readonly #viewport: typeof VIEWPORT;

  constructor(scale?: number, viewport = VIEWPORT) {
    this.#viewport = viewport;
    this.#scale = scale;
    cpSync(join("dist", browserName), this.#extension, { recursive: true });
    if (language !== "en") speakOnly(this.#extension, language);
  }

  get profile(): string {
    return join(this.#folder, "profile");
  }

  /** It holds from the next start or update. */
  changeManifest(change: (manifest: { version: string }) => unknown): void {
    const file = join(this.#extension, "manifest.json");
    const manifest = JSON.parse(readFileSync(file, "utf8"));
    change(manifest);
    writeFileSync(file, JSON.stringify(manifest));
  }

  async start(): Promise<void> {
    const [dist, profile] = [this.#folder, this.profile];
    const headless = !process.env.TABHAND_TEST_HEADED;
    this.browser = await launch({
      dist,
      browser: browserName,
      headless,
      profile,
      scale: this.#scale,
      flags: this.flags,
    });
    this.remote = REMOTES[browserName](this.browser);
    await this.browser.bridge.blankTab(this.#viewport);
  }

  /** Installs a higher version over the running one. Tabs stay, but for the extension's own. */
  async update(): Promise<void> {
    this.changeManifest((manifest) => {
      manifest.version = manifest.version.replace(/\d+$/, (patch) => String(Number(patch) + 1));
    });
    await this.browser.driver.install(this.#extension);
    this.browser.bridge = await Bridge.open(this.browser.driver, this.browser.origin);
  }

  /** For the rest of the file's tests. */
  speak(code: string): Promise<void> {
    speakOnly(this.#extension, code);
    return this.update();
  }

  async close(): Promise<void> {
    await this.browser?.close();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
