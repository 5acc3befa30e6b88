import type { ComponentChildren, VNode } from "preact";
import { statesTotal } from "../../src/lexicon/currency.ts";
import type { FieldValue } from "../../src/schema/inspection.ts";
import type { Proposal } from "../../src/schema/pending.ts";
import { Thumbnail } from "../run/screenshot.tsx";
import type { FollowedRun } from "../run/use-run.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Foreign, Phrase } from "../ui/words.tsx";
import { outlineOf } from "./outline.ts";

/** Shows what would happen, where, and with which values. Tabhand's own facts come before text from the page. */
export function ProposalView({ run, proposal }: { run: FollowedRun; proposal: Proposal }): VNode {
  const { site, newSites, destination, target, values, details = [], omitted } = proposal;
  const { headline, actions, spots } = outlineOf(proposal);
  const shot = [run.state.seen?.shot, run.state.latest?.shot].find((each) => each?.id === proposal.shot);
  return (
    <>
      <p class="proposal">
        <Phrase sentence={headline} />
      </p>
      <dl class="facts">
        {!newSites.includes(site) && fact(t("approval_site"), site ? siteName(site) : t("approval_browserPage"))}
        {newSites.map((each) => fact(t("approval_newSites"), siteName(each)))}
        {destination &&
          !proposal.tool &&
          fact(t("approval_destination"), <Foreign text={shownAddress(destination)} limit={90} />)}
        {target?.context &&
          !details.includes(target.context) &&
          fact(t("approval_context"), <Foreign text={target.context} limit={90} />)}
      </dl>
      {details.length > 0 && (
        <ul class="details" aria-label={t("approval_details")}>
          {details.map((line) => (
            <li class={statesTotal(line) ? "total" : undefined}>
              <Foreign text={line} />
            </li>
          ))}
        </ul>
      )}
      {!!omitted?.details && <p class="hint">{t("approval_moreDetails", { count: omitted.details })}</p>}
      {values.length > 0 && (
        <>
          <h3>{t("approval_values")}</h3>
          <dl class="facts values">{values.map((each) => fact(labelOf(each), shownValueOf(each)))}</dl>
        </>
      )}
      {!!omitted?.values && <p class="hint">{t("approval_moreValues", { count: omitted.values })}</p>}
      {shot && !proposal.tool && <Thumbnail runId={run.id} shot={shot} spots={spots} />}
      {actions.length > 0 && (
        <>
          <h3>{t("approval_actions")}</h3>
          <ol class="actions">
            {actions.map((sentence) => (
              <li>
                <Phrase sentence={sentence} />
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}

const labelOf = ({ label }: FieldValue): VNode =>
  label ? <Foreign text={label} limit={40} /> : <i>{t("approval_unlabelled")}</i>;

function shownValueOf({ value, omitted }: FieldValue): VNode {
  if (!value) return <i>{t("approval_empty")}</i>;
  return (
    <>
      <Foreign text={value} />
      {!!omitted && <p class="hint">{t("approval_moreCharacters", { count: omitted })}</p>}
    </>
  );
}

const siteName = (site: string): VNode => <b>{oneLine(shownAddress(site), 300)}</b>;

function fact(name: ComponentChildren, value: ComponentChildren): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
