import type { VNode } from "preact";
import { commits } from "../../src/state/replay-progress.ts";
import type { RunState } from "../../src/state/state.ts";
import { contextFact, Details, fact, siteName, Values } from "../cards/facts.tsx";
import { Requests } from "../cards/write-view.tsx";
import { t } from "../text/t.ts";
import { Phrase } from "../ui/words.tsx";
import { stepSentence } from "./words.ts";

/** What a trial's first commit would have sent. */
export function Withheld({ state: { ending, replay } }: { state: RunState }): VNode | null {
  if (!ending?.withheld || !replay) return null;
  const { step: index, proposal, writes } = ending.withheld;
  const { site, values, details, omitted } = proposal;
  const step = replay.routine.steps[index];
  const later = replay.routine.steps.slice(index + 1);
  return (
    <div class="withheld">
      <dl class="facts">
        {step && fact(t("try_commit"), <Phrase sentence={stepSentence(step)} />)}
        {site && fact(t("approval_site"), siteName(site))}
        {contextFact(proposal)}
      </dl>
      <Details lines={details} />
      <Values title={t(writes.length ? "try_wouldSend" : "try_formHolds")} values={values} />
      {!!omitted?.values && <p class="hint">{t("write_moreValues", { count: omitted.values })}</p>}
      {writes.length ? <Requests writes={writes} /> : <p class="hint">{t("try_unpressed")}</p>}
      {later.some((each) => "target" in each || commits(each)) && <p class="hint">{t("try_untried")}</p>}
    </div>
  );
}
