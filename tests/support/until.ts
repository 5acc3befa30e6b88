import { sleep } from "../../src/base/async.ts";

const PATIENCE_MS = 30_000;
const POLL_MS = 30;

export type Truthy<Value> = Exclude<Awaited<Value>, undefined | null | false>;

/** Asks until the answer is truthy, and returns it. `what` completes "Waited in vain for". */
export async function until<Value>(
  ask: () => Value,
  what: string | (() => string) = String(ask),
  ms = PATIENCE_MS,
): Promise<Truthy<Value>> {
  const deadline = Date.now() + ms;
  do {
    const value = await ask();
    if (value) return value as Truthy<Value>;
    await sleep(POLL_MS);
  } while (Date.now() < deadline);
  throw new Error(`Waited in vain for ${typeof what === "string" ? what : what()}`);
}
