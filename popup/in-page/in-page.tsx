import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InPageState } from "../../src/protocol/in-page.ts";
import { openFullTab } from "../browser.ts";
import { CopyOffer } from "../data/copy-offer.tsx";
import { ask } from "../link.ts";
import { RecordOffer } from "../recording/record-offer.tsx";
import { RunView } from "../run/run-view.tsx";
import { TaskBox } from "../start/task-box.tsx";
import { t } from "../text/t.ts";
import { Brand } from "../ui/brand.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";

const CopyView = lazy(async () => (await import("../data/copy-view.tsx")).CopyView);

const RUN_HEIGHT = 540;

interface Props {
  /** The user has just asked for the popup. */
  focus: boolean;
  onHeight(height: number): void;
}

/** The in-page popup: the run of its tab, or a box for a task. */
export function InPage({ focus, onHeight }: Props): VNode | null {
  const { value: state } = useWatched(
    () => ask("inPage", {}),
    ({ type }) => type === "in-page" || type === "profile",
  );
  const [finalLength, setFinalLength] = useState<number>();
  const content = useRef<HTMLDivElement>(null);
  const runId = state?.runId;

  useLayoutEffect(() => {
    const element = content.current;
    if (!element) return undefined;
    const report = (): void => onHeight(runId ? RUN_HEIGHT : Math.ceil(element.getBoundingClientRect().height));
    const observer = new ResizeObserver(report);
    observer.observe(element);
    report();
    const box = focus ? element.querySelector("textarea") : null;
    box?.setSelectionRange(box.value.length, box.value.length);
    return () => observer.disconnect();
  }, [!state, runId]);

  if (!state) return null;
  return (
    <div ref={content} class="in-page">
      <header class="top">
        <Brand />
        {runId && !!finalLength && (
          <Button look="small" onClick={() => ask("leaveRun", {})}>
            <Plus size={14} />
            {t("nav_new")}
          </Button>
        )}
        <IconButton icon={X} label={t("page_close")} onClick={() => ask("closeInPage", {})} />
      </header>
      <main>
        {runId ? <RunView key={runId} runId={runId} tabId={state.tab.id} onEnded={setFinalLength} /> : newTask(state)}
      </main>
    </div>
  );
}

/** The in-page popup never asks for an API key, because a page could draw a look-alike. */
function newTask({ ready, tab, table }: InPageState): VNode {
  if (table) return <CopyView draft={table} tabId={tab.id} />;
  if (ready) return <TaskBox tab={tab} />;
  return (
    <div class="start">
      <h1>{t("page_setUpTitle")}</h1>
      <p class="lead">{t("page_setUpBody")}</p>
      <Button look="primary" onClick={() => openFullTab("new")}>
        {t("page_setUp")}
      </Button>
      <RecordOffer tab={tab} />
      <CopyOffer tab={tab} />
    </div>
  );
}
