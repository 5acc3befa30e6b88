import { ArrowLeft, Download, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchRows } from "../../src/batch/prepare.ts";
import { resultsOf } from "../../src/batch/results.ts";
import type { BatchView, RowStatus } from "../../src/schema/batch.ts";
import { type SheetFormat, writeSheet } from "../../src/sheets/write.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import { formatDate } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine, webAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { focusOnMount, useCommand } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { BatchFiles } from "./batch-files.tsx";
import { BatchProgress } from "./progress.tsx";
import { RowTable } from "./row-table.tsx";
import { useBatch } from "./use-batch.ts";

export function BatchPage({ id }: { id: string }): VNode {
  const { value: batch, error } = useBatch(id);
  const saving = useCommand();
  if (!batch) return <Problem text={error} />;
  const { routine, url, file, createdAt } = batch;
  const lead = [oneLine(file, 100), webAddress(url ?? routine.start ?? "")?.host, formatDate(createdAt)];
  return (
    <>
      <div class="batch-head">
        <a class="button quiet" href="#batches">
          <ArrowLeft size={15} />
          {t("nav_batches")}
        </a>
        {batch.status !== "ready" &&
          (["csv", "xlsx"] as const).map((format) => (
            <Button key={format} look="small" onClick={() => saving.run(() => saveResults(batch, format))}>
              <Download size={14} />
              {t("batch_download", { format: format === "csv" ? "CSV" : format })}
            </Button>
          ))}
      </div>
      <Problem text={saving.error} />
      <PageHead title={oneLine(routine.name, 200)} lead={lead.filter(Boolean).join(" · ")} />
      <div class="panel">
        <BatchProgress batch={batch} />
        {batch.status !== "running" && <Decisions batch={batch} />}
      </div>
      {batch.status !== "running" && <BatchFiles batch={batch} />}
      <RowTable batch={batch} />
    </>
  );
}

/** Offers the choices about rows that won't run unless the user decides so. */
function Decisions({ batch: { id: batchId, counts, status } }: { batch: BatchView }): VNode {
  const command = useCommand();
  const [confirming, setConfirming] = useState(false);
  const resend = (which: RowStatus): Promise<boolean> =>
    command.run(async () => {
      await ask("resendRows", { batchId, which });
      if (which === "failed" && status === "finished") await ask("startBatch", { batchId });
      setConfirming(false);
    });
  return (
    <>
      {counts.skipped > 0 && (
        <div class="decision">
          <p>{t("batch_skipped", { count: counts.skipped.toLocaleString() })}</p>
          {confirming && (
            <Button look="danger small" onClick={() => resend("skipped")}>
              {t("batch_resendConfirm")}
            </Button>
          )}
          <button
            type="button"
            class="button small"
            ref={confirming ? focusOnMount : undefined}
            onClick={() => setConfirming(!confirming)}
          >
            {t(confirming ? "common_cancel" : "batch_resendDone")}
          </button>
        </div>
      )}
      {counts.unknown > 0 && (
        <p class="decision unknown">{t("batch_unknown", { count: counts.unknown.toLocaleString() })}</p>
      )}
      {counts.failed > 0 && (
        <div class="decision">
          <p>{t("batch_failed", { count: counts.failed.toLocaleString() })}</p>
          {status !== "ready" && (
            <Button look="small" onClick={() => resend("failed")}>
              <RotateCw size={14} />
              {t("batch_retry")}
            </Button>
          )}
        </div>
      )}
      <Problem text={command.error} />
    </>
  );
}

async function saveResults({ id, total, headers, file }: BatchView, format: SheetFormat): Promise<void> {
  const results = resultsOf(headers, await fetchRows(ask, id, 0, total));
  download(await writeSheet(results, format), `${t("batch_fileName", { file: file.replace(/\.\w+$/, "") })}.${format}`);
}
