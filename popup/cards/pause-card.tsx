import type { ComponentChildren, VNode } from "preact";
import type { RunConfig } from "../../src/schema/log.ts";
import type { LimitKind, Pending } from "../../src/schema/pending.ts";
import { ask } from "../link.ts";
import { useMessage } from "../run/use-message.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { formatDollars, formatMinutes } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { fill, t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { TextBox } from "../ui/text-box.tsx";
import { Foreign } from "../ui/words.tsx";
import { Card } from "./card.tsx";
import { GrantingButton } from "./granting-button.tsx";
import { GuardedButton } from "./guarded-button.tsx";
import { UnheldView } from "./write-view.tsx";

type PauseNeed = Extract<Pending, { kind: "question" | "gesture" | "limit" | "pause" | "unheld" }>;

/** The card for a need that takes no approval: the run just continues, with or without a message from the user. */
export function PauseCard({ run, need, tabId }: { run: FollowedRun; need: PauseNeed; tabId?: number }): VNode {
  const command = useCommand();
  const { text, setText, clear } = useMessage(run.id, need.kind === "question" ? "reply" : "message");
  const runId = run.id;

  const goOn = (): Promise<boolean> =>
    command.run(async () => {
      const said = text.trim() || undefined;
      if (need.kind !== "pause" || need.reason !== "restart") {
        await ask("answer", { runId, answer: { id: need.id, approve: true, text: said } });
      } else {
        await ask("resume", { runId, tabId });
        if (said) await ask("say", { runId, text: said });
      }
      clear();
    });

  const label = t(need.kind === "question" ? "question_reply" : "pause_instruction");
  const controls = (
    <>
      <div class="composer">
        <TextBox label={label} value={text} onInput={setText} onEnter={goOn} />
      </div>
      <div class="buttons">
        <Button onClick={() => command.run(() => ask("stop", { runId }))}>{t("need_stop")}</Button>
        {need.kind === "limit" ? (
          <GrantingButton command={command} onClick={goOn}>
            {t("need_continue")}
          </GrantingButton>
        ) : (
          <GuardedButton onClick={goOn}>{t(need.kind === "pause" ? "run_resume" : "need_continue")}</GuardedButton>
        )}
      </div>
    </>
  );
  return (
    <Card need={need} error={command.error} controls={controls}>
      {explain(need, run.state.config)}
    </Card>
  );
}

function explain(need: PauseNeed, { limits }: RunConfig): ComponentChildren {
  switch (need.kind) {
    case "question":
      return (
        <>
          <blockquote dir="auto">
            <Foreign text={need.text} limit={600} multiline />
          </blockquote>
          <p class="hint">{t("question_hint")}</p>
        </>
      );
    case "gesture":
      return <p>{fill("gesture_body", { need: <Foreign text={notice(need.need)} limit={80} /> })}</p>;
    case "unheld":
      return <UnheldView need={need} />;
    case "limit":
      return <p>{explainLimit(need.limit, need.cap ?? (need.limit === "repetition" ? 0 : limits?.[need.limit]))}</p>;
    case "pause":
      return <p>{t(`pause_${need.reason}Body`)}</p>;
  }
}

function explainLimit(limit: LimitKind, cap?: number | null): string {
  if (limit === "repetition") return t("limit_repetitionBody");
  const format = { dollars: formatDollars, steps: String, minutes: formatMinutes }[limit];
  return t(`limit_${limit}Body`, { amount: format(cap ?? 0) });
}
