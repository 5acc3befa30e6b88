import type { VNode } from "preact";
import { type BrowserTab, openFullTab } from "../browser.ts";
import { CopyOffer } from "../data/copy-offer.tsx";
import { RecordOffer } from "../recording/record-offer.tsx";
import { t } from "../text/t.ts";
import { ConnectionForm } from "./connection.tsx";

export function Welcome({ tab, onSaved }: { tab?: BrowserTab; onSaved(): void }): VNode {
  return (
    <div class="start">
      <h1>{t("welcome_title")}</h1>
      <div class="keyless">
        <RecordOffer tab={tab} />
        <CopyOffer tab={tab} />
      </div>
      <p class="lead">
        {t("welcome_lead")}{" "}
        <button type="button" class="link" onClick={() => openFullTab("agents")}>
          {t("clients_offer")}
        </button>
      </p>
      <ConnectionForm welcome onSaved={onSaved} />
    </div>
  );
}
