import type { VNode } from "preact";
import type { Pending } from "../../src/schema/pending.ts";
import type { Run } from "../run/use-run.ts";
import { ApprovalCard } from "./approval-card.tsx";
import { PauseCard } from "./pause-card.tsx";

/** Give it the need's id as its key: no tick, focus or armed button may pass to the next need. */
export function NeedCard({ run, need, tabId }: { run: Run; need: Pending; tabId?: number }): VNode {
  if (need.kind === "check" || need.kind === "action" || need.kind === "site") {
    return <ApprovalCard run={run} need={need} />;
  }
  return <PauseCard run={run} need={need} tabId={tabId} />;
}
