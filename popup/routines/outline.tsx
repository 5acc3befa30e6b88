// What a routine would do, as the user is shown it before it is kept or run.
import type { VNode } from "preact";
import { sitesOf } from "../../src/gate/routine-sites.ts";
import { depthsOf } from "../../src/schema/blocks.ts";
import type { Routine, RoutineStep } from "../../src/schema/routine.ts";
import { commits } from "../../src/state/replay-progress.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Phrase } from "../ui/words.tsx";
import { stepSentence } from "./words.ts";

export function Reach({ routine }: { routine: Routine }): VNode {
  const sites = sitesOf(routine).map(shownAddress).join(", ");
  const committing = routine.steps.filter(commits);
  return (
    <dl class="facts reach">
      <div>
        <dt>{t("routine_sites")}</dt>
        <dd>
          <b>{oneLine(sites, Infinity) || t("routine_anyPage")}</b>
        </dd>
      </div>
      <div>
        <dt>{t("routine_commits")}</dt>
        <dd>
          {committing.map((step) => (
            <p>
              <Phrase sentence={stepSentence(step)} />
            </p>
          ))}
          {!committing.length && t("routine_noCommits")}
        </dd>
      </div>
    </dl>
  );
}

export function Steps({ steps }: { steps: RoutineStep[] }): VNode {
  const depths = depthsOf(steps);
  return (
    <ol class="routine-steps">
      {steps.map((step, index) => (
        <li style={{ "--depth": depths[index] }}>
          <div>
            <StepSummary step={step} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function StepSummary({ step }: { step: RoutineStep }): VNode {
  const [sign] = step.expect?.texts ?? [];
  return (
    <>
      <Phrase sentence={stepSentence(step)} />
      {step.optional && <span class="status">{t("routine_optional")}</span>}
      {commits(step) && <span class="status waiting">{t("routine_commit")}</span>}
      {sign && <span class="hint">{t("routine_expects", { words: quote(sign, 120) })}</span>}
    </>
  );
}
