import type { VNode } from "preact";
import type { FollowedRun } from "../run/use-run.ts";
import { lazy } from "../ui/lazy.tsx";

const TableCard = lazy(async () => (await import("./table-card.tsx")).TableCard);
const FileLists = lazy(async () => (await import("./file-lists.tsx")).FileLists);

/** A run's tables, downloads and attachments. Most runs have none, and load none of their code. */
export function RunData({ run }: { run: FollowedRun }): VNode | null {
  const { tables, downloads, attachments } = run.state;
  const hasFiles = downloads.length + attachments.length > 0;
  if (!tables.length && !hasFiles) return null;
  return (
    <div class="run-data">
      {tables.map((table, index) => (
        <TableCard key={index} run={run} table={table} index={index} />
      ))}
      {hasFiles && <FileLists run={run} />}
    </div>
  );
}
