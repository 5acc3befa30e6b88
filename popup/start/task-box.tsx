import { ArrowUp, CornerDownRight, Globe, ShieldCheck, ShieldOff } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { NEW_TASK, runDrafts } from "../../src/protocol/drafts.ts";
import type { Settings } from "../../src/schema/settings.ts";
import { type BrowserTab, needsOwnWindow, openOwnWindow } from "../browser.ts";
import { useAttachments } from "../data/attachments.tsx";
import { CopyOffer } from "../data/copy-offer.tsx";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { RecordOffer } from "../recording/record-offer.tsx";
import { t } from "../text/t.ts";
import { webAddress } from "../text/untrusted.ts";
import { dropDrafts, useDraft, useLastingChoice } from "../ui/drafts.ts";
import { Choice } from "../ui/form.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { type Mode, type PresetOptions, useTaskOptions } from "./task-options.tsx";

/** A task to run again, from the page on which it began. */
export interface Preset extends PresetOptions {
  runId: string;
  task: string;
  url?: string;
}

export interface TaskBoxProps {
  preset?: Preset;
  /** Without a tab, the task gets a window of its own. */
  tab?: BrowserTab;
  onStarted?(runId: string): void;
}

export function TaskBox({ tab, preset, onStarted }: TaskBoxProps): VNode {
  const drafts = preset ? `${runDrafts(preset.runId)}/again` : NEW_TASK;
  const [task, setTask] = useDraft(`${drafts}/task`, preset?.task);
  const [ownWindow, setOwnWindow] = useLastingChoice("window");
  const command = useCommand();
  const { mode, fields, read } = useTaskOptions(drafts, preset);
  const attachments = useAttachments(!!mode);
  const url = preset?.url ?? tab?.url ?? "";
  const page = webAddress(url);
  const suggestions = page ? [t("task_summarise"), t("task_contact")] : [t("task_weather"), t("task_encyclopedia")];

  const start = (): Promise<boolean> =>
    command.run(async () => {
      const [options, files] = [await read(), await attachments.read()];
      const runId = await ask("start", {
        task,
        options,
        files,
        url: preset?.url,
        tabId: tab?.id ?? (await openOwnWindow()),
      });
      dropDrafts(drafts);
      attachments.clear();
      onStarted?.(runId);
      if (tab && ownWindow) await ask("moveToWindow", { runId });
    });

  const box = useRef<HTMLDivElement>(null);
  function suggest(suggestion: string): void {
    setTask(suggestion);
    box.current?.querySelector("textarea")?.focus();
  }

  return (
    <div ref={box} class="start">
      <h1>{t("task_title")}</h1>
      <div class="composer tall">
        <TextBox
          label={t("task_title")}
          placeholder={t("task_placeholder")}
          rows={3}
          focused
          value={task}
          onInput={setTask}
          onEnter={start}
        />
        <div class="composer-foot">
          <Globe size={14} />
          <span>{page ? t("task_where", { site: page.host }) : t(tab ? "task_anywhere" : "task_ownWindow")}</span>
          {attachments.button}
          <button type="button" class="button primary" disabled={!task.trim()} onClick={start}>
            {t("task_start")}
            <ArrowUp size={15} />
          </button>
        </div>
      </div>
      {attachments.list}
      {fields}
      {tab && needsOwnWindow && (
        <Choice type="checkbox" label={t("surface_ownWindow")} checked={ownWindow} onChange={setOwnWindow} />
      )}
      <Problem text={command.error} />
      <ul class="examples" aria-label={t("task_try")} hidden={!!preset}>
        {suggestions.map((suggestion) => (
          <li key={suggestion}>
            <button type="button" onClick={() => suggest(suggestion)}>
              <CornerDownRight size={14} />
              {suggestion}
            </button>
          </li>
        ))}
      </ul>
      <Assurance url={url} mode={mode} />
      {!preset && <RecordOffer tab={tab} />}
      <CopyOffer tab={tab} />
    </div>
  );
}

/** Tells the user when this task would ask for approval. */
function Assurance({ url, mode }: { url: string; mode: Mode }): VNode {
  const { settings } = useProfile();
  const trusted = useWatched(() => isTrusted(url, settings)).value && !mode;
  const asks = settings.ask === "every" ? t("task_asksEvery") : t("task_asksRisky");
  return (
    <p class={trusted ? "assurance trusting" : "assurance"}>
      {trusted ? <ShieldOff size={14} /> : <ShieldCheck size={14} />}
      {trusted ? t("task_asksNever") : mode ? t(mode === "ask" ? "task_askHint" : "look_hint") : asks}
    </p>
  );
}

async function isTrusted(url: string, { sites }: Settings): Promise<boolean> {
  // The list of public suffixes is larger than the whole popup, so it is fetched only where it can matter.
  if (!Object.values(sites).includes("trust")) return false;
  const { siteOf } = await import("../../src/gate/sites.ts");
  return sites[siteOf(url) ?? ""] === "trust";
}
