import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect } from "vitest";
import { launch } from "../../cli/launcher/launch.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { browserName, test } from "../support/index.ts";

beforeEach(refuseSecondTry);

test.for(["quit", "kill"])(
  "after a %s, a profile runs a new build of the same version, with its data",
  async (how, { folder }) => {
    const extension = join(folder, browserName);
    const manifestFile = join(extension, "manifest.json");

    async function runBuild(build) {
      cpSync(join("dist", browserName), extension, { recursive: true });
      const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));
      writeFileSync(manifestFile, JSON.stringify({ ...manifest, description: build }));
      const script = manifest.background.service_worker ?? manifest.background.scripts[0];
      appendFileSync(
        join(extension, script),
        `;chrome.runtime.onConnect.addListener((port) => port.postMessage("${build}"))`,
      );
      const browser = await launch({
        dist: folder,
        browser: browserName,
        headless: true,
        profile: join(folder, "profile"),
      });
      try {
        const { settings } = await browser.bridge.send("profile", {});
        await browser.bridge.send("saveSettings", { instructions: build });
        const running = await browser.bridge.page.evaluate(async () => ({
          manifest: chrome.runtime.getManifest().description,
          background: await new Promise((resolve) =>
            chrome.runtime.connect({ name: "ui" }).onMessage.addListener(resolve),
          ),
        }));
        return { ...running, data: settings.instructions };
      } finally {
        if (how === "kill") await browser.process.kill();
        await browser.close();
      }
    }

    await runBuild("old");
    expect(await runBuild("new")).toEqual({ manifest: "new", background: "new", data: "old" });
  },
);
