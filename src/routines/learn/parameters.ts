// Makes parameters of the values that were entered, and of the words by which a row was picked.

import { bareLabel, hasWords, keyOf, wholeWords } from "../../base/text.ts";
import type { ControlSnapshot, FieldChange } from "../../schema/recording.ts";
import type { Locator, Parameter } from "../../schema/routine.ts";
import type { EntryDraft } from "./draft.ts";

const SECRET = /\{\{\s*\w+\s*\}\}/;
const LONGEST_NAME = 100;
/** A shorter value turns up in other words by chance. */
const SHORTEST_DISTINCTIVE = 3;

export class Parameters {
  constructor(
    readonly all: Parameter[] = [],
    /** A row that the task names is one that the user would name differently next time. */
    private readonly task = "",
  ) {}

  /** The step's value as a template. */
  valueOf({ step: { value, target, do: verb }, element, concealed }: EntryDraft, within?: string): string {
    const label =
      (target.role === "generic" || target.role === "button" ? target.label : "") || target.name || target.hint;
    const picksRow = verb === "check" && element.cells.length > 0 && (element.twinned || !target.name);
    if (SECRET.test(value) || picksRow) return value;
    const kind = verb === "choose" ? "choice" : (element.takes ?? "text");
    const example = concealed ? undefined : value;
    const name = label || "Value";
    const group = element.twinned && within && !within.includes("{") ? `${bareLabel(within)} ` : "";
    return `{${this.#add({ name: group + name, kind, example, options: element.options })}}`;
  }

  /** The locator, with the words that tell its row, and with parameters in place of their values. */
  locatorOf({ target, cells, twinned, ...element }: ControlSnapshot | FieldChange): Locator {
    const isData = !element.takes || element.takes === "checkbox";
    const own = cells.find(({ text }) => text === target.name);
    const isListed =
      isData && ("kind" in element && element.kind === "button" ? cells.length > 0 : !element.takes || !!own);
    const isPlain = !("labelled" in element && element.labelled) && target.role !== "button";
    const name = isListed ? this.#template(target.name, isPlain) : undefined;
    if (name) return { ...target, name: name.text, context: undefined, partial: name.partial ? "name" : undefined };
    if (own?.header && !twinned && isPlain && this.#isInTask(own.text)) {
      return { ...target, name: `{${this.#add({ name: own.header, kind: "text", example: own.text })}}` };
    }
    const others = cells.filter((cell) => cell !== own);
    const templates = others.flatMap(({ text }) => this.#template(text, true) ?? []);
    const within = templates.find(({ partial }) => !partial) ?? templates[0];
    if (within) return { ...target, within: within.text, partial: within.partial ? "within" : undefined };
    const named = isData ? others.find(({ text }) => this.#isInTask(text)) : undefined;
    if (named && (twinned || target.role === "button" || !isPlain || !own || named.header)) {
      return {
        ...target,
        within: `{${this.#add({ name: named.header ?? "Row", kind: "text", example: named.text })}}`,
      };
    }
    return { ...target, within: twinned || target.role === "button" ? others[0]?.text : undefined };
  }

  /** `mayBeData`: the words beside a value may differ from row to row too, so only the value is required. */
  #template(text: string, mayBeData: boolean): { text: string; partial?: boolean } | undefined {
    const known = this.all.filter(({ kind, example = "" }) => kind !== "checkbox" && keyOf(example).length > 1);
    const whole = known.findLast(({ example = "" }) => keyOf(example) === keyOf(text));
    if (whole) return { text: `{${whole.name}}` };
    const parts = known
      .filter(({ example = "" }) => example.length >= SHORTEST_DISTINCTIVE && example.length < text.length)
      .filter(({ example = "" }) => hasWords(text, example))
      .sort((a, b) => (b.example?.length ?? 0) - (a.example?.length ?? 0));
    if (!parts[0]) return undefined;
    // Values are replaced by numbered markers first. Otherwise a parameter's name could be mistaken for another's value.
    const marked = parts.reduce((rest, { example = "" }, at) => rest.replace(wholeWords(example), `\0${at}\0`), text);
    const hasRest = /[\p{L}\p{N}]/u.test(marked.replace(/\0\d+\0/g, ""));
    if (hasRest && mayBeData) return { text: `{${parts[0].name}}`, partial: true };
    return { text: marked.replace(/\0(\d+)\0/g, (_, at) => `{${parts[at]?.name}}`) };
  }

  #isInTask(text: string): boolean {
    return text.length >= SHORTEST_DISTINCTIVE && hasWords(this.task, text);
  }

  /** Adds the parameter and returns its name. The same value under the same label is the same parameter. */
  #add(parameter: Parameter): string {
    const base = bareLabel(parameter.name.replace(/[{}=]/g, " ")).slice(0, LONGEST_NAME).trim() || "Value";
    for (let nth = 1; ; nth++) {
      const name = nth > 1 ? `${base} ${nth}` : base;
      const taken = this.all.find((other) => keyOf(other.name) === keyOf(name));
      if (!taken) this.all.push({ ...parameter, name });
      if (!taken || (taken.example === parameter.example && taken.kind === parameter.kind)) return taken?.name ?? name;
    }
  }
}
