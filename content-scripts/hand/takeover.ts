// The press that pauses a model's run comes before the recorder is in the page, so the run's own script reports that one.
import { RECORDING_PORT } from "../../src/protocol/hand-ports.ts";
import type { NumberedReport, Report } from "../../src/protocol/recording.ts";
import { fieldOf } from "../controls/fields.ts";
import { runtime } from "../dom/browser.ts";
import { isOurs } from "../dom/overlay-state.ts";
import { valueIn } from "../locate/values.ts";
import { reportOf } from "./inputs.ts";
import { clickOf } from "./presses.ts";

// Long enough to choose from a list that the press has opened.
const LONGEST_CHOICE_MS = 60_000;

let watching: AbortSignal | undefined;

/** Watches until the run lets go of the page. */
export function reportTakeover(signal: AbortSignal): void {
  if (watching === signal) return;
  watching = signal;
  window.addEventListener("pointerdown", (event) => event.isTrusted && report(event, signal), {
    capture: true,
    signal,
  });
}

function report(event: PointerEvent, signal: AbortSignal): void {
  const { action, control } = (!isOurs(event.target) && !event.button && clickOf(event)) || {};
  if (!action || !control) return;
  const input = reportOf(action, signal);
  send(input);
  const { mark } = input;
  if (mark.takes !== "checkbox" && mark.takes !== "choice") return;
  const changed = ({ isTrusted }: Event): unknown =>
    isTrusted &&
    send({ type: "change", change: { ...mark, before: mark.value, value: valueIn(fieldOf(control)), how: "direct" } });
  const ended = AbortSignal.timeout(LONGEST_CHOICE_MS);
  control.addEventListener("change", changed, { once: true, signal: ended });
}

function send(report: Report): void {
  const port = runtime.connect({ name: RECORDING_PORT });
  port.postMessage({ document: String(Math.random()), number: 1, report } satisfies NumberedReport);
  port.onMessage.addListener((message) => /^(heard|stop)$/.test(Object(message).type) && port.disconnect());
}
