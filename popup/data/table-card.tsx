import { Download, Table2, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Table } from "../../src/schema/table.ts";
import { SHEET_FORMATS, type Sheet, type SheetFormat, writeSheet } from "../../src/sheets/write.ts";
import { download } from "../download.ts";
import { ask } from "../link.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 20;
const FORMAT_NAMES: Record<SheetFormat, string> = { csv: "CSV", xlsx: "Excel", json: "JSON" };

export function TableCard({ run, table, index }: { run: FollowedRun; table: Table; index: number }): VNode {
  const {
    value: preview,
    error,
    refresh,
  } = useWatched(() => ask("table", { runId: run.id, index, most: PREVIEW_ROWS }));
  const previewed = Math.min(table.rows, PREVIEW_ROWS);
  useEffect(refresh, [previewed, refresh]);
  const saving = useCommand();
  const name = oneLine(table.recipe.name, 80) || t("table_untitled");
  const [open] = run.state.open;
  const growing = !run.state.ending && open?.extraction?.table === index && !open.halted && !table.stop;

  const save = (format: SheetFormat): Promise<boolean> =>
    saving.run(async () => {
      const sheet = await ask("table", { runId: run.id, index });
      download(await writeSheet(sheet, format), `${fileNameOf(name)}.${format}`);
    });

  return (
    <div class="table-card">
      <div class="table-head">
        <Table2 size={15} />
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span>
          {t(growing ? "table_rowsSoFar" : table.rows === 1 ? "table_row" : "table_rows", {
            count: formatNumber(table.rows),
          })}
        </span>
      </div>
      {preview && preview.rows.length > 0 && <Preview sheet={preview} name={name} />}
      {!growing &&
        warningsOf(table).map((warning) => (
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
      </div>
      <Problem text={saving.error ?? error} />
    </div>
  );
}

function Preview({ sheet: { headers, rows }, name }: { sheet: Sheet; name: string }): VNode {
  const shown = (cells: readonly string[]): string[] =>
    cells.slice(0, PREVIEW_COLUMNS).map((cell) => oneLine(cell, 60));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, also by keyboard
    <div class="table-preview" tabIndex={0}>
      <table aria-label={t("table_preview", { name })}>
        <thead>
          <tr>
            {shown(headers).map((header) => (
              <th scope="col" dir="auto">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {shown(row).map((cell) => (
                <td dir="auto">{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function warningsOf({ stop = "halted", gaps, declared = 0, rows }: Table): string[] {
  return [
    ...(stop === "end" || stop === "enough" ? [] : [t(`tableStop_${stop}`)]),
    ...(declared > rows && stop !== "enough" ? [t("table_declared", { count: formatNumber(declared) })] : []),
    ...gaps.map((gap) => t(`tableGap_${gap}`)),
  ];
}

/** The page chose the name, so only its words are kept. */
function fileNameOf(name: string): string {
  return (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["table"]).join("-").slice(0, 60).toWellFormed();
}
