import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Pending } from "../../src/schema/pending.ts";
import { recordsLeft } from "../../src/state/flow.ts";
import { allowancesOffered } from "../../src/state/writes.ts";
import { ask } from "../link.ts";
import { useMessage } from "../run/use-message.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { isInPage } from "../surface.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { TextBox } from "../ui/text-box.tsx";
import { Card } from "./card.tsx";
import { Checks } from "./checks.tsx";
import { GrantingButton } from "./granting-button.tsx";
import { ProposalView } from "./proposal-view.tsx";
import { kindOf } from "./title.ts";
import { WriteView } from "./write-view.tsx";

type Approval = Extract<Pending, { kind: "check" | "action" | "write" | "site" }>;

export function ApprovalCard({ run, need }: { run: FollowedRun; need: Approval }): VNode {
  const command = useCommand();
  const [always, setAlways] = useState(false);
  const [allow, setAllow] = useState<Answer["allow"]>();
  const message = useMessage(run.id);
  const newSites = need.kind === "site" ? [need.site] : need.proposal.newSites;
  const sites = newSites.map((site) => oneLine(shownAddress(site), 300)).join(", ");

  const answer = (approve: boolean, text?: string): Promise<boolean> =>
    command.run(() =>
      ask("answer", { runId: run.id, answer: { id: need.id, approve, text, allow }, always: approve && always }),
    );

  const records = run.state.replay && recordsLeft(run.state.replay.flow);
  const deciding = (
    <>
      {need.kind === "check" && <CheckEffect need={need} />}
      {run.state.replay?.batch && (need.kind === "action" || need.kind === "write") && (
        <p class="hint">{t("batch_covers", { count: run.state.replay.rows ?? 1 })}</p>
      )}
      {!!records && (need.kind === "action" || need.kind === "write") && (
        <p class="hint">{t("loop_covers", { count: records })}</p>
      )}
      {allowancesOffered(run.state).length > 0 && <AllowAhead allow={allow} onChange={setAllow} />}
      {sites && !isInPage() && (
        <Choice type="checkbox" label={t("approval_always", { site: sites })} checked={always} onChange={setAlways} />
      )}
      <div class="buttons">
        {!run.state.replay?.batch && (
          <Button look="quiet" title={t("approval_correctHint")} onClick={() => message.beginCorrection(need.id)}>
            {t("approval_correct")}
          </Button>
        )}
        <Button title={t("approval_declineHint")} onClick={() => answer(false)}>
          {t("approval_decline")}
        </Button>
        <GrantingButton command={command} onClick={() => answer(true)}>
          {t(kindOf(need) !== "site" ? "approval_approve" : always ? "site_allowAlways" : "site_allow")}
        </GrantingButton>
      </div>
    </>
  );
  const correct = async (): Promise<unknown> => (await answer(false, message.text.trim())) && message.clear();
  const correcting = message.corrects(need.id) && (
    <Correction text={message.text} onInput={message.setText} onCancel={message.clear} onSend={correct} />
  );

  return (
    <Card need={need} error={command.error} controls={correcting || deciding}>
      {need.kind === "check" && <Checks checks={need.checks} />}
      {need.kind === "site" ? (
        <>
          <p class="proposal">{sites}</p>
          <p class="hint">{t("site_body")}</p>
        </>
      ) : need.kind === "write" ? (
        <WriteView run={run} need={need} />
      ) : (
        <ProposalView run={run} proposal={need.proposal} />
      )}
    </Card>
  );
}

/** Says what else the approval does. It stands beside the buttons, so that a long warning can't push it out of view. */
function CheckEffect({ need: { checksOnly, proposal } }: { need: Extract<Pending, { kind: "check" }> }): VNode {
  if (checksOnly) return <p class="hint">{t("approval_checksOnly")}</p>;
  if (!proposal.consequence) return <p class="hint">{t("approval_checkHint")}</p>;
  return <p class="also">{t("approval_also", { deed: t(`approval_also_${proposal.consequence}`) })}</p>;
}

/** At most one choice is ticked. The in-page popup can't grant anything for good. */
function AllowAhead({ allow, onChange }: { allow: Answer["allow"]; onChange(allow: Answer["allow"]): void }): VNode {
  const spans = isInPage() ? (["task"] as const) : (["task", "site"] as const);
  return (
    <div class="allow-ahead">
      {spans.map((span) => (
        <Choice
          key={span}
          type="checkbox"
          label={t(`write_allow_${span}`)}
          checked={allow === span}
          onChange={(on) => onChange(on ? span : undefined)}
        />
      ))}
    </div>
  );
}

interface CorrectionProps {
  text: string;
  onInput(text: string): void;
  onCancel(): void;
  onSend(): unknown;
}

function Correction({ text, onInput, onCancel, onSend }: CorrectionProps): VNode {
  return (
    <>
      <div class="composer">
        <TextBox label={t("approval_correction")} rows={2} focused value={text} onInput={onInput} onEnter={onSend} />
      </div>
      <div class="buttons">
        <Button look="quiet" onClick={onCancel}>
          {t("common_cancel")}
        </Button>
        <button type="button" class="button primary" disabled={!text.trim()} onClick={onSend}>
          {t("approval_sendCorrection")}
        </button>
      </div>
    </>
  );
}
