import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUES } from "../locales/index.ts";

/** Writes each language as the one `messages.json` that browsers read. There, a dollar sign is written twice. */
export function writeLocales(extensionFolder: string): void {
  for (const [language, catalogue] of Object.entries(CATALOGUES)) {
    const messages = Object.entries(catalogue).map(([key, text]) => [key, { message: text.split("$").join("$$") }]);
    const folder = join(extensionFolder, "_locales", language);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "messages.json"), JSON.stringify(Object.fromEntries(messages)));
  }
}
