import { signal } from "@preact/signals";
import { fill, type MessageKey, t } from "./t.ts";

const translate = signal((text: string): string => text);

/** The patterns are fetched beside the first paint, and only where there is something to translate to. */
export const noticesLoaded: Promise<void> = t("app_language") === "en" ? Promise.resolve() : load();

/** An error or a note of the background's, in the user's language. */
export function notice(english: string): string {
  return translate.value(english);
}

async function load(): Promise<void> {
  const [{ translator }, english] = await Promise.all([
    import("./translator.ts"),
    import("../../locales/en/notices.ts"),
  ]);
  translate.value = translator(english.default, (key, values) => fill(key as MessageKey, values).join(""));
}
