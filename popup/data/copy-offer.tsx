import { Table2 } from "lucide-preact";
import type { VNode } from "preact";
import { type BrowserTab, closePopup, hasSiteAccess, requestSiteAccess } from "../browser.ts";
import { ask } from "../link.ts";
import { isInPage } from "../surface.ts";
import { t } from "../text/t.ts";
import { webAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

/** Starts "Copy a table" in the tab, if that shows a site. */
export function CopyOffer({ tab }: { tab?: BrowserTab }): VNode | null {
  const { value: access } = useWatched(async () => isInPage() || hasSiteAccess());
  const command = useCommand();
  if (!tab || !webAddress(tab.url)) return null;

  async function start(tabId: number): Promise<void> {
    if (access === false && !(await requestSiteAccess())) return;
    await ask("pointAtTable", { tabId });
    if (!isInPage()) closePopup();
  }

  return (
    <div class="record-offer">
      <Button onClick={() => command.run(() => start(tab.id))}>
        <Table2 size={14} />
        {t("copy_title")}
      </Button>
      <p class="hint">{t("copy_offer")}</p>
      <Problem text={command.error} />
    </div>
  );
}
