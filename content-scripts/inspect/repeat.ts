// Each input is inspected for the gate, and again just before it is done. Between the two, most pages change nothing.
import type { InputAction } from "../../src/schema/actions.ts";
import type { Inspection } from "../../src/schema/inspection.ts";
import { labelsOf } from "../controls/names.ts";
import { knownRoots } from "../dom/roots.ts";
import { attributeFor } from "../input/selectors.ts";
import { type Activation, activationOf } from "./activation.ts";
import { inspect } from "./inspect.ts";

/** A style can change with no change to the DOM, so an inspection is never repeated after longer than this. */
const LONGEST_MS = 60;
const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

let last: { key: string; activation: Activation; inspection: Inspection; at: number } | undefined;
const observer = new MutationObserver(noteChanges);

export function forgetInspection(): void {
  last = undefined;
  observer.disconnect();
}

/** The pointer's arrival marks what it hovers over. Whether that changes the control is checked by its labels. */
function noteChanges(records: MutationRecord[]): void {
  if (records.some(({ attributeName }) => attributeName !== attributeFor("hover"))) forgetInspection();
}

/** Inspects the action, or repeats the last inspection if that was of the same action on an unchanged page. */
export function inspectOrRepeat(action: InputAction): Inspection {
  noteChanges(observer.takeRecords());
  const known = last;
  forgetInspection();
  const activation = activationOf(action);
  const { gesture, control, origin } = activation;
  if (!gesture) return inspect(action, activation);
  const key = JSON.stringify([action, gesture, labelsOf(control)]);
  const isSame = known?.key === key && known.activation.control === control && known.activation.origin === origin;
  if (isSame && performance.now() - known.at < LONGEST_MS) return known.inspection;

  const inspection = inspect(action, activation);
  // No observer hears of a new value in a field.
  if (inspection.signals?.fields.length || inspection.values.length) return inspection;
  last = { key, activation, inspection, at: performance.now() };
  for (const root of knownRoots()) observer.observe(root, EVERYTHING);
  return inspection;
}
