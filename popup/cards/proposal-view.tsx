import type { VNode } from "preact";
import type { Proposal } from "../../src/schema/pending.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { t } from "../text/t.ts";
import { shownAddress } from "../text/untrusted.ts";
import { Foreign, Phrase } from "../ui/words.tsx";
import { CloseUp, contextFact, Details, fact, siteName, Values } from "./facts.tsx";
import { outlineOf } from "./outline.ts";

/** Shows what would happen, where, and with which values. Tabhand's own facts come before text from the page. */
export function ProposalView({ run, proposal }: { run: FollowedRun; proposal: Proposal }): VNode {
  const { site, newSites, destination, values, details, omitted } = proposal;
  const { headline, actions } = outlineOf(proposal);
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
        {contextFact(proposal)}
      </dl>
      {proposal.carried?.map(({ text, from, unsure }) => (
        <dl class="facts">
          {fact(t("approval_carried"), text ? <Foreign text={text} /> : <i>{t("approval_copied")}</i>)}
          {fact(t(unsure ? "approval_perhapsFrom" : "approval_from"), siteName(from))}
          {fact(t("approval_to"), siteName(site))}
        </dl>
      ))}
      <Details lines={details} />
      {!!omitted?.details && <p class="hint">{t("approval_moreDetails", { count: omitted.details })}</p>}
      <Values title={t("approval_values")} values={values} />
      {!!omitted?.values && <p class="hint">{t("approval_moreValues", { count: omitted.values })}</p>}
      <CloseUp run={run} proposal={proposal} />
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
