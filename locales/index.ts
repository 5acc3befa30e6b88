import enInterface from "./en/interface.ts";
import enNotices from "./en/notices.ts";
import nlInterface from "./nl/interface.ts";
import nlNotices from "./nl/notices.ts";
import ptInterface from "./pt/interface.ts";
import ptNotices from "./pt/notices.ts";

const en = { ...enInterface, ...enNotices };

export type English = typeof en;

/** The names in braces that a message's text holds. */
export type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `{${infer Inner}` ? Inner : Name) | Placeholders<Rest>
  : never;

/** A model translated the Dutch and the Portuguese, and no native speaker has read them. */
export const CATALOGUES = {
  en,
  nl: { ...nlInterface, ...nlNotices },
  pt: { ...ptInterface, ...ptNotices },
} satisfies Record<string, Record<keyof English, string>>;
