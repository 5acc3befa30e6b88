// A control as the outline gives it.
import type { OutlineControl } from "../../src/protocol/outline.ts";
import { fieldLabelOf, statedLabelOf } from "../controls/field-names.ts";
import { takesText, wayOf } from "../controls/fields.ts";
import { nameOf, ownHintsOf } from "../controls/names.ts";
import { roleOf } from "../controls/roles.ts";
import { ANY_FIELD, LINK } from "../controls/selectors.ts";
import { clip, elementsIn, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { optionsOf, valueIn } from "../locate/values.ts";
import { shared } from "../shared/modules.ts";

const MOST_OPTIONS = 25;
const LONGEST_HINT = 40;
const LONGEST_ROW = 1000;

const STATES: [state: string, selector: string][] = [
  ["password", "input[type=password]"],
  ["checked", "input:checked, [aria-checked=true], [aria-pressed=true]"],
  ["selected", "[aria-selected=true], [aria-current]:not([aria-current=false])"],
  ["expanded", "[aria-expanded=true], details[open] > summary"],
  ["collapsed", "[aria-expanded=false], details:not([open]) > summary"],
  ["required", ":required, [aria-required=true]"],
  ["invalid", ":user-invalid, [aria-invalid=true]"],
  ["disabled", ":disabled, [aria-disabled=true]"],
  ["read-only", "input[readonly], textarea[readonly]"],
];
const ANY_STATE = STATES.map(([, selector]) => selector).join();
/** The fields whose role doesn't say what they take. */
const TYPED =
  "input:is([type=date], [type=time], [type=datetime-local], [type=month], [type=week], [type=file], [type=color])";

/** With `bare`, its content is read on its own, so it gets only the name that its markup states. */
export function describeControl(element: Element, box: DOMRect, inView: boolean, bare = false): OutlineControl {
  const isField = element.matches(ANY_FIELD);
  const role = element.matches(TYPED) ? (element as HTMLInputElement).type : roleOf(element);
  const states = element.matches(ANY_STATE) ? STATES.filter(([, selector]) => element.matches(selector)) : [];
  const name = bare ? statedLabelOf(element) : (isField && labelOf(element)) || nameOf(element) || hintFor(element);
  return {
    handle: shared.handleOf(element),
    role: role === "generic" ? "clickable" : role,
    name,
    ...(isField && !bare && contentOf(element)),
    states: [...states.map(([state]) => state), ...(inView && isCovered(element, box) ? ["covered"] : [])],
  };
}

/** The outline shows the words around a field too, so it leaves out of the name what belongs to something else. */
function labelOf(field: Element): string {
  const name = fieldLabelOf(field);
  if (!statedLabelOf(field)) {
    // A guess from outside a check box's own row names another row.
    const row = wayOf(field) === "toggle" ? field.closest("tr, [role=row]") : null;
    return row && !textOf(row, LONGEST_ROW).includes(name) ? "" : name;
  }
  // A link in a text field's label, such as "Forgot it?", is a control of its own.
  const [label] = takesText(field) ? ((field as HTMLInputElement).labels ?? []) : [];
  const links = label ? elementsIn(label, LINK, LINK) : [];
  return links.reduce((rest, link) => rest.replace(nameOf(link), ""), name).trim() || name;
}

/** An icon without a name is known only by what its developer called it. */
function hintFor(element: Element): string {
  return clip([element, ...element.children].slice(0, 2).map(ownHintsOf).join(" "), LONGEST_HINT);
}

function contentOf(field: Element): Pick<OutlineControl, "value" | "options" | "moreOptions"> {
  const way = wayOf(field);
  if (way === "toggle" || way === "radios") return {};
  const held = field.matches("[type=file]")
    ? [...((field as HTMLInputElement).files ?? [])].map(({ name }) => name).join(", ")
    : valueIn(field);
  const value = held && shared.isConcealed(field) ? "[hidden]" : held;
  if (way !== "select") return { value };
  const labels = optionsOf(field).flatMap(({ label }) => label || []);
  return { value, options: labels.slice(0, MOST_OPTIONS), moreOptions: Math.max(labels.length - MOST_OPTIONS, 0) };
}

/** Whether something that floats above the page, such as a dialog or its backdrop, would take a click on the control. */
function isCovered(element: Element, { x, y, width, height }: DOMRect): boolean {
  const hit = shared.elementAt({ x: x + width / 2, y: y + height / 2 });
  if (!hit || element.contains(hit)) return false;
  const own = ancestry(element);
  const apart = ancestry(hit).filter((each) => !own.includes(each));
  return apart.some((each) => each.matches("dialog") || getComputedStyle(each).position === "fixed");
}
