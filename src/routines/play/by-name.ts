// A model may name a control that has no reference yet, because an earlier action of the same call brings it.

import { type ElementRef, elementRef } from "../../base/element-ref.ts";
import { msg } from "../../base/message.ts";
import { keyOf } from "../../base/text.ts";
import type { OutlineControl } from "../../protocol/outline.ts";
import { mayShow } from "../../run/disclose.ts";
import { admit, type ReplayContext, StepFailure } from "./context.ts";
import type { ReferredAction } from "./referred-action.ts";

const LONGEST_QUOTE = 100;

/** The target of an action that has no reference: the control of its name, or the field that a press has just focused. */
export async function elementMeant(
  context: ReplayContext,
  { type, name }: ReferredAction,
  previous?: ReferredAction,
): Promise<ElementRef | undefined> {
  if (name?.trim()) return controlNamed(context, name, /^(fill|choose|press|upload)$/.test(type));
  // After any other action the focus is still in an earlier field, whose text would be lost.
  if (type !== "fill" || !/^(click|double_click|press)$/.test(previous?.type ?? "")) return undefined;
  await context.waitUntilSettled(true);
  const { found } = await context.find({ target: { role: "", name: "" }, seeks: "search box", readies: "focus" });
  if (!found?.focused) throw new StepFailure("target", msg("nothingTyped", { detail: msg("noField") }));
  return found.element;
}

/**
 * The one control that the outline would now give by this name. Where several have it, none is chosen,
 * unless they all do the same, as the buttons above and below a form do.
 * `takesValue` says whether the action is for a field such as a text box or a list, which a button may be named like.
 */
async function controlNamed(context: ReplayContext, name: string, takesValue: boolean): Promise<ElementRef> {
  const { run } = context;
  await context.waitUntilSettled(true);
  const { url, lines, cut } = await run.computer.outline((address) => mayShow(run, address));
  admit(run, url);
  const controls = lines.flatMap(({ parts, zone, document }) =>
    parts.flatMap((part) => ("control" in part ? { ...part.control, zone, document } : [])),
  );
  const isCovered = ({ states }: OutlineControl): boolean => states.includes("covered");
  // Only controls in view are known to be covered, but a dialog that covers some stands in the way of all.
  const isModal = controls.some(isCovered);
  // Names are compared without their secrets, so that a guess at one gets no answer.
  const named = controls.filter((control) => keyOf(run.pageRedactor.excerpt(control.name)) === keyOf(name));
  const reachable = narrowed(named, (control) => isModal && control.zone === "layer");
  const fitting = narrowed(reachable, ({ value }) => (value !== undefined) === takesValue);
  const [element, ...namesakes] = fitting.map(({ document, handle }) => elementRef(document, handle));
  const text = JSON.stringify(name.slice(0, LONGEST_QUOTE));
  if (!element) throw new StepFailure("target", msg("controlUnnamed", { text }));
  const target = { role: "", name: "", element, namesakes };
  const isSole = !namesakes.length || !!(await context.find({ target, seeks: "control" })).found;
  // The part of a page that was too large to read may hold another.
  if (!isSole || cut) throw new StepFailure("target", msg("controlsAlike", { text }));
  return element;
}

/** The items that pass the test, or all of them if none does. */
function narrowed<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}
