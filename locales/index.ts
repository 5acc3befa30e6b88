import enInterface from "./en/interface.ts";
import enNotices from "./en/notices.ts";
import nlInterface from "./nl/interface.ts";
import nlNotices from "./nl/notices.ts";
import ptInterface from "./pt/interface.ts";
import ptNotices from "./pt/notices.ts";

const en = { ...enInterface, ...enNotices };

export type English = typeof en;

/** A model translated the Dutch and the Portuguese, and no native speaker has read them. */
export const CATALOGUES = {
  en,
  nl: { ...nlInterface, ...nlNotices },
  pt: { ...ptInterface, ...ptNotices },
} satisfies Record<string, Record<keyof English, string>>;
