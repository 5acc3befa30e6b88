import type { VNode } from "preact";
import type { FollowedRun } from "../run/use-run.ts";
import { lazy } from "../ui/lazy.tsx";

const TableCard = lazy(async () => (await import("./table-card.tsx")).TableCard);
const RecordsCard = lazy(async () => (await import("./records-card.tsx")).RecordsCard);
const FileLists = lazy(async () => (await import("./file-lists.tsx")).FileLists);

/** A run's records, tables, downloads and attachments. Most runs have none, and load none of their code. */
export function RunData({ run }: { run: FollowedRun }): VNode | null {
  const { tables, downloads, attachments, replay } = run.state;
  const { lists = {}, listTables = [] } = replay?.flow ?? {};
  const hasFiles = downloads.length + attachments.length > 0;
  if (!tables.length && !hasFiles) return null;
  return (
    <div class="run-data">
      {Object.keys(lists).length > 0 && <RecordsCard run={run} />}
      {tables.map(
        (table, index) =>
          !listTables.includes(index) && <TableCard key={index} run={run} table={table} index={index} />,
      )}
      {hasFiles && <FileLists run={run} />}
    </div>
  );
}
