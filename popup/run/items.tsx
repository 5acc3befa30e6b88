import { Check, CircleAlert, CircleCheck, Copy, RotateCcw, Square } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ending } from "../../src/schema/log.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Foreign } from "../ui/words.tsx";
import type { StepGroup, TimelineItem } from "./timeline.ts";
import { WorkItem, WriteLine } from "./work-item.tsx";

const Markdown = lazy(async () => (await import("./markdown.tsx")).Markdown);
const DataTree = lazy(async () => (await import("./data-tree.tsx")).DataTree);
const Findings = lazy(async () => (await import("./findings.tsx")).Findings);

export const loadItemViews = (): Promise<unknown> =>
  Promise.all([Markdown, DataTree, Findings, WriteLine].map(({ load }) => load()));

const ITEMS_AT_ONCE = 60;

interface Props {
  runId: string;
  items: TimelineItem[];
  onSent(turn: number): void;
}

/** The task, and then the latest of what followed. Items are only ever appended, so their index is their key. */
export function Items({ runId, items, onSent }: Props): VNode {
  const [first, setFirst] = useState(Math.max(1, items.length - ITEMS_AT_ONCE));

  const view = (item: TimelineItem, key: number): VNode =>
    item.kind === "work" ? <WorkItem key={key} runId={runId} work={item} onSent={onSent} /> : itemView(item, key);

  return (
    <>
      {items.slice(0, 1).map(view)}
      {first > 1 && (
        <Button look="small" onClick={() => setFirst(Math.max(1, first - ITEMS_AT_ONCE))}>
          {t("run_earlier")}
        </Button>
      )}
      {items.slice(first).map((item, index) => view(item, first + index))}
    </>
  );
}

export function itemView(item: Exclude<TimelineItem, StepGroup>, key: number): VNode {
  switch (item.kind) {
    case "said":
    case "words":
      return (
        <p key={key} class={item.kind} dir="auto">
          <Foreign text={item.text} limit={400} multiline />
        </p>
      );
    case "findings":
      return <Findings key={key} findings={item.findings} />;
    case "restart":
      return (
        <p key={key} class="marker">
          <RotateCcw size={13} />
          {t("run_restarted")}
        </p>
      );
    case "ending":
      return <EndingItem key={key} {...item.ending} />;
  }
}

function EndingItem({ status, text = "", conclusion, data, error }: Ending): VNode {
  if (status === "completed") {
    const words = notice(conclusion ?? text);
    return <Answer text={data === undefined ? words : JSON.stringify(data, null, 2)} data={data} />;
  }
  if (status === "cancelled") {
    return (
      <p class="marker">
        <Square size={11} fill="currentColor" />
        {t("run_stopped")}
      </p>
    );
  }
  return (
    <div class="failure">
      <h2>
        <CircleAlert size={15} />
        {t("run_failed")}
      </h2>
      <p>
        <Foreign text={notice(error ?? text)} limit={500} multiline />
      </p>
    </div>
  );
}

function Answer({ text, data }: { text: string; data: unknown }): VNode {
  const [copied, setCopied] = useState(false);
  return (
    <div class="answer">
      <div class="answer-head">
        <h2>
          <CircleCheck size={14} />
          {t("run_answer")}
        </h2>
        <IconButton
          icon={copied ? Check : Copy}
          label={copied ? t("run_copied") : t("run_copy")}
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
        />
      </div>
      {data === undefined ? <Markdown text={text} /> : <DataTree data={data} />}
    </div>
  );
}
