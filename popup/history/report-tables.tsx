import type { VNode } from "preact";
import type { Part, Table } from "../../src/schema/table.ts";
import { sheetOf } from "../../src/tables/assemble.ts";
import { warningsOf } from "../data/table-card.tsx";
import { formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine, withoutControls } from "../text/untrusted.ts";

/** The tables that a run copied, whole, with what is known to be missing from them. */
export function ReportTables({ tables, parts }: { tables: Table[]; parts: Record<string, Part> }): VNode[] {
  return tables.map((table) => {
    const { headers, rows } = sheetOf(
      table.parts.flatMap((id) => parts[id] ?? []),
      table.recipe.columns,
    );
    const count = t(table.rows === 1 ? "table_row" : "table_rows", { count: formatNumber(table.rows) });
    return (
      <section class="markdown">
        <h2>
          <bdi>{oneLine(table.recipe.name, 80) || t("table_untitled")}</bdi> · {count}
        </h2>
        {warningsOf(table).map((warning) => (
          <p>{warning}</p>
        ))}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
        <div class="table" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {headers.map((header) => (
                  <th scope="col">{withoutControls(header)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr>
                  {row.map((cell) => (
                    <td>{withoutControls(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </section>
    );
  });
}
