import { History, Plus, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openFullTab } from "./browser.ts";
import { dismiss } from "./dismissed.ts";
import { useProfile } from "./profile.ts";
import { Start } from "./start/start.tsx";
import type { PopupSubject } from "./subject.ts";
import { SurfaceButtons } from "./surface-buttons.tsx";
import { t } from "./text/t.ts";
import { Brand } from "./ui/brand.tsx";
import { IconButton } from "./ui/button.tsx";
import { type Loaded, useCommand } from "./ui/hooks.ts";
import { lazy } from "./ui/lazy.tsx";
import { Problem } from "./ui/problem.tsx";
import { useVoice } from "./voice/voice.tsx";

const RunView = lazy(async () => (await import("./run/run-view.tsx")).RunView);
const ClientsBar = lazy(async () => (await import("./clients-bar.tsx")).ClientsBar);
const BatchInToolbar = lazy(async () => (await import("./batch/in-toolbar.tsx")).BatchInToolbar);

/** The toolbar popup: the tab's run if it has one, and otherwise the next thing needed to start one. */
export function Toolbar({ value: subject, error, refresh }: Loaded<PopupSubject>): VNode {
  const [finalLength, setFinalLength] = useState<number>();
  const runId = subject?.runId;
  const voice = useVoice();
  const opening = useCommand();
  const { clients } = useProfile();
  const isFree = !subject?.batchId && (!runId || !!finalLength);

  function newTask(): void {
    if (runId && finalLength) dismiss(runId, finalLength);
    refresh();
  }

  function content(): VNode {
    if (!subject) return <Problem text={error} />;
    if (subject.batchId) return <BatchInToolbar key={subject.batchId} batchId={subject.batchId} />;
    if (runId) return <RunView key={runId} runId={runId} tabId={subject.tab.id} onEnded={setFinalLength} />;
    return <Start tab={subject.tab} />;
  }

  return (
    <>
      <header class="top">
        <Brand />
        {runId && !!finalLength && (
          <button type="button" class="button small" onClick={newTask}>
            <Plus size={14} />
            {t("nav_new")}
          </button>
        )}
        {voice.button}
        {subject && <SurfaceButtons tab={subject.tab} command={opening} />}
        <IconButton icon={History} label={t("nav_runs")} onClick={() => openFullTab("runs")} />
        <IconButton icon={Settings} label={t("nav_settings")} onClick={() => openFullTab("model")} />
      </header>
      <Problem text={opening.error} />
      {voice.panel}
      {!!(clients?.asking.length || clients?.connected.length) && (
        <ClientsBar {...clients} freeTab={isFree ? subject?.tab : undefined} shownRunId={runId} />
      )}
      <main>{content()}</main>
    </>
  );
}
