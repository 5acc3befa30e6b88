// A routine's parameters, and the values by which later steps are recognised as following them.

import { bareLabel, keyOf } from "../../base/text.ts";
import type { Notation } from "../../schema/place.ts";
import type { Locator, Parameter } from "../../schema/routine.ts";
import { saysSearch } from "../searches.ts";
import { literal } from "../template.ts";
import type { Draft, EntryDraft } from "./draft.ts";
import { nameOfValue } from "./field-names.ts";
import { templateOfRead } from "./read-values.ts";
import { locatorFor } from "./targets.ts";
import { mentionOf } from "./task-words.ts";
import { type Use, useOf } from "./use.ts";

const SECRET = /\{\{\s*\w+\s*\}\}/;
const LONGEST_NAME = 100;

/** A value of the first run, under the name by which steps mention it. */
export interface KnownValue {
  name: string;
  text: string;
  /** It chooses a record: it was searched for, or has picked a row or an address. */
  isKey?: boolean;
  /** The page that the routine is on was opened by this whole key, or has been seen to show it. */
  isChecked?: boolean;
  /** It was read in this notation, and entered in a field's own. */
  as?: Notation;
}

export class Parameters {
  /** In the order in which the steps came by them. */
  readonly known: KnownValue[] = [];

  constructor(
    readonly all: Parameter[] = [],
    /** A record that the task names is one that the user would name differently next time. */
    readonly task = "",
    /** The steps that are being learned. Without them, only the parameters that exist are recognised. */
    readonly drafts: Draft[] = [],
  ) {
    for (const parameter of all) this.#note(parameter);
  }

  /** The step's value as a template. `target` is the locator that the step is saved with. */
  valueOf(draft: EntryDraft, target?: Locator): string {
    const { step, element, concealed } = draft;
    const isListed = element.cells.length > 0 && (element.twinned || !step.target.name);
    const isRecord = `${target?.name}${target?.within}${target?.result}`.includes("{");
    if (SECRET.test(step.value) || (step.do === "check" && (isListed || isRecord))) return step.value;
    const read = step.do !== "check" && !concealed && templateOfRead(step.value, this);
    if (read) return read;
    // A key that is entered again, or an earlier value that is searched for, is the same value.
    const same = this.known.findLast(
      ({ text, isKey }) => text === step.value && text.length > 2 && (isKey || saysSearch(step.target)),
    );
    if (same && step.do === "fill") return `{${same.name}}`;
    const kind = step.do === "choose" ? "choice" : (element.takes ?? "text");
    const name = nameOfValue(draft, target?.within, concealed ? undefined : mentionOf(this.task, step.value)?.noun);
    return `{${this.add({ name, kind, example: concealed ? undefined : step.value, options: element.options })}}`;
  }

  /** The locator, with the words that tell its record, and with parameters in place of their values. */
  locatorOf(element: Use["element"], isAside = false): Locator {
    // A sign-in or a banner is the same for every row, whatever its words.
    const parameters = isAside ? new Parameters() : this;
    return locatorFor(useOf(element, parameters.drafts, parameters), parameters);
  }

  /** A sign-in is the same for every row. Its name is a fixed value, and its password a secret that is given once. */
  signInValueOf(draft: EntryDraft): string {
    const { step, concealed, interaction } = draft;
    if (!concealed || SECRET.test(step.value)) return literal(step.value);
    const password = this.drafts.find((each) => each.concealed && each.interaction.site === interaction.site);
    // A code that comes with the password is another each time.
    return draft === password ? "{{PASSWORD}}" : this.valueOf(draft);
  }

  /** Makes later rows, links and addresses follow a value that the routine comes by itself. */
  know(name: string, text: string): void {
    this.known.push({ name, text });
  }

  /** Adds a parameter that chooses a record. */
  addKey(name: string, text: string): KnownValue {
    const added = this.add({ name, kind: "text", example: text });
    return Object.assign(this.known.find((each) => each.name === added) ?? { name: added, text }, { isKey: true });
  }

  /** Adds the parameter and returns its name. The same value under the same label is the same parameter. */
  add(parameter: Parameter): string {
    const base = bareLabel(parameter.name.replace(/[{}=]/g, " ")).slice(0, LONGEST_NAME).trim() || "Value";
    for (let nth = 1; ; nth++) {
      const name = nth > 1 ? `${base} ${nth}` : base;
      const isNamed = (other: { name: string }): boolean => keyOf(other.name) === keyOf(name);
      const taken = this.all.find(isNamed);
      if (taken && taken.example === parameter.example && taken.kind === parameter.kind) return taken.name;
      if (taken || this.known.some(isNamed)) continue;
      this.all.push({ ...parameter, name });
      this.#note({ ...parameter, name });
      return name;
    }
  }

  #note({ name, kind, example }: Parameter): void {
    if (example && kind !== "checkbox") this.know(name, example);
  }
}
