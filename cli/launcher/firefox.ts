import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import manifest from "../../manifest.json" with { type: "json" };
import { Connection } from "./connection.ts";
import type { Driver, Engine } from "./driver.ts";
import { NO_GREETINGS, NO_TRAFFIC } from "./firefox-prefs.ts";

export const GECKO_ID = manifest["{{firefox}}.browser_specific_settings"].gecko.id;

// Firefox would pick a new UUID at each temporary install, and so a new origin with an empty database.
const UUID = "7ab4a4d0-5c1e-4b7e-9d53-0c6f2a8e1b94";

type Evaluation =
  { type: "success"; result: { value: string } } | { type: "exception"; exceptionDetails: { text: string } };

export const firefox: Engine = {
  env: { MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },

  prepare({ folder, headless, scale }) {
    const prefs = {
      ...NO_GREETINGS,
      ...NO_TRAFFIC,
      // Firefox's recommended preferences for automation would turn off the popup blocker, among much else.
      "remote.prefs.recommended": false,
      "extensions.webextensions.uuids": JSON.stringify({ [GECKO_ID]: UUID }),
      "layout.css.devPixelsPerPx": String(scale ?? -1),
    };
    const lines = Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(folder, "user.js"), lines.join(""));
    return [
      ...["--profile", folder, "--no-remote", "--remote-debugging-port=0"],
      // Firefox needs this flag to let us open an extension's page.
      "--remote-allow-system-access",
      ...(headless ? ["--headless"] : []),
      "about:blank",
    ];
  },

  async connect(browser): Promise<Driver> {
    const connection = await connectToSocket(await browser.prints(/WebDriver BiDi listening on (ws:\S+)\s/));
    // By default the session would close every dialog itself.
    const unhandledPromptBehavior = { default: "ignore", beforeUnload: "ignore", file: "ignore" };
    await connection.send("session.new", { capabilities: { alwaysMatch: { unhandledPromptBehavior } } });
    return {
      connection,
      async install(path) {
        await connection.send("webExtension.install", { extensionData: { type: "path", path } });
        return `moz-extension://${UUID}`;
      },
      async open(url) {
        const { context } = await connection.send<{ context: string }>("browsingContext.create", { type: "tab" });
        // Firefox never reports that an extension's page has loaded.
        await connection.send("browsingContext.navigate", { context, url, wait: "none" });
        return context;
      },
      async evaluate(context, expression) {
        const params = { expression, target: { context }, awaitPromise: true };
        const evaluation = await connection.send<Evaluation>("script.evaluate", params);
        if (evaluation.type === "exception") throw new Error(evaluation.exceptionDetails.text);
        return evaluation.result.value;
      },
      quit: () => connection.send("browser.close"),
    };
  },
};

async function connectToSocket(address: string): Promise<Connection> {
  const socket = new WebSocket(`${address}/session`);
  const connection = new Connection((text) => socket.send(text));
  socket.on("message", (data) => connection.receive(String(data)));
  socket.on("error", () => connection.close()).on("close", () => connection.close());
  await once(socket, "open");
  return connection;
}
