// However a person types, pastes and corrects, a routine needs only what the field came to hold.
import type { ControlSnapshot } from "../../src/schema/recording.ts";
import { sensitiveKindOf } from "../controls/sensitivity.ts";
import { signsIn } from "../locate/sign-in.ts";
import { valueIn } from "../locate/values.ts";
import { mark, reportChanges } from "../record/field-changes.ts";
import { shared } from "../shared/modules.ts";
import type { Recording } from "./inputs.ts";

const PAUSE_MS = 400;
const PAUSE_IN_NUMBER_MS = 4000;
const MANY_DIGITS = /(\d ?){6}$/;

interface Spell {
  field: Element;
  mark: ControlSnapshot;
  /** The characters so far, if the field holds nothing else. A field may dress them up, as with a phone number. */
  characters?: string;
  /** It has been reported before, and has changed since. */
  reported: boolean;
  changed: boolean;
}

export class Typing {
  #spell?: Spell;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #entered = new WeakSet<Element>();
  // "Show password" makes an ordinary text field of one.
  readonly #passwords = new WeakSet<Element>();

  constructor(private readonly recording: Recording) {}

  get underWay(): boolean {
    return !!this.#spell;
  }

  /** Call this before the edit is made. Without `character`, the edit is no plain typing. */
  edit(field: Element, character?: string): void {
    const spell = this.#spell?.field === field ? this.#spell : this.#begin(field);
    if (character === undefined) spell.characters = undefined;
    else spell.characters = holdsOnlySelection(field) ? character : spell.characters?.concat(character);
    spell.changed = true;
    clearTimeout(this.#timer);
    // Half of a password or of a card's number could not be recognised, and so not be hidden.
    const pause = MANY_DIGITS.test(valueIn(field)) ? PAUSE_IN_NUMBER_MS : PAUSE_MS;
    if (!shared.isConcealed(field)) this.#timer = setTimeout(() => this.#report(), pause);
  }

  /** The field's text has changed, perhaps by a suggestion that the browser offered. */
  noteInput(field: Element, isPlain: boolean): void {
    if (this.#spell?.field === field && !isPlain) this.edit(field);
  }

  /** The browser or a password manager has filled the field, before or during the recording. */
  noteFilled(field: Element): void {
    if (!this.#entered.has(field) && valueIn(field)) this.edit(field);
  }

  /** Call this before each press, which may show the passwords. */
  notePasswords(): void {
    for (const field of shared.knownRoots().flatMap((root) => [...root.querySelectorAll("input[type=password]")])) {
      this.#passwords.add(field);
      shared.conceal(field);
    }
  }

  end(): void {
    this.#report();
    this.#spell = undefined;
  }

  #begin(field: Element): Spell {
    this.end();
    this.notePasswords();
    this.#entered.add(field);
    const snapshot = mark({ type: "type", text: "" }, this.recording.signal, field);
    this.#spell = { field, mark: snapshot, reported: false, changed: false };
    return this.#spell;
  }

  #report(): void {
    clearTimeout(this.#timer);
    const spell = this.#spell;
    if (!spell?.changed) return;
    const { field, characters, reported: amends } = spell;
    const value = valueIn(field);
    const { send } = this.recording;
    Object.assign(spell, { reported: true, changed: false });
    if (shared.isConcealed(field)) {
      const concealed = value ? { value, signsIn: this.#signsIn(field) } : undefined;
      const snapshot = { ...spell.mark, value: undefined };
      send({ type: "input", action: { type: "type", text: "" }, mark: snapshot, amends, concealed });
      reportChanges();
      return;
    }
    send({ type: "input", action: { type: "type", text: characters || value }, mark: spell.mark, amends });
    reportChanges();
    // Entering what the field held already changes nothing, and is a step all the same.
    if (value && value === spell.mark.value) send({ type: "change", change: { ...spell.mark, how: "direct" } });
  }

  /** Whether it is the user's own password, and not one that the job gives to somebody. */
  #signsIn(field: Element): boolean {
    return (this.#passwords.has(field) || sensitiveKindOf(field) === "password") && signsIn(field);
  }
}

/** Whether the next character will be all that the field holds. */
function holdsOnlySelection(field: Element): boolean {
  const { length } = valueIn(field);
  const { selectionStart, selectionEnd } = field as HTMLInputElement;
  return !length || (selectionStart === 0 && selectionEnd === length);
}
