import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sleep } from "../../src/base/async.ts";

const RETRY_MS = 200;

/**
 * Waits until no other process holds the folder, and returns the function that releases it. Each contender first adds
 * a file named after its process and then looks for others, so two can never both find themselves alone. The file of a
 * process that was killed counts for nothing.
 */
export async function lock(folder: string, signal: AbortSignal, onWait: (holder: string) => void): Promise<() => void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const own = join(folder, `${process.pid}.lock`);
  const release = (): void => rmSync(own, { force: true });
  for (let attempt = 0; ; attempt++) {
    writeFileSync(own, "");
    const others = readdirSync(folder).filter((name) => /^\d+\.lock$/.test(name) && join(folder, name) !== own);
    const holder = others.find((name) => isRunning(Number.parseInt(name, 10)));
    if (!holder) {
      for (const name of others) rmSync(join(folder, name), { force: true });
      return release;
    }
    release();
    if (!attempt) onWait(join(folder, holder));
    // The random part keeps two contenders from stepping back for each other again and again.
    await sleep(RETRY_MS * (1 + Math.random()), signal);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
