// Finds the native host of a browser that is open, and connects to it.

import { once } from "node:events";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { createConnection, type Socket } from "node:net";
import { join } from "node:path";
import { BROWSER_NAMES, type BrowserName } from "../launcher/driver.ts";
import { ClientLink, type Greeting } from "./client-link.ts";
import { hostFolder } from "./folder.ts";

const NOT_FOUND =
  'No open browser lets Tabhand in. Run "npx tabhand connect" once, open the browser, and turn the connection on in ' +
  "Tabhand's settings, under \"Your agents\". Or give --headless or --profile for a browser of the command's own.";
const SEVERAL = "Both Chrome and Firefox are open. Choose one with --browser chrome or --browser firefox.";

export async function attach(browser: BrowserName | undefined, greeting: Greeting): Promise<ClientLink> {
  const found = await Promise.all((browser ? [browser] : BROWSER_NAMES).map(connectToNewest));
  const [socket, ...others] = found.filter((each) => !!each);
  if (!socket) throw new Error(NOT_FOUND);
  if (!others.length) return new ClientLink(socket, greeting);
  for (const each of found) each?.destroy();
  throw new Error(SEVERAL);
}

async function connectToNewest(browser: BrowserName): Promise<Socket | undefined> {
  const folder = join(hostFolder(), "open");
  const ageOf = (name: string): number => -(statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(`${browser}-`)) : [];
  for (const name of names.sort((a, b) => ageOf(a) - ageOf(b))) {
    const socket = createConnection(process.platform === "win32" ? `\\\\.\\pipe\\tabhand-${name}` : join(folder, name));
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      // A host that was killed has left its file behind.
      if (!/^(ECONNREFUSED|ENOENT)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
      rmSync(join(folder, name), { force: true });
    }
  }
  return undefined;
}
