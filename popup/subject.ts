import { useEffect } from "preact/hooks";
import { type BrowserTab, onSubjectChange, subjectTab } from "./browser.ts";
import { isDismissed } from "./dismissed.ts";
import { ask } from "./link.ts";
import { type Loaded, useWatched } from "./ui/hooks.ts";

export interface PopupSubject {
  tab: BrowserTab;
  runId?: string;
  batchId?: string | null;
}

/** The tab that the toolbar popup or the side panel is about, and the run to show for it. */
export function useSubject(): Loaded<PopupSubject> {
  const subject = useWatched(find, (event) => event.type === "run" || event.type === "batch");
  useEffect(() => onSubjectChange(subject.refresh), [subject.refresh]);
  return subject;
}

async function find(): Promise<PopupSubject> {
  const tab = await subjectTab();
  const [runId, batchId] = await Promise.all([
    ask("runForTab", { tabId: tab.id }),
    ask("batchForTab", { tabId: tab.id }),
  ]);
  return { tab, batchId, runId: runId && !(await isDismissed(runId)) ? runId : undefined };
}
