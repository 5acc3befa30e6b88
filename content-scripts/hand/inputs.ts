// Describes the user's input as a run describes a model's, before the page has had a chance to react to it.
import type { readMethods } from "../../src/protocol/read.ts";
import type { Report } from "../../src/protocol/recording.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import type { InputAction, Modifier, Point } from "../../src/schema/actions.ts";
import type { Inspection } from "../../src/schema/inspection.ts";
import { mark } from "../record/field-changes.ts";
import { shared } from "../shared/modules.ts";

export type InputReport = Extract<Report, { type: "input" }>;

/** What the parts of the recorder share. */
export interface Recording {
  send: (report: Report) => void;
  signal: AbortSignal;
}

const MODIFIERS: Modifier[] = ["Control", "Alt", "Meta", "Shift"];

export function modifiersOf(event: MouseEvent | KeyboardEvent): Modifier[] {
  return MODIFIERS.filter((modifier) => event.getModifierState(modifier));
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `control` is given where the action has no point, and does not go to the focus. */
export function reportOf(action: InputAction, signal: AbortSignal, control?: Element): InputReport {
  const { inspect } = shared.handlers as Handlers<typeof readMethods>;
  const presses = action.type !== "move" && action.type !== "type";
  const inspection = presses ? (inspect(action, signal) as Inspection) : undefined;
  // The gate needs none of the form's values to judge a press.
  const signals = inspection && { ...inspection, values: [] };
  return { type: "input", action, mark: mark(action, signal, control), inspection: signals };
}
