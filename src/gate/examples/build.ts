import type { InputAction } from "../../schema/actions.ts";
import type { Control, Field, Focus, Gesture, Inspection, Vicinity } from "../../schema/inspection.ts";

/** What an example says of its page. The rest is that of a plain button with nothing around it. */
export interface Example {
  control?: Partial<Control>;
  place?: Partial<Vicinity>;
  fields?: Partial<Field>[];
  focus?: Partial<Focus>;
  gesture?: Gesture;
  path?: string;
}

export const CLICK: InputAction = { type: "click", at: { x: 0, y: 0 }, button: "left", count: 1, modifiers: [] };

const CONTROL = { kind: "button", finishes: false, waits: false, boxed: false } as const;
const FIELD: Field = { kind: "text", label: "", filled: true };

export function inspectionOf(label: string, example: Example = {}): Inspection {
  const focus = example.focus && {
    ...FIELD,
    hints: "",
    lines: 1,
    inChat: false,
    buttons: [],
    ...example.focus,
  };
  return {
    handle: 1,
    target: { role: "button", name: label },
    destination: example.path && `https://shop.example${example.path}`,
    values: [],
    signals: {
      gesture: example.gesture ?? (focus ? "enter" : "press"),
      control: { ...CONTROL, labels: label ? [label] : [], finishes: Boolean(focus), ...example.control },
      place: { kind: "section", heading: "", text: "", hints: "", buttons: [], ...example.place },
      fields: example.fields?.map((field) => ({ ...FIELD, ...field })) ?? (focus ? [focus] : []),
      focus,
    },
  };
}
