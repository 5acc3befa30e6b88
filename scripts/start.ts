// `npm start`: `tabhand open` on the practice site, with an example that needs no key. It takes the command's flags.
import { BROWSER_NAMES } from "../cli/launcher/driver.ts";
import { findProgram } from "../cli/launcher/find.ts";
import { open } from "../cli/open.ts";
import { parseUsage } from "../cli/usage.ts";
import { servePractice } from "../practice/server.tsx";
import { messageOf } from "../src/base/async.ts";
import { offerExample } from "./offer-example.ts";
import { provideBrowser } from "./provide-browser.ts";

const site = await servePractice();
const usage = parseUsage(["open", "--url", site.url, ...process.argv.slice(2)], process.env);
if (usage.command === "open") {
  await provideBrowser(usage.browser ?? BROWSER_NAMES.find((name) => findProgram(name)) ?? "chrome");
  console.log(`The practice site is at ${site.url}`);
  console.log("With no key, press Start in Tabhand's own tab, and watch a routine enter a spreadsheet there.");
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());
  await open(usage, "dist", interruption.signal, (bridge) => offerExample(bridge, site.url)).catch((error) => {
    if (!interruption.signal.aborted) console.error(messageOf(error));
    process.exitCode = interruption.signal.aborted ? 3 : 1;
  });
} else if (usage.command === "print") {
  console.log(usage.text);
  process.exitCode = usage.wrong ? 2 : 0;
}
site.close();
