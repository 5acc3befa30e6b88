import type { ComponentChildren, VNode } from "preact";
import { ask } from "../link.ts";
import { isInPage, verifiedVisible } from "../surface.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import type { Command } from "../ui/hooks.ts";
import { GuardedButton } from "./guarded-button.tsx";

interface Props {
  onClick(): unknown;
  command: Command;
  children: ComponentChildren;
}

/**
 * A button that grants something. Where a page might be covering the card, the button opens the toolbar popup instead.
 * The guard against stray clicks restarts when the card is visible again.
 */
export function GrantingButton({ command, ...props }: Props): VNode {
  if (!isInPage() || verifiedVisible.value) return <GuardedButton {...props} />;
  return (
    <Button look="primary" title={t("page_reviewHint")} onClick={() => command.run(() => ask("openToolbar", {}))}>
      {t("page_review")}
    </Button>
  );
}
