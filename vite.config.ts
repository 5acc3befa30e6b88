import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import webExtension from "vite-plugin-web-extension";
import { writeLocales } from "./scripts/write-locales.ts";

const readJson = (file: string) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));

// Firefox holds the requests of a page's scripts with `webRequest`, and needs no shims for that.
const CHROMIUM_SCRIPTS = ["content-scripts/requests/main.ts", "content-scripts/request-shims/main.ts"];

// In a Firefox content script, each use of one of the window's globals is a slow lookup through a proxy. Reading the
// busiest ones once, at the top of each script, takes a third off the time of typing.
const CACHED_GLOBALS = `const {
  window, document, performance, getComputedStyle, Node, Text, Comment, Element, Document, ShadowRoot, HTMLElement,
  HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, HTMLFormElement, HTMLLabelElement, HTMLImageElement,
  HTMLButtonElement, HTMLOptionElement, HTMLSlotElement, HTMLIFrameElement, SVGSVGElement, Event, KeyboardEvent,
} = globalThis;`;
const ISOLATED_SCRIPT = /\/content-scripts\/(?!page-world\/)([\w-]+\/)*[\w-]+\.ts$/;

/** The mode names the browser: `vite build --mode chrome`. */
export default defineConfig(({ mode: browser }) => ({
  logLevel: "warn",
  mode: "production",
  define: { __BROWSER__: JSON.stringify(browser) },
  build: {
    outDir: `dist/${browser}`,
    emptyOutDir: true,
    modulePreload: false,
    cssTarget: ["chrome130", "firefox140"],
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        intro: ({ facadeModuleId }) =>
          browser === "firefox" && ISOLATED_SCRIPT.test(facadeModuleId ?? "") ? CACHED_GLOBALS : "",
      },
    },
  },
  plugins: [
    webExtension({
      browser,
      manifest: () => ({ ...readJson("manifest.json"), version: readJson("package.json").version }),
      additionalInputs: [
        "content-scripts/main.ts",
        "content-scripts/dialog-words.ts",
        "content-scripts/user-input.ts",
        "content-scripts/routines/main.ts",
        "content-scripts/outline/main.ts",
        "content-scripts/tables/main.ts",
        "content-scripts/files/main.ts",
        "content-scripts/pointing/main.ts",
        "content-scripts/hand/main.ts",
        "content-scripts/hand/page-world/main.ts",
        "content-scripts/page-world/main.ts",
        ...(browser === "chrome" ? CHROMIUM_SCRIPTS : ["content-scripts/early-dialogs.ts"]),
        "content-scripts/overlay/popup/main.ts",
        "popup/in-page.html",
        "popup/microphone.html",
        "cli/bridge/index.html",
      ],
      // The validator downloads its schema; `web-ext lint` checks the manifest instead.
      skipManifestValidation: true,
      printSummary: false,
    }),
    { name: "locales", closeBundle: () => writeLocales(`dist/${browser}`) },
  ],
}));
