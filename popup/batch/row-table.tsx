import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BatchView, type Row, RowStatus } from "../../src/schema/batch.ts";
import { ask } from "../link.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { nameOf, RowBadge } from "./status.tsx";

const ROWS_AT_ONCE = 50;
const VALUES_SHOWN = 12;

export function RowTable({ batch }: { batch: BatchView }): VNode {
  const { counts, total } = batch;
  const [chosen, setChosen] = useState<RowStatus | undefined>(counts.unknown ? "unknown" : undefined);
  /** The first index of each page that has been turned to. */
  const [pages, setPages] = useState([0]);
  const filter = chosen && counts[chosen] ? chosen : undefined;
  useEffect(() => setPages([0]), [filter]);
  const from = pages.at(-1) ?? 0;
  const choice = (status: RowStatus | undefined, count: number): VNode => (
    <button key={status} type="button" aria-pressed={status === filter} onClick={() => setChosen(status)}>
      {status ? nameOf(status) : t("row_all")} <span>{count.toLocaleString()}</span>
    </button>
  );
  return (
    <section class="batch-rows" aria-label={t("row_list")}>
      <div class="filters">
        {choice(undefined, total)}
        {RowStatus.options.filter((status) => counts[status]).map((status) => choice(status, counts[status]))}
      </div>
      <Page
        key={`${filter} ${from}`}
        batch={batch}
        status={filter}
        from={from}
        onBack={pages.length > 1 ? () => setPages(pages.slice(0, -1)) : undefined}
        onNext={(index) => setPages([...pages, index])}
      />
    </section>
  );
}

interface PageProps {
  batch: BatchView;
  status?: RowStatus;
  from: number;
  onBack?(): void;
  onNext(from: number): void;
}

function Page({ batch, status, from, onBack, onNext }: PageProps): VNode {
  const { value: rows = [], error } = useWatched(
    () => ask("batchRows", { batchId: batch.id, from, limit: ROWS_AT_ONCE + 1, status }),
    ({ type }) => type === "batch",
  );
  const next = rows[ROWS_AT_ONCE];
  return (
    <>
      <Problem text={error} />
      <ul class="rows">
        {rows.slice(0, ROWS_AT_ONCE).map((row) => (
          <Line key={row.index} batch={batch} row={row} />
        ))}
      </ul>
      <div class="buttons">
        {onBack && <Button onClick={onBack}>{t("row_previous")}</Button>}
        {next && <Button onClick={() => onNext(next.index)}>{t("row_next")}</Button>}
      </div>
    </>
  );
}

function Line({
  batch,
  row: { index, number, values, status, reason, extracted = [] },
}: {
  batch: BatchView;
  row: Row;
}): VNode {
  const command = useCommand();
  const batchId = batch.id;
  const underWay = batch.current?.index === index && !!batch.current.runId;
  const found = extracted
    .flatMap(Object.entries)
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join(" · ");
  return (
    <li>
      <span class="number">{number}</span>
      <div>
        <p class="cells">
          {batch.routine.parameters.slice(0, VALUES_SHOWN).map(
            ({ name }, at) =>
              values[at] && (
                <bdi key={name} title={oneLine(name, 120)}>
                  {oneLine(values[at], 80)}
                </bdi>
              ),
          )}
        </p>
        {found && <p class="hint">{oneLine(found, 300)}</p>}
        {reason && !underWay && <p class="hint">{oneLine(notice(reason), 500)}</p>}
        {status === "unknown" && batch.status !== "running" && (
          <div class="buttons">
            <Button look="small" onClick={() => command.run(() => ask("confirmRow", { batchId, index }))}>
              {t("row_arrived")}
            </Button>
            <Button look="small" onClick={() => command.run(() => ask("resendRows", { batchId, which: [index] }))}>
              {t("row_resend")}
            </Button>
          </div>
        )}
        <Problem text={command.error} />
      </div>
      {underWay ? <span class="status running">{t("row_underWay")}</span> : <RowBadge status={status} />}
    </li>
  );
}
