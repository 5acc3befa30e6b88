import type { VNode } from "preact";
import type { Pending } from "../../src/schema/pending.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { ApprovalCard } from "./approval-card.tsx";
import { PauseCard } from "./pause-card.tsx";

/**
 * Callers must use the need's id as the key, so that no checkbox, focus or enabled button carries over to the next
 * need.
 */
export function NeedCard({ run, need, tabId }: { run: FollowedRun; need: Pending; tabId?: number }): VNode {
  if ("proposal" in need || need.kind === "site") {
    return <ApprovalCard run={run} need={need} />;
  }
  return <PauseCard run={run} need={need} tabId={tabId} />;
}
