// Leaves out what changed nothing in the end: detours, attempts that the page refused, and values that were put back.
import { hasWords } from "../../base/text.ts";
import { isCancelLabel, isCloseLabel, saysGoBack } from "../../lexicon/topics/going-back.ts";
import { verdictOn } from "../replies/verdict.ts";
import { likeliestSuccessText } from "../success-check.ts";
import { type Draft, type EntryDraft, isEntryDraft, sameControl } from "./draft.ts";

export function prune(drafts: Draft[]): Draft[] {
  const all = drafts.filter((draft) => !wasPutBack(draft));
  for (let index = 0; index < all.length; index++) {
    const cut =
      dropReopening(all, index) || dropDetour(all, index) || dropUndone(all, index) || mergeAttempts(all, index);
    if (cut) index = -1;
  }
  return all;
}

function wasPutBack(draft: Draft): boolean {
  if (!isEntryDraft(draft) || draft.interaction.consequence || draft.step.value !== draft.before) return false;
  return draft.step.do === "check" || !draft.before;
}

/** Links that were followed, and led back to the page they began on. */
function dropDetour(all: Draft[], first: number): boolean {
  const { from } = (all[first] as Draft).interaction;
  let left = false;
  for (let last = first; last < all.length; last++) {
    const { step, interaction } = all[last] as Draft;
    const follows =
      step.do === "click" ? interaction.mark?.kind === "link" : /^(open|go|hover|switch|close)$/.test(step.do);
    if (
      !follows ||
      interaction.consequence ||
      interaction.confirmed ||
      interaction.answers.flat().some(({ tone }) => tone === "notice")
    )
      break;
    if (left && interaction.to === from) return !!all.splice(first, last - first + 1);
    left ||= interaction.to !== from;
  }
  return false;
}

/** A menu that was opened a second time, because its item's dialog was dismissed the first time. */
function dropReopening(all: Draft[], index: number): boolean {
  const [first, second, item] = all.slice(index, index + 3);
  const wasAnswered = item?.interaction.confirmed || !!item?.interaction.prompt;
  if (!first || !second || !wasAnswered || second.step.do !== "click" || !sameControl(first, second)) return false;
  return first.step.do === "click" && !first.interaction.consequence && !!all.splice(index, 1);
}

/** A section that was opened and closed, or a dialog that was opened and cancelled. */
function dropUndone(all: Draft[], index: number): boolean {
  const [first, second] = [all[index], all[index + 1]];
  if (first?.step.do !== "click" || !second || first.interaction.from !== second.interaction.to) return false;
  if (first.interaction.consequence || second.interaction.consequence || second.step.do !== "click") return false;
  const toggles =
    first.interaction.mark?.kind === "opener" && first.step.target.role !== "tab" && sameControl(first, second);
  const { name, inDialog, context = "" } = second.step.target;
  const submits = !!first.interaction.mark?.form || isEntryDraft(all[index - 1]);
  // A dialog may also come unasked with what the click was for, so it must bear the name of the control that opened it.
  const closesOwn = !submits && isCloseLabel(name) && hasWords(context, first.step.target.name);
  const cancels = inDialog && !first.step.target.inDialog && (isCancelLabel(name) || closesOwn);
  return (toggles || !!cancels) && index + 2 < all.length && !!all.splice(index, 2);
}

/** The same form was sent again after corrections. These move to the first attempt's fields, and one press is left. */
function mergeAttempts(all: Draft[], first: number): boolean {
  const attempt = all[first] as Draft;
  if (!submits(attempt)) return false;
  const isOther = (draft: Draft, at: number): boolean => at > first && !isEntryDraft(draft);
  const next = all.findIndex(isOther);
  const wentBack = !attempt.interaction.consequence && goesBack(all[next]);
  const second = wentBack ? all.findIndex((draft, at) => at > next && !isEntryDraft(draft)) : next;
  const again = all[second];
  if (!again || !submits(again) || again.interaction.mark?.form !== attempt.interaction.mark?.form) return false;
  const isSame = sameControl(attempt, again) || attempt.step.do !== again.step.do;
  const start = all.findLastIndex(
    (draft, at) => at < first && !isEntryDraft(draft) && draft.interaction.mark?.kind !== "opener",
  );
  const entered = all.slice(start + 1, first).filter(isEntryDraft);
  const corrections = all.slice(wentBack ? next + 1 : first + 1, second) as EntryDraft[];
  if (!isSame || !(wentBack || wasRefused(attempt, again, entered, corrections))) return false;

  const added = corrections.filter((correction) => {
    const earlier = entered.find((each) => sameControl(each, correction));
    if (earlier) Object.assign(earlier, { step: { ...correction.step, target: earlier.step.target } });
    return !earlier;
  });
  // What was entered on the later page may still have been there, and then is not entered again.
  const redone = (draft: Draft): boolean => all.slice(second + 1).some((later) => sameControl(later, draft));
  const later = wentBack ? all.slice(first + 1, next).filter((draft) => !redone(draft)) : [];
  all.splice(first, second - first + 1, ...added, again, ...later);
  return true;
}

function wasRefused(attempt: Draft, again: Draft, entered: EntryDraft[], corrections: EntryDraft[]): boolean {
  const lines = attempt.interaction.answers.flat();
  const server = verdictOn(attempt.interaction.writes, [], []);
  if (server.is === "refused" || server.stored) return !server.stored;
  if (lines.some(({ tone }) => tone === "error")) return true;
  const wasKept = (correction: EntryDraft): boolean => {
    const earlier = entered.find((each) => sameControl(each, correction))?.step;
    return (
      !earlier ||
      correction.concealed ||
      correction.before === earlier.value ||
      ("reformats" in earlier && !!correction.before)
    );
  };
  if (!corrections.length || !corrections.every(wasKept)) return false;
  // A form that stays as it was after a success, and is then sent again, makes a second record.
  const values = [...entered, ...corrections].map(({ step }) => step.value);
  const [own, final] = [lines, again.interaction.answers.flat()].map((each) => likeliestSuccessText(each, values));
  return final ? own !== final : !(own && attempt.interaction.consequence);
}

function submits({ step, interaction }: Draft): boolean {
  const presses =
    step.do === "press" ? step.keys.includes("Enter") : step.do === "click" && interaction.mark?.kind === "button";
  return presses && !!interaction.mark?.form;
}

function goesBack(draft?: Draft): boolean {
  if (!draft || draft.interaction.consequence) return false;
  return draft.step.do === "go"
    ? draft.step.to === "back"
    : draft.step.do === "click" && saysGoBack(draft.step.target.name);
}
