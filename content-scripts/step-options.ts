// Applies the step's options when the page opens a dialog or a new window, which the page's world reports here.
import { msg } from "../src/base/message.ts";
import type { StepOptions } from "../src/protocol/step.ts";
import type { DialogWords } from "./dialog-words.ts";
import { answer, listen } from "./dom/bridge.ts";
import { note, notify, whileAttached } from "./dom/session.ts";

interface Dialog {
  kind: "alert" | "confirm" | "prompt";
  message: string;
}

const CAUTIOUS: StepOptions = { dialogs: { acceptAll: false }, attended: false };
// Sites use "order" and "pay" for the same step, and likewise "post" and "send".
const EQUIVALENT_CONSEQUENCES: Record<string, string> = { order: "pay", post: "send" };

let stepOptions = CAUTIOUS;

export function setStepOptions(next: StepOptions): void {
  stepOptions = next;
}

whileAttached((signal) => {
  stepOptions = CAUTIOUS;
  answer("dialog", (data) => isDialog(data) && respond(data), signal);
  listen("dismissed-dialog", (data) => isDialog(data) && report(data, false), signal);
  listen("open", (url) => typeof url === "string" && notify({ type: "open", url }), signal);
  answer("popup", handOverPopup, signal);
});

function isDialog(data: unknown): data is Dialog {
  const { kind, message } = (data ?? {}) as Record<string, unknown>;
  return (kind === "alert" || kind === "confirm" || kind === "prompt") && typeof message === "string";
}

function respond(dialog: Dialog): { accepted: boolean; reply?: string } {
  const { dialogs } = stepOptions;
  const { acceptAll, approved, pass } = dialogs;
  const passed = dialog.kind !== "alert" && pass?.message === dialog.message;
  const { tabhandDeedAskedIn } = globalThis as DialogWords;
  const expected =
    dialog.kind === "confirm" &&
    !!approved &&
    !!tabhandDeedAskedIn &&
    isKin(approved, tabhandDeedAskedIn(dialog.message));
  if (passed) dialogs.pass = undefined;
  if (expected) dialogs.approved = undefined;
  const accepted = passed || expected || (dialog.kind === "confirm" && acceptAll);
  report(dialog, accepted);
  return { accepted, reply: passed ? pass?.reply : undefined };
}

/** A bare "Are you sure?" is about the press that the user approved, and so is any question that names no other deed. */
function isKin(approved: string, asked: string | undefined): boolean {
  if (!asked) return true;
  return (EQUIVALENT_CONSEQUENCES[approved] ?? approved) === (EQUIVALENT_CONSEQUENCES[asked] ?? asked);
}

function report({ kind, message }: Dialog, accepted: boolean): void {
  notify({ type: "dialog", kind, message, accepted });
}

/** Says whether the user will be asked to open the window. */
function handOverPopup(): boolean {
  if (stepOptions.attended) notify({ type: "gesture", need: msg("forPopup") });
  else note(msg("popupAsTab"));
  return stepOptions.attended;
}
