// The values that a routine has in its steps, and so uses alike in every run. Each can be made a parameter.

import { isCode } from "../base/record-keys.ts";
import { isYes } from "../lexicon/topics/yes-no.ts";
import { keyOf, type Routine, type RoutineStep, type StepOf } from "../schema/routine.ts";
import { START } from "../state/replay-progress.ts";
import { type AddressPart, mapAddress } from "./addresses.ts";
import { kindFor, newName, withParameter } from "./edit-parameters.ts";
import { mayBeValue, nameFor } from "./learn/address-keys.ts";
import { expand, literal, namesIn } from "./template.ts";

const SECRET = /\{\{\s*\w+\s*\}\}/;
const SHORTEST_DISTINCTIVE = 3;
/** The name of such a control is one of several that could be picked. A button's or a tab's says what the step does. */
const PICKED_ROLES = /^(option|menuitem|menuitemradio|radio|treeitem|row|cell|gridcell)$/;

/** One place in one step, or in the start page, whose index is `START`. */
interface Spot {
  step: number;
  /** "entered": in a field. "record": it tells a row from the others. "picked": from a menu. */
  use: "entered" | "record" | "picked" | "address" | "file";
  template: string;
  /** What the page calls it, which also names its parameter. */
  label?: string;
  replace(step: RoutineStep, template: string): RoutineStep;
}

export interface FixedValue extends Pick<Spot, "use" | "label"> {
  text: string;
  /** A record's key may be in several steps, which must all follow one parameter. */
  spots: Spot[];
}

export function fixedValuesOf({ start = "", steps }: Routine): FixedValue[] {
  const spots = [...spotsOf({ do: "open", url: start }, START), ...steps.flatMap(spotsOf)].filter(
    ({ template }) => template.trim() && !namesIn(template).length && !SECRET.test(template),
  );
  const keys = spots.filter(({ use }) => use === "record" || use === "address").map(({ template }) => keyOf(template));
  // A checkbox's "yes", or a quantity of 7, is not the record that happens to be called so.
  const mayShare = ({ use, step, template }: Spot): boolean =>
    use !== "entered" || (steps[step]?.do !== "check" && template.length >= SHORTEST_DISTINCTIVE);
  const groups = new Map<unknown, FixedValue>();
  for (const spot of spots) {
    const { use, label, template } = spot;
    const key = mayShare(spot) && keys.includes(keyOf(template)) ? keyOf(template) : spot;
    const group = groups.get(key) ?? { use, label, text: expand(template, () => undefined), spots: [] };
    groups.set(key, { ...group, label: group.label ?? label, spots: [...group.spots, spot] });
  }
  return [...groups.values()];
}

/** The value becomes the new parameter's default, so the routine does as before until it is given another. */
export function makeParameter(routine: Routine, { label, text, spots }: FixedValue, unlabelled: string): Routine {
  const name = newName(routine, label || unlabelled);
  const [first] = spots;
  const kind = spots.length === 1 && first?.use === "entered" ? kindFor(routine.steps[first.step]) : "text";
  const named = (step: RoutineStep, index: number): RoutineStep =>
    spots.reduce((changed, spot) => (spot.step === index ? spot.replace(changed, `{${name}}`) : changed), step);
  const start = routine.start && (named({ do: "open", url: routine.start }, START) as StepOf<"open">).url;
  const example = kind === "checkbox" ? (isYes(text) ? "yes" : "no") : text;
  return withParameter({ ...routine, start, steps: routine.steps.map(named) }, { name, kind, example });
}

function spotsOf(step: RoutineStep, index: number): Spot[] {
  const spots: Spot[] = [];
  /** `path` leads from the step to the text. */
  function add(use: Spot["use"], template: string | undefined, path: string[], label?: string): void {
    const replace: Spot["replace"] = (each, text) => withText(each, path, text) as RoutineStep;
    if (template !== undefined) spots.push({ step: index, use, template, label, replace });
  }
  const target = "target" in step ? step.target : undefined;
  const label = target && (target.label || target.name || target.hint);
  add(
    "record",
    target?.within,
    ["target", "within"],
    typeof target?.keyColumn === "string" ? target.keyColumn : undefined,
  );
  if (step.do === "click" && PICKED_ROLES.test(step.target.role)) add("picked", step.target.name, ["target", "name"]);
  if (step.do === "click" && step.target.role === "link" && isCode(step.target.name))
    add("record", step.target.name, ["target", "name"]);
  add("entered", step.prompt?.reply, ["prompt", "reply"], step.prompt?.message);
  if ("value" in step) add("entered", step.value, ["value"], label);
  if (step.do === "upload") add("file", step.file, ["file"], label);
  if (step.do === "read") add("record", step.from.record, ["from", "record"]);
  return step.do === "open" ? addressSpotsOf(step.url, index) : spots;
}

function addressSpotsOf(address: string, index: number): Spot[] {
  const spots: Spot[] = [];
  mapAddress(address, (part) => {
    const isIt = ({ text, owner }: AddressPart): boolean => text === part.text && owner === part.owner;
    const replace: Spot["replace"] = (step, template) =>
      step.do === "open" ? { ...step, url: mapAddress(step.url, (each) => (isIt(each) ? template : undefined)) } : step;
    if (mayBeValue(part))
      spots.push({ step: index, use: "address", template: literal(part.text), label: nameFor(part.owner), replace });
    return undefined;
  });
  return spots;
}

function withText(owner: unknown, [field, ...rest]: string[], text: string): unknown {
  if (field === undefined) return text;
  const fields = owner as Record<string, unknown>;
  return { ...fields, [field]: withText(fields[field], rest, text) };
}
