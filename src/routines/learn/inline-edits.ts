// An inline edit: a click turns some words into a field, which has the focus and often no name of its own.

import type { ControlSnapshot } from "../../schema/recording.ts";
import { type Draft, isEntryDraft } from "./draft.ts";
import type { Interaction } from "./interactions.ts";

/** The text field that had the focus after this click on something else, in the same page. */
export function fieldOpenedBy({ mark, from, to }: Interaction, next?: Interaction): ControlSnapshot | undefined {
  const field = next?.mark;
  const takesText = !!field?.takes && field.takes !== "choice" && field.takes !== "checkbox";
  return takesText && field.focused && !mark?.takes && from === to ? field : undefined;
}

/** Lets such a field go by its focus, where its name is only the words near it or its old value. */
export function withInlineFields(drafts: Draft[], interactions: Interaction[]): Draft[] {
  for (const [index, { step, interaction }] of drafts.entries()) {
    const [entry, after] = [drafts[index + 1], drafts[index + 2]];
    // Among several fields, the focus moves on.
    if (step.do !== "click" || !isEntryDraft(entry) || entry.step.do !== "fill" || isEntryDraft(after)) continue;
    const field = fieldOpenedBy(interaction, interactions[interactions.indexOf(interaction) + 1]);
    if (field?.id !== entry.element.id) continue;
    if (field.labelled && !(field.value && field.target.name.includes(field.value))) continue;
    for (const draft of [entry, after]) {
      if (draft?.element?.id !== field.id) continue;
      draft.element = { ...draft.element, target: { ...draft.element.target, focused: true } };
    }
  }
  return drafts;
}
