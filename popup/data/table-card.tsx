import { Check, ClipboardCopy, Download, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, reasonOf } from "../../src/base/message.ts";
import type { ColumnChoice, Table } from "../../src/schema/table.ts";
import { SHEET_FORMATS, type SheetFormat, writeSheet } from "../../src/sheets/write.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { copyToClipboard } from "./clipboard.ts";
import { ColumnChooser } from "./column-chooser.tsx";
import { nameOfTable, PREVIEW_ROWS, TableHead, TablePreview } from "./table-preview.tsx";

const FORMAT_NAMES: Record<SheetFormat, string> = { csv: "CSV", xlsx: "Excel", json: "JSON" };

export function TableCard({ run, table, index }: { run: FollowedRun; table: Table; index: number }): VNode {
  const {
    value: preview,
    error,
    refresh,
  } = useWatched(() => ask("table", { runId: run.id, index, most: PREVIEW_ROWS }));
  const previewed = Math.min(table.rows, PREVIEW_ROWS);
  useEffect(refresh, [previewed, table.stop, table.recipe.columns, refresh]);
  const saving = useCommand();
  const copying = useCommand();
  const [choosing, setChoosing] = useState(false);
  const name = nameOfTable(table.recipe);
  const [open] = run.state.open;
  const growing = !run.state.ending && open?.extraction?.table === index && !open.halted && !table.stop;

  const save = (format: SheetFormat): Promise<boolean> =>
    saving.run(async () => {
      const sheet = await ask("table", { runId: run.id, index });
      download(await writeSheet(sheet, format), `${fileNameOf(name)}.${format}`);
    });

  const copy = (): Promise<boolean> =>
    copying.run(async () => {
      if (!copyToClipboard(await ask("table", { runId: run.id, index }))) throw new Error(t("table_notCopied"));
    });

  return (
    <div class="table-card">
      <TableHead name={name}>
        {t(growing ? "table_rowsSoFar" : table.rows === 1 ? "table_row" : "table_rows", {
          count: formatNumber(table.rows),
        })}
      </TableHead>
      {preview && preview.rows.length > 0 && <TablePreview sheet={preview} name={name} />}
      {!growing && table.rows > 0 && (
        <details onToggle={({ currentTarget }) => setChoosing(currentTarget.open)}>
          <summary>{t("columns_title")}</summary>
          {choosing && <Columns runId={run.id} index={index} table={table} />}
        </details>
      )}
      {!growing &&
        warningsOf(table, run.state.replay?.copy).map((warning) => (
          <p key={warning} class="table-warning">
            <TriangleAlert size={14} />
            {warning}
          </p>
        ))}
      <div class="table-formats">
        {SHEET_FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            class="button small"
            aria-label={t("table_save", { format: FORMAT_NAMES[format] })}
            onClick={() => save(format)}
          >
            <Download size={13} />
            {FORMAT_NAMES[format]}
          </button>
        ))}
        <button type="button" class="button small" aria-label={t("table_copy")} onClick={copy}>
          {copying.done ? <Check size={13} /> : <ClipboardCopy size={13} />}
          {t("table_clipboard")}
        </button>
        <span class="unseen" role="status">
          {copying.done && t("table_copied")}
        </span>
      </div>
      <Problem text={saving.error ?? copying.error ?? error} />
    </div>
  );
}

/** The columns are asked for only once the user wants them, since all the rows must be read for that. */
function Columns({ runId, index, table }: { runId: string; index: number; table: Table }): VNode {
  const { value: columns, error } = useWatched(() => ask("tableColumns", { runId, index }));
  const [problem, setProblem] = useState<Message>();
  const arrange = (choice: ColumnChoice): Promise<void> =>
    ask("arrangeTable", { runId, index, columns: choice }).then(setProblem, (failure) => setProblem(reasonOf(failure)));
  return (
    <>
      {columns && <ColumnChooser columns={columns} choice={table.recipe.columns} onChange={arrange} />}
      <Problem text={problem ?? error} />
    </>
  );
}

/** A copy that the user made by pointing has no model to ask for more. */
export function warningsOf({ stop = "halted", gaps, declared = 0, rows }: Table, isCopy = false): string[] {
  const advises = stop === "more" || stop === "halted" || stop === "full";
  return [
    ...(stop === "end" || stop === "enough"
      ? []
      : [isCopy && advises ? t(`copyStop_${stop}`) : t(`tableStop_${stop}`)]),
    ...(declared > rows && stop !== "enough" ? [t("table_declared", { count: formatNumber(declared) })] : []),
    ...gaps.map((gap) => t(`tableGap_${gap}`)),
  ];
}

/** The page chose the name, so only its words are kept. */
function fileNameOf(name: string): string {
  return (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["table"]).join("-").slice(0, 60).toWellFormed();
}
