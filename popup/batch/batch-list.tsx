import { Table2, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BatchView } from "../../src/schema/batch.ts";
import { ask } from "../link.ts";
import { formatDate } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { focusOnMount, useCommand, useWatched } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { BatchBadge } from "./status.tsx";
import { batchLink } from "./use-batch.ts";

export function BatchList(): VNode {
  const { value: batches, error } = useWatched(
    () => ask("batches", {}),
    ({ type }) => type === "batch" || type === "run",
  );
  return (
    <>
      <PageHead title={t("nav_batches")} lead={t("batch_lead")} />
      <Problem text={error} />
      {batches?.length === 0 && (
        <div class="empty">
          <Table2 size={26} />
          {t("batch_none")}
          <a class="button" href="#routines">
            {t("batch_chooseRoutine")}
          </a>
        </div>
      )}
      {!!batches?.length && (
        <ul class="rows runs">
          {batches.map((batch) => (
            <Item key={batch.id} batch={batch} />
          ))}
        </ul>
      )}
    </>
  );
}

function Item({ batch }: { batch: BatchView }): VNode {
  const { id: batchId, routine, file, counts, total, createdAt } = batch;
  const [confirming, setConfirming] = useState(false);
  const command = useCommand();
  const done = t("batch_progress", {
    done: (counts.done + counts.skipped).toLocaleString(),
    total: total.toLocaleString(),
  });
  return (
    <li>
      <a href={batchLink(batchId)}>
        <bdi>{oneLine(routine.name, 200)}</bdi>
        <span class="hint">{[oneLine(file, 100), done, formatDate(createdAt)].join(" · ")}</span>
      </a>
      <Problem text={command.error} />
      {confirming ? (
        <div class="buttons">
          <Button look="danger small" onClick={() => command.run(() => ask("removeBatch", { batchId }))}>
            {t("runs_confirm")}
          </Button>
          <button type="button" class="button small" ref={focusOnMount} onClick={() => setConfirming(false)}>
            {t("common_cancel")}
          </button>
        </div>
      ) : (
        <>
          <BatchBadge batch={batch} />
          <IconButton
            icon={Trash2}
            label={t("common_remove", { name: oneLine(file, 60) })}
            disabled={batch.status === "running"}
            onClick={() => setConfirming(true)}
          />
        </>
      )}
    </li>
  );
}
