import type { VNode } from "preact";
import { withAllowances } from "../../src/state/writes.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { AllowanceList } from "../ui/allowance-list.tsx";
import type { FollowedRun } from "./use-run.ts";

/** What the user has allowed until the task is over, including the pages that may go on saving. */
export function TaskAllowances({ run: { id: runId, state } }: { run: FollowedRun }): VNode | null {
  const allowances = withAllowances(state.writes.allowed, state.writes.autosaves);
  if (!allowances.length || state.imported) return null;
  return (
    <section class="task-allowances">
      <h2>{t("allowances_task")}</h2>
      <AllowanceList allowances={allowances} onRemove={(kind) => ask("disallowInTask", { runId, ...kind })} />
    </section>
  );
}
