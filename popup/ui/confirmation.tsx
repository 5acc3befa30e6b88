import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t.ts";
import { useCommand } from "./hooks.ts";
import { Problem } from "./problem.tsx";

interface Props {
  question: string;
  /** The words of the button that goes ahead, and of the one that doesn't. */
  confirm: string;
  cancel?: string;
  onConfirm(): unknown;
  onCancel(): void;
  /** What would be lost. */
  children: ComponentChildren;
}

/** Asks before something is lost for good. Cancel has the focus, so a double press loses nothing. */
export function Confirmation({ question, confirm, cancel, onConfirm, onCancel, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const command = useCommand();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="modal confirmation"
      role="alertdialog"
      aria-labelledby={id}
      aria-describedby={`${id}-loss`}
      onClose={onCancel}
    >
      <h2 id={id}>{question}</h2>
      <p id={`${id}-loss`}>{children}</p>
      <Problem text={command.error} />
      <div class="buttons">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {cancel ?? t("common_cancel")}
        </button>
        <button type="button" class="button danger" onClick={() => command.run(async () => onConfirm())}>
          {confirm}
        </button>
      </div>
    </dialog>
  );
}
