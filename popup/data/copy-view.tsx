import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TableDraft } from "../../src/protocol/in-page.ts";
import type { ColumnChoice } from "../../src/schema/table.ts";
import { arrange } from "../../src/tables/columns.ts";
import { ask } from "../link.ts";
import { formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { ColumnChooser } from "./column-chooser.tsx";
import { nameOfTable, TableHead, TablePreview } from "./table-preview.tsx";

/** The table that the user has pointed at, before it is copied. */
export function CopyView({ draft, tabId }: { draft: TableDraft; tabId: number }): VNode {
  const { recipe, count, total, hasMore, wide } = draft;
  const [allPages, setAllPages] = useState(hasMore);
  const [columns, setColumns] = useState<ColumnChoice>();
  const command = useCommand();
  const name = nameOfTable(recipe);
  const counts = { count: formatNumber(count), total: formatNumber(total ?? 0) };
  return (
    <div class="start copy-view">
      <h1>{t("copy_title")}</h1>
      <div class="table-card">
        <TableHead name={name}>
          {t((total ?? 0) > count ? "copy_rowsOf" : count === 1 ? "table_row" : "table_rows", counts)}
        </TableHead>
        <TablePreview sheet={arrange(draft, columns)} name={name} />
        {wide ? (
          <p class="hint">{t("copy_wide")}</p>
        ) : (
          <details>
            <summary>{t("columns_title")}</summary>
            <ColumnChooser columns={draft.columns} onChange={setColumns} />
          </details>
        )}
      </div>
      <Choice
        type="checkbox"
        label={t("copy_allPages")}
        hint={t(hasMore ? "copy_turnsPages" : "copy_onePage")}
        checked={allPages}
        onChange={setAllPages}
      />
      <Problem text={command.error} />
      <div class="buttons">
        <Button look="quiet" onClick={() => command.run(() => ask("pointAtTable", { tabId }))}>
          {t("copy_another")}
        </Button>
        <Button look="primary" onClick={() => command.run(() => ask("copyTable", { allPages, columns }))}>
          {t("copy_start")}
        </Button>
      </div>
    </div>
  );
}
