import { Download, ListChecks } from "lucide-preact";
import type { VNode } from "preact";
import { resultsOf } from "../../src/batch/results.ts";
import { type RecordResult, recordResultsOf, valuesReadBy } from "../../src/routines/passes.ts";
import { type SheetFormat, writeSheet } from "../../src/sheets/write.ts";
import type { Progress } from "../../src/state/replay-progress.ts";
import { RowBadge } from "../batch/status.tsx";
import { download } from "../download.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { formatNumber } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

const MOST_SHOWN = 8;

/** How far a replay's loops have come, and what each record gave. Those that need the user come first. */
export function RecordsCard({ run }: { run: FollowedRun }): VNode {
  const { ending } = run.state;
  const progress = run.state.replay as Progress;
  const saving = useCommand();
  // The pass under way has no status yet.
  const isOpen = ({ name, values }: RecordResult): boolean => !ending && values[name] === progress.flow.pass?.record;
  const records = recordResultsOf(progress, ending?.error);
  const over = records.filter((each) => each.status !== "not started" && !isOpen(each));
  const shown = over.toSorted((a, b) => Number(a.status === "done") - Number(b.status === "done")).slice(0, MOST_SHOWN);

  const save = (format: SheetFormat): Promise<boolean> =>
    saving.run(async () => {
      const rows = records.map((each) => ({ ...each, cells: [], extracted: [valuesReadBy(progress), each.values] }));
      const name = t("batch_fileName", {
        file: oneLine(progress.routine.name, 40)
          .replace(/[^\p{L}\p{N}]+/gu, " ")
          .trim(),
      });
      download(await writeSheet(resultsOf([], rows), format), `${name}.${format}`);
    });

  return (
    <div class="table-card">
      <div class="table-head">
        <ListChecks size={15} />
        <h2>{t("loop_records")}</h2>
        <span>{t("loop_progress", { count: formatNumber(over.length), total: formatNumber(records.length) })}</span>
      </div>
      <div class="batch-rows">
        <ul class="rows">
          {shown.map(({ name, status, reason, values: { [name]: record = "", ...values } }) => (
            <li key={`${name} ${record}`}>
              <div>
                <p class="cells">
                  {[record, ...Object.values(values)].map((value) => value && <bdi>{oneLine(value, 80)}</bdi>)}
                </p>
                {reason && <p class="hint">{oneLine(notice(reason), 300)}</p>}
              </div>
              <RowBadge status={status} />
            </li>
          ))}
        </ul>
      </div>
      {ending && (
        <div class="table-formats">
          {(["csv", "xlsx"] as const).map((format) => (
            <Button key={format} look="small" onClick={() => save(format)}>
              <Download size={13} />
              {t("table_save", { format: format === "csv" ? "CSV" : "Excel" })}
            </Button>
          ))}
        </div>
      )}
      <Problem text={saving.error} />
    </div>
  );
}
