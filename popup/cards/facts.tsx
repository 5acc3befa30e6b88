// The parts of a card that say where something happens, to what, and with which values.
import type { ComponentChildren, VNode } from "preact";
import { statesTotal } from "../../src/lexicon/currency.ts";
import type { FieldValue } from "../../src/schema/inspection.ts";
import type { Proposal } from "../../src/schema/pending.ts";
import { Thumbnail } from "../run/screenshot.tsx";
import type { FollowedRun } from "../run/use-run.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Foreign } from "../ui/words.tsx";
import { outlineOf } from "./outline.ts";

export function fact(name: ComponentChildren, value: ComponentChildren): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export const siteName = (site: string): VNode => <b>{oneLine(shownAddress(site), 300)}</b>;

/** The heading or row under which the control stands, unless the page's lines already say so. */
export function contextFact({ target, details = [] }: Proposal): VNode | null {
  if (!target?.context || details.includes(target.context)) return null;
  return fact(t("approval_context"), <Foreign text={target.context} limit={90} />);
}

export function Details({ lines = [] }: { lines?: string[] }): VNode | null {
  if (!lines.length) return null;
  return (
    <ul class="details" aria-label={t("approval_details")}>
      {lines.map((line) => (
        <li class={statesTotal(line) ? "total" : undefined}>
          <Foreign text={line} />
        </li>
      ))}
    </ul>
  );
}

export function Values({ title, values }: { title?: string; values: FieldValue[] }): VNode | null {
  if (!values.length) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <dl class="facts values">{values.map((each) => fact(labelOf(each), shownValueOf(each)))}</dl>
    </>
  );
}

/** The screenshot that the model aimed at, with the proposal's spots marked. */
export function CloseUp({ run: { id, state }, proposal }: { run: FollowedRun; proposal: Proposal }): VNode | null {
  const shot = [state.seen?.shot, state.latest?.shot].find((each) => each?.id === proposal.shot);
  return shot && !proposal.tool ? <Thumbnail runId={id} shot={shot} spots={outlineOf(proposal).spots} /> : null;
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
