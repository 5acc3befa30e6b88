import { Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../link.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

interface Props {
  runId: string;
  task: string;
  onDeleted?(): void;
  /** The content beside the delete button, which the confirmation replaces. */
  children: ComponentChildren;
}

export function Deletion({ runId, task, onDeleted, children }: Props): VNode {
  const [confirming, setConfirming] = useState<boolean>();
  const command = useCommand();
  const box = useRef<HTMLDivElement>(null);
  // Cancel appears where the delete button was and takes its focus, so a double press deletes nothing.
  useLayoutEffect(() => {
    if (confirming !== undefined) (box.current?.lastElementChild as HTMLElement | null)?.focus();
  }, [confirming]);

  async function remove(): Promise<void> {
    const page = box.current?.closest("main");
    if (!(await command.run(() => ask("remove", { runId })))) return;
    page?.focus({ preventScroll: true });
    onDeleted?.();
  }

  return (
    <div ref={box} class="deletion">
      <Problem text={command.error} />
      {confirming ? (
        <>
          <Button look="danger small" onClick={remove}>
            {t("runs_confirm")}
          </Button>
          <Button look="small" onClick={() => setConfirming(false)}>
            {t("common_cancel")}
          </Button>
        </>
      ) : (
        <>
          {children}
          <IconButton
            icon={Trash2}
            label={t("runs_delete", { task: quote(task.slice(0, 1000), 60) })}
            onClick={() => setConfirming(true)}
          />
        </>
      )}
    </div>
  );
}
