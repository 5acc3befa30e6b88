import {
  AppWindow,
  Ban,
  CircleHelp,
  Clock,
  CodeXml,
  Eye,
  Flag,
  Globe,
  Hand,
  Info,
  Keyboard,
  type LucideIcon,
  MessageCircleQuestion,
  MousePointer2,
  MousePointerClick,
  MoveVertical,
  Paperclip,
  ShieldCheck,
  ShieldX,
  Table2,
  TextCursorInput,
  TriangleAlert,
} from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Action } from "../../src/schema/actions.ts";
import { notice } from "../text/notice.ts";
import { sentenceOf } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Foreign, Phrase } from "../ui/words.tsx";
import { Thumbnail } from "./screenshot.tsx";
import type { StepGroup, StepLine, TimelineLine } from "./timeline.ts";

// Reading a reply takes the lexicon, which is too large for the first paint.
export const WriteLine = lazy(async () => (await import("./write-line.tsx")).WriteLine);

const ICONS: Record<Action["type"], LucideIcon> = {
  click: MousePointerClick,
  move: MousePointer2,
  scroll: MoveVertical,
  drag: Hand,
  keypress: Keyboard,
  keyup: Keyboard,
  type: TextCursorInput,
  wait: Clock,
  screenshot: Eye,
};

const TOOL_ICONS = new Map([
  ["navigate", Globe],
  ["ask_user", MessageCircleQuestion],
  ["give_up", Flag],
  ["extract_table", Table2],
  ["attach_files", Paperclip],
]);

interface Props {
  runId: string;
  work: StepGroup;
  onSent(turn: number): void;
}

export function WorkItem({ runId, work: { lines, shot, turn }, onSent }: Props): VNode {
  return (
    <div class="work">
      <Lines lines={lines} />
      {turn !== undefined && <IconButton icon={CodeXml} label={t("sent_open")} onClick={() => onSent(turn)} />}
      {shot && <Thumbnail runId={runId} shot={shot} />}
    </div>
  );
}

/** A step that has a number shows it in place of its icon. */
export function Lines({ lines, numbers }: { lines: TimelineLine[]; numbers?: Map<TimelineLine, number> }): VNode {
  return <ul class="lines">{lines.map((line) => lineView(line, numbers?.get(line)))}</ul>;
}

function lineView(line: TimelineLine, number?: number): VNode {
  if (line.kind === "step") return stepView(line, number);
  if (line.kind === "write") return <WriteLine write={line.write} />;
  if (line.kind === "note") return row("note", Info, <Foreign text={notice(line.text)} />);
  if (line.kind === "check") {
    const { message, code } = line.check;
    const words = <Foreign text={message || code || t("approval_checkNoText")} limit={400} />;
    return row(
      "warned",
      TriangleAlert,
      <>
        {t("step_warning")} {words}
      </>,
    );
  }
  if (!line.approved) return row("declined", ShieldX, t("step_declined"));
  if (line.allow) return row("approved", ShieldCheck, t(`write_allowed_${line.allow}`));
  const site = line.site && oneLine(shownAddress(line.site), 300);
  return row("approved", ShieldCheck, site ? t("step_allowed", { site }) : t("step_approved"));
}

function stepView({ step, target, outcome, note, times = 1 }: StepLine, number?: number): VNode {
  const mishap = outcome === "refused" || outcome === "unknown" ? outcome : undefined;
  const usual = "tool" in step ? (TOOL_ICONS.get(step.tool.name) ?? AppWindow) : ICONS[step.action.type];
  return row(
    outcome,
    number ?? (mishap ? { refused: Ban, unknown: CircleHelp }[mishap] : usual),
    <>
      {mishap && <span class="tag">{t(`step_${mishap}`)}</span>}
      <Phrase
        sentence={sentenceOf(step, outcome === "done" ? "did" : "do", target, target ? undefined : t("step_somewhere"))}
      />
      {times > 1 && ` ${t("step_times", { count: times })}`}
      {outcome === "unknown" && <span class="hint">{t("step_unknownHint")}</span>}
      {note && (
        <span class="hint">
          <Foreign text={notice(note)} />
        </span>
      )}
    </>,
  );
}

function row(look: string, Icon: LucideIcon | number, content: ComponentChildren): VNode {
  return (
    <li class={`line ${look}`}>
      {typeof Icon === "number" ? <span class="number">{Icon}</span> : <Icon size={14} />}
      <div>{content}</div>
    </li>
  );
}
