import type { InputAction } from "../../src/schema/actions.ts";
import type { Control, Focus, Inspection } from "../../src/schema/inspection.ts";
import { fieldLabelOf } from "../controls/field-names.ts";
import { takesText } from "../controls/fields.ts";
import { holdsControls, isBoxed, kindOf } from "../controls/kinds.ts";
import { labelsOf, NAME_LIMIT, nameOf, ownHintsOf } from "../controls/names.ts";
import { roleOf } from "../controls/roles.ts";
import { EDITOR, SUBMIT } from "../controls/selectors.ts";
import { clip, elementsIn } from "../controls/walk.ts";
import { handleOf } from "../dom/handles.ts";
import { ancestry } from "../dom/tree.ts";
import { type Activation, activationOf } from "./activation.ts";
import { describeField } from "./fields.ts";
import { defaultButtonOf, formOf, type Group, groupOf, mainButtonOf, submitsOnEnter } from "./group.ts";
import { contextOf, DIALOG, placeOf, rowOf, textAround } from "./place.ts";
import { requestOf } from "./request.ts";
import { amountsOf, recordOf } from "./subject.ts";
import { submissionOf } from "./values.ts";

const LINE_PX = 20;
const LOG = "[role=log], #messages, .messages, [class*=bubble i], [class*=chat- i]";

/** Reports what the action would activate, and leaves the page untouched. */
export function inspect(action: InputAction, activation: Activation = activationOf(action)): Inspection {
  const { gesture, control, origin } = activation;
  const kind = kindOf(control);
  const labels = controlLabelsOf(control, kind);
  // The handle is the origin's, so that an approved key is void once the focus moves.
  const handle = handleOf(origin ?? control);
  const role = roleOf(control);
  const name = labels[0] ?? (origin && takesText(origin) ? fieldLabelOf(origin) : "");
  const target = { role, name, context: contextOf(control) };
  if (!gesture) return { handle, target, values: [] };

  const focus = gesture === "enter" || gesture === "send-chord" ? origin : undefined;
  const form = submittedFormOf(activation);
  const { method, destination } = requestOf(control, form);
  const commits = focus || form || kind === "button" || kind === "item";
  const group = commits ? groupOf(focus ?? control) : { fields: [], buttons: [] };
  const finishes = Boolean(focus || form) || mainButtonOf(group) === control;
  const dragged = gesture === "drop" && origin ? [{ label: "Dragged", value: nameOf(origin) }] : undefined;
  const isDraft = Boolean(focus) || group.fields.some((field) => field.matches(EDITOR));
  // A plain link outside a row only leads somewhere, and most steps are such links or clicks into fields.
  const acts = commits || method || kind === "switch" || (kind === "link" && (isBoxed(control) || rowOf(control)));
  return {
    handle,
    target,
    destination,
    ...(commits && !dragged ? submissionOf(focus ?? control) : { values: dragged ?? [] }),
    record: acts ? recordOf(control, isDraft) : undefined,
    amounts: acts ? amountsOf(control) : undefined,
    signals: {
      gesture,
      control: {
        kind,
        labels,
        method,
        finishes,
        waits: waits(control),
        boxed: kind === "link" && isBoxed(control),
      },
      place: placeOf(control),
      fields: group.fields.map(describeField),
      focus: focus && describeFocus(focus, group),
    },
  };
}

function controlLabelsOf(control: Element, kind: Control["kind"]): string[] {
  // The blank part of a box is not called by all that the box holds.
  const isBox = (kind === "text" || kind === "item") && !control.matches(DIALOG) && holdsControls(control);
  if (isBox || control.matches("body, html")) return [];
  if (kind === "field") return [fieldLabelOf(control)].filter(Boolean);
  if (control instanceof HTMLSelectElement) {
    const options = Array.prototype.slice.call(control.options, 0, 12).map((option) => option.label);
    return [fieldLabelOf(control) || textAround(control), clip(options.join(", "), NAME_LIMIT * 2)];
  }
  const labels = labelsOf(control);
  // A switch often shows nothing, or just its state.
  const isToggle = kind === "switch" || (kind === "checkbox" && !control.closest("td:first-child"));
  const needsCaption = isToggle && !control.matches("button[aria-pressed]:not(:empty)") && (labels[0] ?? "").length < 4;
  return needsCaption ? [textAround(control), ...labels].slice(0, 4) : labels;
}

function submittedFormOf({ gesture, control, origin }: Activation): HTMLFormElement | undefined {
  const form = formOf(origin ?? control);
  if (gesture === "send-chord") return form;
  if (gesture === "enter") return form && submitsOnEnter(form) ? form : undefined;
  return gesture === "press" && control.matches(SUBMIT) ? formOf(control) : undefined;
}

function waits(control: Element): boolean {
  const form = formOf(control);
  const field = control.closest("select") ?? control;
  const submitsItself = [field, form].some((element) => /submit/i.test(element?.getAttribute("onchange") ?? ""));
  return form !== undefined && defaultButtonOf(form) !== undefined && !submitsItself;
}

function describeFocus(focus: Element, { buttons }: Group): Focus {
  const region = ancestry(focus).slice(1, 5);
  const hasLog = region.some((box) =>
    elementsIn(box, LOG).some((child) => child.matches(LOG) && !child.contains(focus)),
  );
  return {
    ...describeField(focus),
    hints: ownHintsOf(focus),
    lines: Math.max(Number(focus.getAttribute("rows")) || 0, Math.round(focus.clientHeight / LINE_PX)),
    inChat: hasLog || focus.matches("[enterkeyhint=send]"),
    buttons: buttons.slice(-8).map(nameOf),
  };
}
