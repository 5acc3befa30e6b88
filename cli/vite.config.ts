import { defineConfig } from "vite";

/** Builds the command and the native host, from the project's root. The packages that it imports stay outside, as `dependencies`. */
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { input: ["cli/tabhand.ts", "cli/attach/native-host.ts"] },
  },
});
