import { Info, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SettingChange } from "../../src/store/archive/changes.ts";
import { HISTORY_LIMIT_BYTES } from "../../src/store/database.ts";
import { formatBytes } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/form.tsx";
import { focusOnMount, useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { wordsFor } from "./change-words.ts";
import { Additions } from "./import-additions.tsx";
import { acceptOffer, type ImportOffer } from "./transfer.ts";

/** Nothing is stored before the user has seen this, and a risky setting only if they tick it. */
export function ImportReview({ offer, onEnd }: { offer: ImportOffer; onEnd(report?: string): void }): VNode {
  const { fileName, runs, known, overLimit, changes, grants, unreadableRules } = offer;
  const command = useCommand();
  const safe = changes.filter(({ risky }) => !risky);
  const risky = changes.filter(({ risky }) => risky);
  const [chosen, setChosen] = useState(safe);

  function choice(change: SettingChange): VNode {
    const others = chosen.filter((each) => each !== change);
    return (
      <Choice
        type="checkbox"
        {...wordsFor(change)}
        checked={chosen.includes(change)}
        onChange={(checked) => setChosen(checked ? [...others, change] : others)}
      />
    );
  }

  async function accept(): Promise<void> {
    const done = t("import_done", { runs: await acceptOffer(offer, chosen), settings: chosen.length });
    const left = changes.length - chosen.length;
    onEnd(left ? `${done} ${t("import_notTaken", { count: left })}` : done);
  }

  return (
    <>
      <div>
        <h3 ref={focusOnMount} tabIndex={-1}>
          {t("import_review", { file: oneLine(fileName, 80) })}
        </h3>
        <p>{t("import_runs", { count: runs.length })}</p>
        {runs.length > 0 && <p class="hint">{t("import_runsHint")}</p>}
        {known > 0 && <p class="hint">{t("import_known", { count: known })}</p>}
        {!changes.length && <p>{t("import_noChanges")}</p>}
      </div>
      <Additions offer={offer} />
      {overLimit && (
        <p class="aside">
          <TriangleAlert size={15} />
          {t("import_overLimit", { limit: formatBytes(HISTORY_LIMIT_BYTES) })}
        </p>
      )}
      {safe.length > 0 && (
        <fieldset class="changes">
          <legend>{t("import_changes")}</legend>
          {safe.map(choice)}
        </fieldset>
      )}
      {risky.length > 0 && (
        <fieldset class="changes risky">
          <legend>
            {t("import_risky")}
            <span class="hint">{t("import_riskyHint")}</span>
          </legend>
          {risky.map(choice)}
        </fieldset>
      )}
      {grants.length > 0 && (
        <p class="aside">
          <Info size={15} />
          {t("import_grants", { sites: oneLine(grants.map(shownAddress).join(", "), Infinity) })}
        </p>
      )}
      {unreadableRules.length > 0 && (
        <p class="aside">
          <TriangleAlert size={15} />
          {t("import_unreadableRules", { rules: oneLine(unreadableRules.join(", "), Infinity) })}
        </p>
      )}
      <p class="hint">{t("import_noKeys")}</p>
      <div class="form-actions">
        <Button look="primary" onClick={() => command.run(accept)}>
          {command.busy ? t("import_storing") : t("import_confirm")}
        </Button>
        {!command.busy && <Button onClick={() => onEnd()}>{t("common_cancel")}</Button>}
      </div>
      <Problem text={command.error} />
    </>
  );
}
