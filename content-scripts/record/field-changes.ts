// Follows the fields that a run touches, so that a routine learns what they came to hold and not how.
import type { InputAction } from "../../src/schema/actions.ts";
import type { ControlSnapshot, FieldChange } from "../../src/schema/recording.ts";
import { fieldNamesOf } from "../controls/field-names.ts";
import { fieldOf, takesOf, takesText, wayOf } from "../controls/fields.ts";
import { kindOf } from "../controls/kinds.ts";
import { explicitNameOf } from "../controls/names.ts";
import { OPTION, RADIO } from "../controls/selectors.ts";
import { isOperable } from "../controls/visibility.ts";
import { ancestry, focusedElement } from "../dom/tree.ts";
import type { Activation } from "../inspect/activation.ts";
import { groupOf } from "../inspect/group.ts";
import { isBlankAt } from "../locate/blank.ts";
import { isInList } from "../locate/candidates.ts";
import { describe } from "../locate/describe.ts";
import { optionsOf, valueIn } from "../locate/values.ts";
import { shared } from "../shared/modules.ts";

type Described = Omit<FieldChange, "how" | "before" | "value" | "resets">;

const MOST_OPTIONS = 50;
const MOST_WATCHED = 200;
const TALLEST_SKIN = 60;

const watched = new Map<Element, { described: Described; value: string }>();
/** The fields that the latest action's input went to. */
let reached = new Set<Element>();
/** The select that the latest input went to, with the option that it chose and the one that was there before. */
let choice: { field: Element; value: string; before: string } | undefined;
let lastField: Element | undefined;
let listening: AbortSignal | undefined;
let send = (change: FieldChange): void => shared.notify({ type: "change", change });

/** Changes go to the run, unless a script that follows the user's own input takes them. */
export function sendChangesTo(receiver: typeof send): void {
  send = receiver;
}

/** `given` is the control, for an input that has no point and does not go to the focus. */
export function mark(action: InputAction, signal: AbortSignal, given?: Element): ControlSnapshot {
  if (listening !== signal) begin(signal);
  reportChanges();
  const activation: Activation = given ? { control: given, gesture: "press" } : shared.activationOf(action);
  const { control, origin, gesture } = activation;
  const isKey = action.type === "type" || action.type === "keypress";
  const aimed = isKey && gesture === "press" && control.matches(OPTION) ? control : (origin ?? control);
  const element = fieldOf(isKey && gesture === "shortcut" ? (focusedElement() ?? aimed) : (listUnder(aimed) ?? aimed));
  const kind = kindOf(element);
  const part = partOf(element, action);
  const mayHoldValue = !!wayOf(element) || (!part && kind !== "link" && kind !== "text");
  const isInput = action.type !== "move";
  const described = isInput && mayHoldValue ? watch(element) : describedOf(element);
  if (isInput) {
    reached = new Set([element]);
    const before = element instanceof HTMLSelectElement ? valueIn(element) : undefined;
    choice = before === undefined ? undefined : { field: element, value: before, before };
  }
  if (isInput && mayHoldValue) lastField = element;
  const fields = isInput && gesture && kind !== "link" ? groupOf(element).fields.filter(isOperable) : [];
  const labels = fields.map((field) => field.getAttribute("name") || fieldNamesOf(field)[0]);
  return {
    ...described,
    value: described.takes && shownValue(element),
    kind,
    part,
    labelled: !!explicitNameOf(element),
    blank: (action.type === "click" && !part && isBlankAt(action.at)) || undefined,
    focused: element === focusedElement() || undefined,
    form: labels.join().slice(0, 2000),
  };
}

export function reportChanges(): void {
  for (const [element, known] of watched) {
    const value = valueIn(element);
    const gone = !element.isConnected || !isOperable(element);
    if (choice?.field === element && value === choice.before && value !== choice.value) {
      send({ ...known.described, value: choice.value, how: "direct", resets: true });
      choice.value = value;
    } else if (value !== known.value && (!gone || known.described.takes)) {
      const before = shared.isConcealed(element) ? undefined : known.value;
      const how = reached.has(element) && known.described.takes ? "direct" : "indirect";
      send({ ...known.described, value: shownValue(element), before, how });
    }
    known.value = value;
    if (!gone) continue;
    watched.delete(element);
    if (known.described.takes) send({ ...known.described, how: "gone" });
  }
}

function begin(signal: AbortSignal): void {
  listening = signal;
  // What the user entered meanwhile is not the run's doing, and may be private.
  for (const [element, known] of watched) known.value = valueIn(element);
  // Typing can run on into the next box.
  const follow = (): void => {
    const field = focusedElement();
    if (!field || (reached.has(field) && watched.has(field)) || !takesText(field) || signal.aborted) return;
    watch(field);
    reached.add(field);
  };
  window.addEventListener("keydown", (event) => event.isTrusted || follow(), { capture: true, signal });
  // The page's own listener may put the select back before its value is next read.
  const noteChoice = (): void => {
    if (choice) choice.value = valueIn(choice.field);
  };
  window.addEventListener("input", noteChoice, { capture: true, signal });
}

function watch(element: Element): Described {
  const known = watched.get(element);
  // A button is named anew each time, since its words may be all that tells one use from the next.
  const described = known && wayOf(element) ? known.described : describedOf(element);
  if (known || watched.size < MOST_WATCHED)
    watched.set(element, { described, value: known?.value ?? valueIn(element) });
  return described;
}

function describedOf(element: Element): Described {
  const options = optionsOf(element).map(({ label }) => label);
  return {
    id: shared.refOf(element),
    ...describe(element),
    takes: takesOf(element),
    options: options.length && options.length <= MOST_OPTIONS ? options : undefined,
  };
}

/** A drawn list shows its choice or its placeholder over the field that takes the keys. */
function listUnder(skin: Element): Element | undefined {
  if (!["item", "text"].includes(kindOf(skin))) return undefined;
  const fits = (box: Element): boolean => box.getBoundingClientRect().height < TALLEST_SKIN;
  const box = ancestry(skin).slice(0, 3).filter(fits).at(-1);
  const [list, ...others] = box?.querySelectorAll("input:not([type=hidden]), select") ?? [];
  return list?.matches("[role=combobox]") && !others.length ? list : undefined;
}

function shownValue(element: Element): string | undefined {
  return shared.isConcealed(element) && wayOf(element) === "text" ? undefined : valueIn(element);
}

function partOf(element: Element, action: InputAction): ControlSnapshot["part"] {
  if (shared.pickingFor() === element) return "picker";
  if (element.matches(RADIO)) return "radio";
  if (takesText(element)) return element instanceof HTMLInputElement ? undefined : "lines";
  if (
    ancestry(element)
      .slice(0, 3)
      .some((box) => box.matches(OPTION))
  )
    return "option";
  const isLoose = action.type === "click" && !wayOf(element) && element !== lastField;
  const suggested = isLoose && lastField && takesText(lastField) && ["item", "text"].includes(kindOf(element));
  return suggested && isInList(element, lastField) ? "option" : undefined;
}
