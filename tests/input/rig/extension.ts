import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import manifest from "../../../manifest.json" with { type: "json" };

const ENTRIES = {
  "background.js": "tests/input/rig/background.ts",
  "content-scripts/main.js": "content-scripts/main.ts",
  "content-scripts/page-world/main.js": "content-scripts/page-world/main.ts",
};

/** Builds the product's content scripts and permissions around the rig's background. */
export async function buildExtension(outDir: string, browser: string, socket: string) {
  for (const [file, entry] of Object.entries(ENTRIES)) {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "error",
      define: { __BROWSER__: JSON.stringify(browser), __SOCKET__: JSON.stringify(socket) },
      build: {
        outDir,
        emptyOutDir: false,
        minify: false,
        lib: { entry, formats: ["iife"], name: "rig", fileName: () => file },
      },
    });
  }
  const { manifest_version, permissions, host_permissions, content_security_policy } = manifest;
  const background = browser === "chrome" ? { service_worker: "background.js" } : { scripts: ["background.js"] };
  const own = { name: "Input rig", version: "1", background };
  const whole = { manifest_version, permissions, host_permissions, content_security_policy, ...own };
  writeFileSync(join(outDir, "manifest.json"), JSON.stringify(whole));
}
