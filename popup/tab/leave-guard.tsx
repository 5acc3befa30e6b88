import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/t.ts";
import { Confirmation } from "../ui/confirmation.tsx";
import { guardRoute } from "./route.ts";

/** While it is shown, a link, Back and closing the tab all ask first. `onDiscard` is called if the user leaves anyway. */
export function LeaveGuard({ onDiscard }: { onDiscard(): void }): VNode | null {
  const [leave, setLeave] = useState<() => void>();
  useLayoutEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    const unguard = guardRoute((goOn) => setLeave(() => goOn));
    return () => {
      removeEventListener("beforeunload", warn);
      unguard();
    };
  }, []);
  if (!leave) return null;
  function discard(): void {
    onDiscard();
    leave?.();
  }
  return <DiscardQuestion onConfirm={discard} onCancel={() => setLeave(undefined)} />;
}

export function DiscardQuestion(answers: { onConfirm(): void; onCancel(): void }): VNode {
  return (
    <Confirmation question={t("edits_question")} confirm={t("edits_discard")} cancel={t("edits_keep")} {...answers}>
      {t("edits_loss")}
    </Confirmation>
  );
}
