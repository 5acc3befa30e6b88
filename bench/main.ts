// `npm run bench -- [--browser chrome|firefox] [NAME…]`. docs/internals/performance.md explains the figures.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { BROWSER_NAMES } from "../cli/launcher/driver.ts";
import { provideBrowser } from "../scripts/provide-browser.ts";
import { browserName, Session } from "../tests/support/session.ts";
import { Site } from "../tests/support/site.ts";
import { SIZE } from "./agents.ts";
import { BENCHMARKS } from "./benchmarks.ts";

const { values, positionals } = parseArgs({ options: { browser: { type: "string" } }, allowPositionals: true });
const browsers = BROWSER_NAMES.filter((name) => name === (values.browser ?? name));
if (!browsers.length || positionals.some((name) => !(name in BENCHMARKS))) {
  throw new Error(
    `The browsers are ${BROWSER_NAMES.join(", ")}; the benchmarks, ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
}

if (browserName) await measure();
// The tests' harness takes its browser from the environment, so each gets a process of its own.
else for (const name of browsers) runAgain(name);

function runAgain(name: string): void {
  const env = { ...process.env, TABHAND_TEST_BROWSER: name };
  execFileSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], { env, stdio: "inherit" });
}

async function measure(): Promise<void> {
  await provideBrowser(browserName);
  const [session, site] = [new Session(undefined, SIZE), await Site.start()];
  await session.start();
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (positionals.length && !positionals.includes(name)) continue;
    console.log(`${browserName}: ${name}`);
    console.table(await benchmark(session, site));
  }
  site.close();
  await session.close();
}
