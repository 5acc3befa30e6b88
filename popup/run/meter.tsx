import type { VNode } from "preact";
import { costOf } from "../../src/state/cost.ts";
import { openFullTab } from "../browser.ts";
import { useProfile } from "../profile.ts";
import { formatCount, formatDollars, formatDuration, formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { useNow } from "../ui/hooks.ts";
import type { FollowedRun } from "./use-run.ts";

/** What the run has used so far. */
export function Meter({ run: { state, requests }, onSent }: { run: FollowedRun; onSent(): void }): VNode {
  const { usage, ms } = state.spent;
  const working = state.status === "running";
  const sinceLastEntry = useNow(working) - state.updatedAt;
  const cost = costOf(usage, useProfile().settings.prices);
  const sum = (kind: "input" | "cachedInput" | "output"): number =>
    Object.values(usage).reduce((total, each) => total + each[kind], 0);
  const detail = t("run_tokenDetail", {
    input: formatNumber(sum("input")),
    cached: formatNumber(sum("cachedInput")),
    output: formatNumber(sum("output")),
  });
  const time = <span>{formatDuration(working ? ms + sinceLastEntry : ms)}</span>;
  // An outside agent pays for its own model.
  if (state.config.client?.drives) return <div class="meter">{time}</div>;
  return (
    <div class="meter">
      {time}
      <span title={detail}>{t("run_tokens", { count: formatCount(sum("input") + sum("output")) })}</span>
      {cost === undefined ? (
        <span>
          <button type="button" class="link" title={t("run_costUnknownHint")} onClick={() => openFullTab("spending")}>
            {t("run_costUnknown")}
          </button>
        </span>
      ) : (
        <span>{formatDollars(cost)}</span>
      )}
      {requests.length > 0 && (
        <button type="button" class="link" onClick={onSent}>
          {t("sent_title")}
        </button>
      )}
    </div>
  );
}
