// Recognises the interaction that picks an option of a drawn list, or a day of a calendar.

import { hasWords, keyOf } from "../../base/text.ts";
import type { ControlSnapshot, FieldChange } from "../../schema/recording.ts";
import { fits } from "../fits.ts";
import { isEntryDraft } from "./draft.ts";
import type { Drafter, Opener } from "./drafter.ts";
import type { Interaction } from "./interactions.ts";

export const isList = ({ target: { role }, takes, kind }: ControlSnapshot): boolean =>
  !takes && (role === "combobox" || role === "listbox" || kind === "field");

/** Drafts the interaction if it was a choice, and returns whether it was. */
export function draftChoice(drafter: Drafter, interaction: Interaction, mark: ControlSnapshot, chord: string): boolean {
  const { field, list } = drafter;
  const changeOf = (id?: string): FieldChange | undefined =>
    interaction.changes.findLast((each) => each.id === id && !!each.value);
  const opener = list ?? (field?.mark.takes === "text" ? field : undefined);
  const change = changeOf(opener?.mark.id);
  const shown = change?.value;
  const { name } = mark.target;
  const isPress = !chord || chord === "Enter" || chord === " ";
  if (opener && isPress && picksOption(drafter, opener, interaction, mark, change)) {
    drafter.choose(interaction, opener, shown && hasWords(name, shown) ? shown : name, shown);
    return true;
  }
  // The choice was made with keys on the list itself, or in the calendar of a field that takes no typing.
  if (opener && shown && isList(opener.mark) && !interaction.consequence && !mark.takes) {
    drafter.choose(interaction, opener, shown, shown);
    return true;
  }
  if (!field) return false;
  const picked = changeOf(field.mark.id);
  const suggestion = picked?.value ?? mark.value;
  if (mark.id === field.mark.id && /^(Enter|Tab)$/.test(chord) && field.arrowed && field.typed && !mark.part) {
    if (suggestion) drafter.choose(interaction, field, suggestion, suggestion);
    return !!suggestion;
  }
  if (!picked || mark.takes || field.typed || interaction.consequence || picked.takes === "choice") return false;
  // The field has only tidied its value as it lost the focus.
  if (fits(picked.before ?? "", picked.value ?? "", true)) return false;
  drafter.pickFor(interaction, field, picked);
  return true;
}

function picksOption(
  { drafts }: Drafter,
  { mark: opener, typed }: Opener,
  interaction: Interaction,
  mark: ControlSnapshot,
  change?: FieldChange,
): boolean {
  const { name } = mark.target;
  const shown = change?.value ?? "";
  if (mark.id === opener.id || mark.takes || !name) return false;
  const isDay =
    !typed && opener.kind === "field" && /^\d{1,2}$|\b\d{4}\b/.test(name) && /\d.*\d{4}|\d{4}.*\d/.test(shown);
  const isNamed = hasWords(shown, name) || hasWords(name, shown);
  if (isDay) return false;
  if (mark.part !== "option")
    return isNamed && !interaction.consequence && !(opener.takes && fits(change?.before ?? "", shown, true));
  if (isNamed || isList(opener) || opener.kind === "opener" || opener.target.role === "combobox") return true;
  // Any box may lie near a field. A suggestion is one of a list, changes the field, or goes on from what was typed.
  const isListed = mark.kind === "choice" || mark.target.role === "listitem" || !!mark.surroundings?.inMenu;
  const entry = drafts.findLast((draft) => draft.element?.id === opener.id);
  const goesOn = isEntryDraft(entry) && keyOf(name).includes(keyOf(entry.step.value));
  return !!typed && (isListed || goesOn || interaction.changes.some(({ id }) => id === opener.id));
}
