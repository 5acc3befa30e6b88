import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BrowserTab, closePopup, hasSiteAccess, requestSiteAccess } from "../browser.ts";
import { ask } from "../link.ts";
import { isInPage } from "../surface.ts";
import { t } from "../text/t.ts";
import { webAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";

const StartPage = lazy(async () => (await import("./start-page.tsx")).StartPage);

/** Starts a recording in the tab. Where that shows no site, or there is none, it first asks for a page. */
export function RecordOffer({ tab }: { tab?: BrowserTab }): VNode {
  const [asking, setAsking] = useState(false);
  const { value: access } = useWatched(async () => isInPage() || hasSiteAccess());
  const command = useCommand();

  async function start(url?: string): Promise<void> {
    if (access === false && !(await requestSiteAccess())) return;
    await ask("startRecording", { tabId: tab?.id, url });
    if (!isInPage()) closePopup();
  }

  if (asking) return <StartPage onSubmit={start} />;
  return (
    <div class="record-offer">
      <Button onClick={() => (webAddress(tab?.url ?? "") ? command.run(start) : setAsking(true))}>
        <span class="record-dot" />
        {t("hand_record")}
      </Button>
      <p class="hint">{t("hand_offer")}</p>
      <Problem text={command.error} />
    </div>
  );
}
