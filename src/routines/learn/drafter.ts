// Turns what a model did into what it achieved: a field's value counts, and not the keys and clicks that led to it.
import { holdsCardNumber } from "../concealed.ts";
import { fits } from "../fits.ts";
import type { RoutineStep } from "../routine.ts";
import type { Change, Mark } from "../witness.ts";
import { hasWords, leadOf } from "../words.ts";
import type { Deed, GuessedMark } from "./deeds.ts";
import { type Draft, type EntryDraft, isEntryDraft } from "./draft.ts";

/** A control that may have opened a list or a calendar. The drafts from `at` on only lead up to a choice there. */
export interface Opener {
  mark: Mark;
  at: number;
  typed?: boolean;
  arrowed?: boolean;
}

export class Drafter {
  readonly drafts: Draft[] = [];
  /** The last field that was touched, and the last control that may be a list. */
  field?: Opener;
  list?: Opener;

  add(deed: Deed, step: RoutineStep): void {
    this.drafts.push({ step, deed, element: deed.mark });
  }

  touch(mark: Mark): Opener {
    if (this.field?.mark.id !== mark.id) this.field = { mark, at: this.drafts.length };
    return this.field;
  }

  /** `typed` is the text of the action that made the change. */
  set(deed: Deed, change: Change | Mark, value: string, typed?: string): void {
    const { target, takes } = change;
    const verb = takes === "checkbox" ? "check" : takes === "choice" ? "choose" : "fill";
    // What was typed is the better example of what to type.
    const isDressed = verb === "fill" && takes === "text" && !!typed && typed !== value && fits(typed, value, true);
    const step = isDressed
      ? ({ do: "fill", target, value: typed, reformats: true } as const)
      : ({ do: verb, target, value } as const);
    this.#put({ step, deed, element: change, before: "before" in change ? change.before : undefined });
  }

  /** For a field whose value can't be read, what was typed is all there is to go by. */
  append(deed: Deed, element: Change | GuessedMark, text: string, replaces: boolean): void {
    const value = (replaces ? "" : (this.#entryFor(element.id)?.step.value ?? "")) + text;
    const concealed = !("plain" in element && element.plain);
    this.#put({ step: { do: "fill", target: element.target, value }, deed, element, concealed });
  }

  /** The choice stands for all that was done since its list was opened. */
  choose(deed: Deed, { mark, at }: Opener, value: string, shown?: string): void {
    const typing = this.#entryFor(mark.id);
    this.drafts.splice(at, Infinity, ...this.drafts.slice(at).filter((draft) => draft === typing));
    const isShown = shown ? hasWords(shown, leadOf(value)) || hasWords(value, shown) : !!mark.takes;
    const reformats = !isShown || deed.from !== deed.to || undefined;
    this.#put({ step: { do: "choose", target: mark.target, value, reformats }, deed, element: mark });
    [this.field, this.list] = [undefined, undefined];
  }

  /** A calendar has set the field that was clicked. */
  pickFor(deed: Deed, { at }: Opener, change: Change): void {
    this.drafts.splice(at, Infinity, ...this.drafts.slice(at).filter(isEntryDraft));
    this.set(deed, change, change.value as string);
  }

  /** What else a deed did to fields that were set before. */
  noteSideEffects(deed: Deed): void {
    const corrected = deed.changes.find(({ how }) => how === "direct");
    const origin = corrected && this.#entryFor(corrected.id);
    for (const { id, how, value = "" } of deed.changes) {
      const draft = this.#entryFor(id);
      if (!draft) continue;
      const { step } = draft;
      if (how === "indirect" && step.do === "fill" && value && fits(step.value, value, true)) step.reformats = true;
      // It belonged to a choice that was then taken back.
      const index = this.drafts.indexOf(draft);
      if (
        how === "gone" &&
        origin &&
        this.drafts.indexOf(origin) < index &&
        !deed.changes.some((each) => each.id === corrected.id && each.how === "gone")
      ) {
        this.drafts.splice(index, 1);
      }
    }
  }

  #put(draft: EntryDraft): void {
    if (holdsCardNumber(draft.step.value)) draft.concealed = true;
    const known = this.#entryFor(draft.element.id);
    if (known) Object.assign(known, { step: draft.step, deed: draft.deed, concealed: draft.concealed });
    else this.drafts.push(draft);
  }

  /** The field's draft, unless something that may have used its value came since. */
  #entryFor(id: string): EntryDraft | undefined {
    const uses = ({ step, deed }: Draft): boolean =>
      !!deed.consequence || (!("value" in step) && step.do !== "hover" && deed.mark?.kind !== "opener");
    const from = this.drafts.findLastIndex((draft) => uses(draft) && draft.element?.id !== id) + 1;
    const pressed = this.drafts.findLastIndex(({ step }) => step.do === "press") + 1;
    return this.drafts
      .slice(Math.max(from, pressed))
      .filter(isEntryDraft)
      .find(({ element }) => element.id === id);
  }
}
