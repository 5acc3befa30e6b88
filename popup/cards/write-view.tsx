import type { VNode } from "preact";
import type { Need } from "../../src/schema/pending.ts";
import type { Write } from "../../src/schema/write.ts";
import { mayAllowAhead } from "../../src/state/writes.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { sentenceOf } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { shownAddress, webAddress } from "../text/untrusted.ts";
import { Foreign, Phrase } from "../ui/words.tsx";
import { CloseUp, contextFact, Details, fact, siteName, Values } from "./facts.tsx";

type NeedOf<Kind extends Need["kind"]> = Extract<Need, { kind: Kind }>;

/** Shows what a page waits to send, and the input that made it do so. That input is already done. */
export function WriteView({ run, need: { proposal, writes } }: { run: FollowedRun; need: NeedOf<"write"> }): VNode {
  const { actions, target, site, values, details, omitted } = proposal;
  const [action] = actions;
  const nameless = t(target ? "step_unnamed" : "step_somewhere");
  const isAutosave = writes.some((write) => write.autosaves && mayAllowAhead(write));
  return (
    <>
      <div>
        <p class="proposal">
          {action ? <Phrase sentence={sentenceOf({ action }, "did", target, nameless)} /> : t("write_byPage")}
        </p>
        <p class="hint">{t(action ? "write_waits" : "write_waitsAlone")}</p>
      </div>
      {isAutosave && <p class="also">{t("write_autosave")}</p>}
      <dl class="facts">
        {siteFacts(site, writes)}
        {contextFact(proposal)}
      </dl>
      <Details lines={details} />
      {!!omitted?.details && <p class="hint">{t("write_moreDetails", { count: omitted.details })}</p>}
      <Values title={t("approval_values")} values={values} />
      {!!omitted?.values && <p class="hint">{t("write_moreValues", { count: omitted.values })}</p>}
      <Requests writes={writes} />
      {action && <CloseUp run={run} proposal={proposal} />}
    </>
  );
}

/** Shows what a page has sent without approval. */
export function UnheldView({ need: { write, values } }: { need: NeedOf<"unheld"> }): VNode {
  return (
    <>
      <p>{t("unheld_body")}</p>
      <dl class="facts">{siteFacts(write.site, [write])}</dl>
      <Values title={t("unheld_values")} values={values} />
      <Requests writes={[write]} />
    </>
  );
}

/** The page's site, and each host outside it that gets a request. */
function siteFacts(site: string, writes: Write[]): VNode[] {
  const own = `.${webAddress(site)?.host}`;
  const others = writes.flatMap(({ url }) => webAddress(url) ?? []).filter(({ host }) => !`.${host}`.endsWith(own));
  return [
    fact(t("approval_site"), site ? siteName(site) : t("approval_browserPage")),
    ...[...new Set(others.map(({ origin }) => origin))].map((origin) => fact(t("write_goesTo"), siteName(origin))),
  ];
}

export function Requests({ writes }: { writes: Write[] }): VNode {
  return (
    <dl class="facts requests">
      {writes.map(({ method, url }) =>
        fact(t("write_request"), <Foreign text={`${method} ${shownAddress(url)}`} limit={90} />),
      )}
    </dl>
  );
}
