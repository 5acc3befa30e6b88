import type { VNode } from "preact";
import type { BatchView, RowStatus } from "../../src/schema/batch.ts";
import { t } from "../text/t.ts";

const ROWS = {
  "not started": ["row_open", ""],
  done: ["row_done", "completed"],
  skipped: ["row_skipped", ""],
  failed: ["row_failed", "failed"],
  unknown: ["row_unknown", "waiting"],
} as const;

export const nameOf = (status: RowStatus): string => t(ROWS[status][0]);

export function RowBadge({ status }: { status: RowStatus }): VNode {
  return <span class={`status ${ROWS[status][1]}`}>{nameOf(status)}</span>;
}

export function BatchBadge({ batch: { status, counts, current } }: { batch: BatchView }): VNode {
  if (current?.waiting) return <span class="status waiting">{t("status_waiting")}</span>;
  if (status === "finished" && counts.failed + counts.unknown)
    return <span class="status waiting">{t("batch_toCheck")}</span>;
  const look = { ready: "", running: "running", paused: "waiting", finished: "completed" }[status];
  return <span class={`status ${look}`}>{t(`batch_is_${status}`)}</span>;
}
