// The steps that a replay does only where the page asks for them.

import { dismisses, greets, isAcknowledgement, leadsThroughTour } from "../../lexicon/topics/dismissing.ts";
import { namesNewAccount } from "../../lexicon/topics/new-account.ts";
import { type Draft, isEntryDraft } from "./draft.ts";

/** Whether the step is part of a short form with one password, which changes nothing and is the first on its site. */
export function isSignIn(drafts: Draft[], index: number): boolean {
  const isPassword = ({ concealed, element }: Draft): boolean => !!concealed && element?.takes === "text";
  const onSite = (draft: Draft): boolean => draft.interaction.site === drafts[index]?.interaction.site;
  const password = drafts.findIndex((draft) => onSite(draft) && isPassword(draft));
  const end = drafts.findIndex((draft, at) => at > password && !isEntryDraft(draft));
  const from = drafts.findIndex((draft) => onSite(draft) && isEntryDraft(draft));
  if (password < 0 || end < 0 || end === drafts.length - 1 || index < from || index > end) return false;
  const fills = drafts.slice(from, end).filter(({ step }) => step.do === "fill");
  const { interaction, writes, element } = drafts[end] as Draft;
  const changesNothing = !writes?.length && /^(security|submit|)$/.test(interaction.consequence ?? "");
  const labels = [drafts[password]?.element?.target.name, element?.target.name];
  return fills.length <= 2 && changesNothing && !labels.some((label) => namesNewAccount(label ?? ""));
}

/** Whether the step is one of the clicks that got rid of a dialog which came unasked, such as a welcome or a tour. */
export function leavesOneTimeDialog(drafts: Draft[], index: number): boolean {
  if (!isQuietClickInDialog(drafts[index])) return false;
  const first = drafts.findLastIndex((draft, at) => at < index && !isQuietClickInDialog(draft)) + 1;
  const end = drafts.findIndex((draft, at) => at > index && !isQuietClickInDialog(draft));
  const [before, after] = [drafts[first - 1], drafts[end]];
  const { name, context = "" } = (drafts[index] as Draft).element?.target ?? { name: "" };
  const isSameDialog = (other?: Draft): boolean =>
    !!other?.element?.target.inDialog && (other.element.target.context ?? "") === context;
  // The routine works in this dialog, and has to find its way through it each time.
  if (isSameDialog(before) || isSameDialog(after)) return false;
  if (dismisses(name) || greets(`${context} ${name}`)) return true;
  const cameWithStart = !before || before.step.do === "open";
  if (cameWithStart && index === first && index === end - 1) return !after?.element?.target.inDialog;
  // Elsewhere a click may pick something, unless its words only lead on.
  const cameWithPage = cameWithStart || before.interaction.from !== before.interaction.to;
  const names = drafts.slice(first, end < 0 ? undefined : end).map(({ element }) => element?.target.name ?? "");
  const onlyLeadOn = names.every((each) => dismisses(each) || leadsThroughTour(each) || isAcknowledgement(each));
  return onlyLeadOn && (cameWithPage || names.some(dismisses));
}

function isQuietClickInDialog(draft?: Draft): boolean {
  const { step, interaction, writes } = draft ?? {};
  return step?.do === "click" && !!step.target.inDialog && !interaction?.consequence && !writes?.length;
}
