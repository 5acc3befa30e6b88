import { EyeOff, Hourglass, LoaderCircle, Pause, RefreshCw, Square, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import type { Activity } from "../../src/state/state.ts";
import { ask } from "../link.ts";
import { formatDuration } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand, useNow } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

const ICONS = {
  thinking: LoaderCircle,
  silent: Hourglass,
  acting: LoaderCircle,
  idle: LoaderCircle,
  retrying: RefreshCw,
  offline: WifiOff,
  busy: Hourglass,
  hidden: EyeOff,
};

/** What a working run is waiting for, and the ways to halt it. */
export function Progress({ runId, activity = { kind: "acting" } }: { runId: string; activity?: Activity }): VNode {
  const command = useCommand();
  // Stop has its own command state, so that it never waits for another command.
  const stopping = useCommand();
  const { title, detail } = describe(activity, useNow(activity.kind === "retrying"));
  const Icon = ICONS[activity.kind];
  return (
    <div class={detail ? "progress delayed" : "progress"}>
      <div class="progress-row">
        <Icon size={15} class={detail ? "" : "spin"} />
        <span>{title}</span>
        <Button look="small" onClick={() => command.run(() => ask("pause", { runId }))}>
          <Pause size={12} fill="currentColor" />
          {t("run_pause")}
        </Button>
        <Button look="danger small" onClick={() => stopping.run(() => ask("stop", { runId }))}>
          <Square size={10} fill="currentColor" />
          {t("run_stop")}
        </Button>
      </div>
      {detail && <p>{detail}</p>}
      {activity.kind === "hidden" && (
        <Button look="small" onClick={() => command.run(() => ask("moveToWindow", { runId }))}>
          {t("activity_move")}
        </Button>
      )}
      <Problem text={stopping.error ?? command.error} />
    </div>
  );
}

function describe(activity: Activity, now: number): { title: string; detail?: string } {
  switch (activity.kind) {
    case "thinking":
    case "acting":
    case "idle":
      return { title: t(`activity_${activity.kind}`) };
    case "silent":
      return { title: t("activity_silent"), detail: t("activity_silentDetail", { host: activity.host }) };
    case "retrying": {
      const title = t("activity_retrying", { time: formatDuration(activity.until - now) });
      return { title, detail: oneLine(notice(activity.reason), 300) };
    }
    case "offline":
    case "busy":
    case "hidden":
      return { title: t(`activity_${activity.kind}`), detail: t(`activity_${activity.kind}Detail`) };
  }
}
