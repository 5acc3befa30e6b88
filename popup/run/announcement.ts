import { titleOf } from "../cards/title.ts";
import { notice } from "../text/notice.ts";
import { sentenceOf, sentenceText } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import type { FollowedRun } from "./use-run.ts";

/** What a screen reader should hear now: a need, a delay, the last step or the end, but not every streamed word. */
export function announcementOf({ state, activity, items }: FollowedRun): string {
  if (state.pending) return titleOf(state.pending);
  if (state.ending) return t(`status_${state.status}`);
  if (activity?.kind === "silent") return t("activity_silent");
  if (activity?.kind === "retrying") return notice(activity.reason);
  if (activity?.kind === "offline" || activity?.kind === "busy" || activity?.kind === "hidden")
    return t(`activity_${activity.kind}`);
  const lines = items.findLast((item) => item.kind === "work")?.lines ?? [];
  const last = lines.filter((line) => line.kind === "step").findLast((line) => line.outcome === "done");
  return last ? sentenceText(sentenceOf(last.step, "did", last.target)) : t("status_running");
}
