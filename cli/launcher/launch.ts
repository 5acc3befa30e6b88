import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { abortable, withDeadline } from "../../src/base/async.ts";
import { Bridge } from "./bridge.ts";
import { chrome } from "./chrome.ts";
import { allowSeveralDownloads } from "./chrome-downloads.ts";
import { BrowserClosedError } from "./connection.ts";
import type { BrowserName, Driver } from "./driver.ts";
import { chooseBrowser } from "./find.ts";
import { firefox } from "./firefox.ts";
import { installAfresh } from "./install.ts";
import { BrowserProcess } from "./process.ts";

const ENGINES = { chrome, firefox };
const START_MS = 120_000;
const QUIT_MS = { throwAway: 2000, kept: 15_000 };

export interface LaunchOptions {
  /** The folder that holds the built extensions, `chrome` and `firefox`. */
  dist: string;
  browser?: BrowserName;
  headless: boolean;
  /** If no folder is given, a temporary profile is used and then deleted. */
  profile?: string;
  scale?: number;
  /** The browser is started to replay or to learn a routine, whose pages may save any number of files. */
  replays?: boolean;
  /** Further arguments for the browser. Only tests give any, for fake devices. */
  flags?: string[];
  /** Aborting it cancels the launch, and removes what the launch has made. */
  signal?: AbortSignal;
}

export interface Browser {
  name: BrowserName;
  /** The origin of the extension's pages. */
  origin: string;
  process: BrowserProcess;
  driver: Driver;
  bridge: Bridge;
  close(): Promise<void>;
}

/** Starts a browser with the extension, which is given nothing that it lacks in a person's own browser. */
export async function launch(options: LaunchOptions): Promise<Browser> {
  const { dist, browser, headless, profile, scale, flags = [], signal } = options;
  const { name, program } = chooseBrowser(browser);
  const extension = resolve(dist, name);
  if (!existsSync(join(extension, "manifest.json"))) throw new Error(`${extension} is missing. Run "npm run build".`);

  // Each browser gets a folder inside the profile, so that settings are never written into a person's own.
  const folder = profile ? resolve(profile, name) : mkdtempSync(join(tmpdir(), "tabhand-"));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (name === "chrome") allowSeveralDownloads(folder, !!options.replays);
  const engine = ENGINES[name];
  const args = engine.prepare({ folder, throwAway: !profile, headless, scale });
  const process = new BrowserProcess(program, [...flags, ...args], engine.env);
  let driver: Driver | undefined;

  async function close(): Promise<void> {
    // A browser that quits by itself saves its cookies and removes its temporary files.
    driver?.quit().catch(() => {});
    const patience = driver ? QUIT_MS[profile ? "kept" : "throwAway"] : 0;
    await withDeadline(process.exited, patience, () => new Error("It is still running.")).catch(() => {});
    await process.kill();
    if (!profile) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }

  async function connect(): Promise<Browser> {
    driver = await engine.connect(process);
    const origin = await installAfresh(driver, extension, folder);
    return { name, origin, process, driver, bridge: await Bridge.open(driver, origin), close };
  }

  try {
    const died = process.exited.then(() => Promise.reject(new BrowserClosedError()));
    const starting = withDeadline(Promise.race([connect(), died]), START_MS, () => new BrowserClosedError());
    return await (signal ? abortable(starting, signal) : starting);
  } catch (error) {
    await close();
    throw error instanceof BrowserClosedError ? new Error(whyNotStarted(process, program, headless, profile)) : error;
  }
}

function whyNotStarted({ lastWords }: BrowserProcess, program: string, headless: boolean, profile?: string): string {
  return [
    `${program} did not start.`,
    profile && ` Close any other browser that uses the profile ${profile}.`,
    !headless && " Where there is no display, add --headless.",
    lastWords && ` It said:\n${lastWords}`,
  ]
    .filter(Boolean)
    .join("");
}
