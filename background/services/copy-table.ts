// "Copy a table": the user points, the in-page popup shows a preview, and a replay gathers the rows.
import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import type { Recipe } from "../../src/schema/table.ts";
import { copyRoutine, draftOf } from "../../src/tables/copy.ts";
import { tabById } from "../platform/browser.ts";
import type { InPagePopup } from "../platform/session-memory.ts";
import type { Pointing } from "./hand/pointing.ts";
import type { InPagePopups } from "./in-page/popups.ts";
import type { Replays } from "./replays.ts";

interface Dependencies {
  inPage: Pick<InPagePopups, "in" | "open" | "close" | "change">;
  pointing: Pick<Pointing, "point">;
  replays: Pick<Replays, "start">;
}

/** Resolves once the preview shows, or the user has given up. */
export async function pointAtTable(tabId: number, { inPage, pointing }: Dependencies): Promise<void> {
  const popup = inPage.in(tabId);
  // The popup may lie over the table.
  if (popup) await inPage.close(popup);
  const pointed = await pointing.point(tabId, { mode: "table" });
  if (!pointed || !("table" in pointed) || !pointed.preview) return;
  const draft = draftOf(pointed.table, pointed.preview, pointed.url, (await tabById(tabId))?.url ?? "");
  await inPage.open(tabId, undefined, draft);
}

export async function copyPointedTable(
  popup: InPagePopup,
  choices: Pick<Recipe, "allPages" | "columns">,
  { inPage, replays }: Dependencies,
): Promise<void> {
  if (!popup.table) throw new MessageError(msg("noSuchTable"));
  const routine = copyRoutine(popup.table, choices, browser.i18n.getMessage("copy_title"));
  // By pointing into a frame, the user has allowed its site for this copy.
  const standing = popup.table.site ? { sites: [popup.table.site], steps: [] } : undefined;
  const { runId } = await replays.start({
    routine,
    values: {},
    tabId: popup.tabId,
    repairs: false,
    standing,
    copy: true,
  });
  inPage.change(popup, { runId, table: undefined });
}
