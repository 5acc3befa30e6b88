import { Table2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Recipe } from "../../src/schema/table.ts";
import type { Sheet } from "../../src/sheets/write.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";

export const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 20;

export const nameOfTable = ({ name }: Recipe): string => oneLine(name, 80) || t("table_untitled");

/** Its children say how many rows there are. */
export function TableHead({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div class="table-head">
      <Table2 size={15} />
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <span>{children}</span>
    </div>
  );
}

export function TablePreview({ sheet: { headers, rows }, name }: { sheet: Sheet; name: string }): VNode {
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
          {rows.slice(0, PREVIEW_ROWS).map((row) => (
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
