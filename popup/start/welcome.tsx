import type { VNode } from "preact";
import type { BrowserTab } from "../browser.ts";
import { CopyOffer } from "../data/copy-offer.tsx";
import { RecordOffer } from "../recording/record-offer.tsx";
import { t } from "../text/t.ts";
import { ConnectionForm } from "./connection.tsx";

export function Welcome({ tab, onSaved }: { tab?: BrowserTab; onSaved(): void }): VNode {
  return (
    <div class="start">
      <h1>{t("welcome_title")}</h1>
      <p class="lead">{t("welcome_lead")}</p>
      <RecordOffer tab={tab} />
      <CopyOffer tab={tab} />
      <h2>{t("hand_orModel")}</h2>
      <ConnectionForm welcome onSaved={onSaved} />
    </div>
  );
}
