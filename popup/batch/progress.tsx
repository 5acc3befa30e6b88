import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { BatchView, Halt } from "../../src/schema/batch.ts";
import { NeedCard } from "../cards/need-card.tsx";
import { ask } from "../link.ts";
import { useRun } from "../run/use-run.ts";
import { formatDuration } from "../text/format.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

/** How far a batch is, what it waits for, and the one button that starts or pauses it. */
export function BatchProgress({ batch }: { batch: BatchView }): VNode {
  const { id: batchId, status, counts, total, msPerRow, current, halt, pausing, unmatched } = batch;
  const command = useCommand();
  const left = counts["not started"];
  const running = status === "running";
  const mustAsk = !running && left > 0 && unmatched;
  const words = t("batch_progress", {
    done: (counts.done + counts.skipped).toLocaleString(),
    total: total.toLocaleString(),
  });
  const share = (count: number): { width: string } => ({ width: `${(count / total) * 100}%` });
  const label = running
    ? t(pausing ? "batch_pausing" : "run_pause")
    : t(status === "ready" ? "batch_start" : "run_resume");
  return (
    <>
      <div class="batch-progress">
        <p>
          <strong>{words}</strong>
          {running && msPerRow && !current?.waiting && (
            <span class="lead">{t("batch_timeLeft", { time: formatDuration(left * msPerRow) })}</span>
          )}
        </p>
        <div
          class="bar"
          role="progressbar"
          aria-label={words}
          aria-valuemin={0}
          aria-valuemax={total}
          aria-valuenow={total - left}
        >
          <span class="done" style={share(counts.done + counts.skipped)} />
          <span class="unknown" style={share(counts.unknown)} />
          <span class="failed" style={share(counts.failed)} />
        </div>
        {(running || left > 0) && !mustAsk && (
          <Button
            look={running ? undefined : "primary"}
            onClick={() => command.run(() => ask(running ? "pauseBatch" : "startBatch", { batchId }))}
          >
            {running ? <Pause size={15} /> : <Play size={15} />}
            {label}
          </Button>
        )}
      </div>
      <Problem text={command.error} />
      {mustAsk && (
        <div class="decision unknown" role="alert">
          <p>{t("batch_unmatched", { count: mustAsk.count.toLocaleString() })}</p>
          <Button look="danger small" onClick={() => command.run(() => ask("acceptUnmatched", { batchId }))}>
            {t("batch_acceptUnmatched")}
          </Button>
        </div>
      )}
      {status === "ready" && left > 0 && !mustAsk && <p class="hint">{t("batch_startHint")}</p>}
      {batch.mended && <p class="aside">{t("batch_mended")}</p>}
      {status === "paused" && halt && <Halted halt={halt} />}
      {current?.waiting && current.runId && <RowNeed key={current.runId} runId={current.runId} />}
    </>
  );
}

function Halted({ halt }: { halt: Halt }): VNode | null {
  if (halt.cause === "trouble") return <Problem text={halt.reason} />;
  if (halt.cause === "user") return null;
  return (
    <p class="aside" role="status">
      {t(`batch_halt_${halt.cause}`)}
    </p>
  );
}

function RowNeed({ runId }: { runId: string }): VNode | null {
  const { value: run } = useRun(runId);
  // The card is above the rows, among which the user may have scrolled down.
  useEffect(() => void scrollTo(0, 0), [run?.state.pending?.id]);
  return run?.state.pending ? <NeedCard key={run.state.pending.id} run={run} need={run.state.pending} /> : null;
}
