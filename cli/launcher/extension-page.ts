import { sleep } from "../../src/base/async.ts";
import { BrowserClosedError } from "./connection.ts";
import type { Driver } from "./driver.ts";

const LOAD_MS = 60_000;

/** An expression, or a function that uses nothing from around it. Arguments and results travel as JSON. */
export type Script<Args extends unknown[], Result> = string | ((...args: Args) => Result);

export function sourceOf<Args extends unknown[]>(script: Script<Args, unknown>, args: Args): string {
  return typeof script === "string" ? `(${script})` : `(${script})(...${JSON.stringify(args)})`;
}

/** One of the extension's own pages, in a tab that the launcher opened. */
export class ExtensionPage {
  readonly #driver: Driver;
  readonly handle: string;

  constructor(driver: Driver, handle: string) {
    this.#driver = driver;
    this.handle = handle;
  }

  static async open(driver: Driver, url: string): Promise<ExtensionPage> {
    const page = new ExtensionPage(driver, await driver.open(url));
    const deadline = Date.now() + LOAD_MS;
    while (!(await page.#hasLoaded())) {
      if (Date.now() > deadline) throw new Error(`The extension's page ${url} did not load.`);
      await sleep(25);
    }
    return page;
  }

  async evaluate<Result, Args extends unknown[] = []>(
    script: Script<Args, Result>,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const expression = `(async () => JSON.stringify({ value: await ${sourceOf(script, args)} }))()`;
    return JSON.parse(await this.#driver.evaluate(this.handle, expression)).value;
  }

  async #hasLoaded(): Promise<boolean> {
    try {
      return await this.evaluate(() => location.protocol.endsWith("-extension:") && document.readyState === "complete");
    } catch (error) {
      if (error instanceof BrowserClosedError) throw error;
      // The tab's first, blank document was replaced while the expression was being evaluated.
      return false;
    }
  }
}
