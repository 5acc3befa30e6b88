// What a browser test imports. docs/internals/development.md shows how to write one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "vitest";
import { Command } from "./command.ts";
import { refuseSecondTry } from "./crash.ts";
import { Model, TEST_KEY } from "./model.ts";
import { browserName, Session } from "./session.ts";
import { Site } from "./site.ts";
import { Tabhand } from "./tabhand.ts";

export { passesKeyTest } from "./key-test.ts";
export { TEST_KEY } from "./model.ts";
export * from "./replies.ts";
export { browserName, VIEWPORT } from "./session.ts";
export { until } from "./until.ts";

interface Fixtures {
  session: Session;
  tabhand: Tabhand;
  model: Model;
  site: Site;
  otherSite: Site;
  /** A second provider's server. */
  otherModel: Model;
  mcp: Awaited<ReturnType<typeof import("./mcp-server.ts").serveMcp>>;
  /** An empty folder, removed after the test. */
  folder: string;
  /** Starts the command, headless in the browser under test, with the scripted model and the test key. */
  command(args: string[], env?: NodeJS.ProcessEnv, file?: string): Command;
}

type Use<Value> = (value: Value) => Promise<void>;

async function lend<Value extends { close(): unknown }>(value: Value, use: Use<Value>): Promise<void> {
  await use(value);
  await value.close();
}

async function lendModel(use: Use<Model>): Promise<void> {
  const model = await Model.start();
  await lend(model, use);
  if (model.faults.length) throw model.faults[0];
}

/** The tests of one file share a browser, which has this device pixel ratio. Only what a test names is started. */
export function testAtScale(scale?: number) {
  return base.extend<Fixtures>({
    session: [
      async ({}, use) => {
        const session = new Session(scale);
        await session.start();
        await lend(session, use);
      },
      { scope: "file" },
    ],
    async tabhand({ session, model, task }, use) {
      const tabhand = new Tabhand(session, () => refuseSecondTry({ task }));
      await tabhand.reset(model.baseUrl);
      await use(tabhand);
      await tabhand.stopRuns();
    },
    model: async ({}, use) => lendModel(use),
    otherModel: async ({}, use) => lendModel(use),
    mcp: async ({}, use) => lend(await (await import("./mcp-server.ts")).serveMcp(), use),
    site: async ({}, use) => lend(await Site.start("127.0.0.1"), use),
    otherSite: async ({}, use) => lend(await Site.start("localhost"), use),
    async folder({}, use) {
      const folder = mkdtempSync(join(tmpdir(), "tabhand-test-"));
      await use(folder);
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    },
    async command({ model }, use) {
      const started: Command[] = [];
      // The command keeps its ledgers in the data folder, which must not be the developer's own.
      const data = mkdtempSync(join(tmpdir(), "tabhand-data-"));
      const flags = ["--headless", "--browser", browserName ?? "chrome", "--base-url", model.baseUrl];
      await use(([name = "open", ...args], env, file) => {
        const command = new Command(
          [name, ...flags, ...args],
          { OPENAI_API_KEY: TEST_KEY, XDG_DATA_HOME: data, ...env },
          file,
        );
        started.push(command);
        return command;
      });
      for (const { child } of started) child.kill();
      await Promise.all(started.map(({ exited }) => exited));
      rmSync(data, { recursive: true, force: true, maxRetries: 10 });
    },
  });
}

export const test = testAtScale();
