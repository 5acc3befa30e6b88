// A trial replays a routine up to its first commit, sends nothing, and shows what would have been sent.

import { CircleCheck, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { valuesReadBy } from "../../src/routines/passes.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { closeTabs, hasSiteAccess } from "../browser.ts";
import { Values } from "../cards/facts.tsx";
import { NeedCard } from "../cards/need-card.tsx";
import { RunData } from "../data/run-data.tsx";
import { ask } from "../link.ts";
import { type FollowedRun, useRun } from "../run/use-run.ts";
import { SiteAccess } from "../start/site-access.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/problem.tsx";
import { Phrase } from "../ui/words.tsx";
import { type Given, GivenFields, givenIn, startReplay } from "./run-form.tsx";
import { Withheld } from "./withheld.tsx";
import { stepSentence } from "./words.ts";

interface Props {
  routine: Routine;
  /** With these, the trial starts at once. */
  given?: Given;
  /** The user wants to mend the step at this index. */
  onMend(step: number): void;
  onClose(): void;
}

export function Trial({ routine, given: first, onMend, onClose }: Props): VNode {
  const { value: access, refresh } = useWatched(hasSiteAccess);
  const [given, setGiven] = useState(first);
  const [runId, setRunId] = useState<string>();
  const starting = useCommand();
  const latest = useRef<string>(undefined);

  async function start(chosen: Given): Promise<void> {
    setGiven(chosen);
    latest.current = await startReplay(routine, chosen, true);
    setRunId(latest.current);
  }

  useEffect(() => {
    if (first) void starting.run(() => start(first));
    // Nobody would see the questions of a trial that outlived this dialog. Stopping one that has ended does nothing.
    return () => void (latest.current && ask("stop", { runId: latest.current }).catch(() => {}));
  }, []);

  function body(): VNode {
    if (access === false) return <SiteAccess onAnswer={refresh} />;
    if (runId) return <Outcome key={runId} runId={runId} onMend={onMend} onAgain={() => setRunId(undefined)} />;
    if (first && !starting.done && !starting.error) return <p role="status">{t("try_starting")}</p>;
    return (
      <Form
        kind="saving"
        submit={t("try_run")}
        onSubmit={async (fields, form) => start(await givenIn(routine, fields, form))}
      >
        <p class="hint">{t("try_hint")}</p>
        <GivenFields routine={routine} given={given} />
        {given === first && <Problem text={starting.error} />}
      </Form>
    );
  }

  return (
    <Modal title={t("try_title")} onClose={onClose}>
      <div class="routine-trial">{body()}</div>
    </Modal>
  );
}

function Outcome({ runId, onMend, onAgain }: Pick<Props, "onMend"> & { runId: string; onAgain(): void }): VNode {
  const { value: run, error } = useRun(runId);
  const hasPassed = run?.state.status === "completed";
  // After a failure the window stays, so that the user can point in it.
  useEffect(() => {
    if (hasPassed) closeTabs(run.state.place?.tabs.map(({ id }) => id) ?? []);
  }, [hasPassed]);
  if (!run) return <Problem text={error} />;
  const { pending, ending, replay } = run.state;
  if (pending) return <NeedCard key={pending.id} run={run} need={pending} />;
  if (!ending) return <UnderWay run={run} />;
  const read = Object.entries(replay ? valuesReadBy(replay) : {}).map(([label, value]) => ({ label, value }));
  const stuck = ending.stuck?.step ?? -1;
  return (
    <>
      {ending.status === "completed" && (
        <p class="aside good" role="status">
          <CircleCheck size={15} />
          {ending.withheld ? t("try_passed", { number: Math.max(ending.withheld.step, 0) + 1 }) : t("try_ranThrough")}
        </p>
      )}
      {ending.status === "cancelled" && <p role="status">{t("try_stopped")}</p>}
      <Problem text={ending.error} />
      <Withheld state={run.state} />
      <Values title={t("try_read")} values={read} />
      <RunData run={run} />
      <div class="buttons">
        <Button onClick={onAgain}>{t("try_again")}</Button>
        {stuck >= 0 && (
          <Button look="primary" onClick={() => onMend(stuck)}>
            <Wrench size={14} />
            {t("routine_mend", { number: stuck + 1 })}
          </Button>
        )}
      </div>
    </>
  );
}

function UnderWay({ run: { state } }: { run: FollowedRun }): VNode {
  const { steps = [] } = state.replay?.routine ?? {};
  const index = state.replay?.cursor.step ?? -1;
  const step = steps[index];
  return (
    <p role="status">
      {step ? t("try_step", { number: index + 1, count: steps.length }) : t("try_starting")}{" "}
      {step && <Phrase sentence={stepSentence(step)} />}
    </p>
  );
}
