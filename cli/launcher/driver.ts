import type { Connection } from "./connection.ts";
import type { BrowserProcess } from "./process.ts";

export const BROWSER_NAMES = ["chrome", "firefox"] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];

export interface StartOptions {
  /** The browser's own profile folder, which exists. */
  folder: string;
  throwAway: boolean;
  headless: boolean;
  scale?: number;
}

/** How one kind of browser is started and spoken to. */
export interface Engine {
  env?: Record<string, string>;
  /** Readies the profile, and returns the program's arguments. */
  prepare(options: StartOptions): string[];
  connect(process: BrowserProcess): Promise<Driver>;
}

/** The calls that the launcher makes to a browser. They touch only the pages that the launcher opens. */
export interface Driver {
  connection: Connection;
  /** Installs or reloads the unpacked extension, and returns its origin. */
  install(folder: string): Promise<string>;
  /** Opens a tab in front, and returns the protocol's handle for it. The page may still be loading. */
  open(url: string): Promise<string>;
  /** Awaits an expression whose value is a string. The page gets no user activation. */
  evaluate(handle: string, expression: string): Promise<string>;
  quit(): Promise<unknown>;
}

/** A headless browser's screen, in CSS pixels at ratio 1. No window can outgrow it. */
export const SCREEN = { width: 7680, height: 4800 };
