// Turns what a model did into what it achieved: a field's value counts, and not the keys and clicks that led to it.

import { hasWords, leadOf } from "../../base/text.ts";
import { holdsCardNumber } from "../../gate/secrets/in-routines.ts";
import { CARD_MARK } from "../../gate/secrets/redactor.ts";
import type { ControlSnapshot, FieldChange } from "../../schema/recording.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { fits } from "../fits.ts";
import { type Draft, type EntryDraft, isEntryDraft } from "./draft.ts";
import type { GuessedSnapshot, Interaction } from "./interactions.ts";

/** A control that may have opened a list or a calendar. The drafts from `at` on only lead up to a choice there. */
export interface Opener {
  mark: ControlSnapshot;
  at: number;
  typed?: boolean;
  arrowed?: boolean;
}

export class Drafter {
  readonly drafts: Draft[] = [];
  /** The last field that was touched, and the last control that may be a list. */
  field?: Opener;
  list?: Opener;

  add(interaction: Interaction, step: RoutineStep): void {
    this.drafts.push({ step, interaction, element: interaction.mark });
  }

  touch(mark: ControlSnapshot): Opener {
    if (this.field?.mark.id !== mark.id) this.field = { mark, at: this.drafts.length };
    return this.field;
  }

  /** `typed` is the text of the action that made the change. */
  set(interaction: Interaction, change: FieldChange | ControlSnapshot, value: string, typed?: string): void {
    const { target, takes } = change;
    const { before, resets } = "how" in change ? change : { before: undefined, resets: undefined };
    const verb = takes === "checkbox" ? "check" : takes === "choice" ? "choose" : "fill";
    // What was typed is the better example of what to type.
    const isDressed = verb === "fill" && takes === "text" && !!typed && typed !== value && fits(typed, value, true);
    const step = isDressed
      ? ({ do: "fill", target, value: typed, reformats: true } as const)
      : ({ do: verb, target, value, ...(resets && { reformats: true }) } as const);
    this.#put({ step, interaction, element: change, before, resets });
  }

  /** For a field whose value can't be read, what was typed is all there is to go by. */
  append(interaction: Interaction, element: FieldChange | GuessedSnapshot, text: string, replaces: boolean): void {
    const value = (replaces ? "" : (this.#entryFor(element.id)?.step.value ?? "")) + text;
    const concealed = !("plain" in element && element.plain);
    this.#put({ step: { do: "fill", target: element.target, value }, interaction, element, concealed });
  }

  /** The choice replaces every step that was drafted since its list was opened. */
  choose(interaction: Interaction, { mark, at }: Opener, value: string, shown?: string): void {
    const typing = this.#entryFor(mark.id);
    this.drafts.splice(at, Infinity, ...this.drafts.slice(at).filter((draft) => draft === typing));
    const isShown = shown ? hasWords(shown, leadOf(value)) || hasWords(value, shown) : !!mark.takes;
    const reformats = !isShown || interaction.from !== interaction.to || undefined;
    this.#put({ step: { do: "choose", target: mark.target, value, reformats }, interaction, element: mark });
    [this.field, this.list] = [undefined, undefined];
  }

  /** A calendar has set the field that was clicked. */
  pickFor(interaction: Interaction, { at }: Opener, change: FieldChange): void {
    this.drafts.splice(at, Infinity, ...this.drafts.slice(at).filter(isEntryDraft));
    this.set(interaction, change, change.value as string);
  }

  /** Applies an interaction's side effects to the drafts of fields that were set earlier. */
  noteSideEffects(interaction: Interaction): void {
    const corrected = interaction.changes.find(({ how }) => how === "direct");
    const origin = corrected && this.#entryFor(corrected.id);
    for (const { id, how, value = "" } of interaction.changes) {
      const draft = this.#entryFor(id);
      if (!draft) continue;
      const { step } = draft;
      if (how === "indirect" && step.do === "fill" && value && fits(step.value, value, true)) step.reformats = true;
      // A field that vanished when an earlier one was corrected belonged to the old choice, so its step is dropped.
      const index = this.drafts.indexOf(draft);
      if (
        how === "gone" &&
        origin &&
        this.drafts.indexOf(origin) < index &&
        !interaction.changes.some((each) => each.id === corrected.id && each.how === "gone")
      ) {
        this.drafts.splice(index, 1);
      }
    }
  }

  #put(draft: EntryDraft): void {
    // A card number that was read from the page is already redacted in the log, and its mark is no example to type.
    if (holdsCardNumber(draft.step.value) || draft.step.value.includes(CARD_MARK)) draft.concealed = true;
    const known = this.#entryFor(draft.element.id);
    // A select that resets itself keeps no choice, so a later one does not replace the earlier.
    const adds = known?.resets && known.interaction !== draft.interaction;
    const { step, interaction, concealed, resets } = draft;
    if (known && !adds) Object.assign(known, { step, interaction, concealed, resets });
    else this.drafts.push(draft);
  }

  /** The field's draft, unless something that may have used its value came since. */
  #entryFor(id: string): EntryDraft | undefined {
    const uses = ({ step, interaction }: Draft): boolean =>
      !!interaction.consequence || (!("value" in step) && step.do !== "hover" && interaction.mark?.kind !== "opener");
    const from = this.drafts.findLastIndex((draft) => uses(draft) && draft.element?.id !== id) + 1;
    const pressed = this.drafts.findLastIndex(({ step }) => step.do === "press") + 1;
    return this.drafts
      .slice(Math.max(from, pressed))
      .filter(isEntryDraft)
      .findLast(({ element }) => element.id === id);
  }
}
