// With TABHAND_TEST_LANGUAGE, the extension speaks that language, and a test's English words stand for their translations.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUES } from "../../locales/index.ts";

export const language = process.env.TABHAND_TEST_LANGUAGE ?? "en";

const catalogue = (code: string): Record<string, string> => CATALOGUES[code as keyof typeof CATALOGUES];
const [english, translated] = [catalogue("en"), catalogue(language)];

/** The browsers here have no language packs, so the language is made the build's only one. */
export function speakOnly(extension: string, code: string): void {
  const file = join(extension, "manifest.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), default_locale: code }));
  rmSync(join(extension, "_locales/en"), { recursive: true });
}

/** The words themselves, and the longest fixed part of the translation of each message that holds them. */
export function waysToSay(words: string): string[] {
  if (language === "en") return [words];
  const keys = Object.keys(english).filter((key) => english[key]?.includes(words));
  const exact = keys.filter((key) => english[key] === words);
  const longest = (key: string): string | undefined =>
    translated[key]?.split(/\{\w+\}/).sort((a, b) => b.length - a.length)[0];
  return [words, ...(exact.length ? exact : keys).flatMap((key) => longest(key)?.trim() ?? [])];
}

/** Words with a value filled in match no message, so in a translation only `part` of them can be looked for. */
export const filledIn = (words: string, part: string): string => (language === "en" ? words : part);
