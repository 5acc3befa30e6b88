import { ask, listen, tell } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

interface Dialog {
  kind: string;
  message: string;
}

const STORAGE_KEY = "tabhand:dialogs";
const LONGEST_HANDOVER_MS = 10_000;

/** A real dialog would stop the page, and the run with it, so the content script answers in its place. */
export const dialogs: Shim = (signal) => answerDialogs(signal, []);

/** Dialogs that no run comes for are shown to the user after all. */
export function catchEarlyDialogs(signal: AbortSignal): void {
  const early: Dialog[] = [];
  answerDialogs(signal, early);
  const show = (): void => {
    for (const { kind, message } of ask("installed") ? [] : early) if (kind === "alert") alert(message);
  };
  signal.addEventListener("abort", show);
}

/** Dialogs that open before the content script is ready are dismissed, and wait in `early` to be reported. */
function answerDialogs(signal: AbortSignal, early: Dialog[]): void {
  const report = (): void => {
    for (const dialog of [...takeHandedOver(), ...early.splice(0)]) tell("dismissed-dialog", dialog);
  };
  listen("beginStep", report, signal);
  listen("endStep", report, signal);
  window.addEventListener("pagehide", () => early.length && handOver(early.splice(0)), { signal });

  for (const kind of ["alert", "confirm", "prompt"] as const) {
    patch(window, kind, signal, (_, [message = "", suggestion = ""]) => {
      const dialog = { kind, message: String(message) };
      const verdict = ask("dialog", dialog) as { accepted: boolean; reply?: string } | undefined;
      if (!verdict) early.push(dialog);
      if (kind === "confirm") return !!verdict?.accepted;
      if (kind === "prompt") return verdict?.accepted ? (verdict.reply ?? String(suggestion)) : null;
    });
  }
}

/** Many pages alert and leave at once, before the content script has come. The tab's next document reports for them. */
function handOver(dialogs: unknown[]): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ at: Date.now(), dialogs }));
  } catch {
    // A sandboxed document has no storage.
  }
}

function takeHandedOver(): unknown[] {
  try {
    const stored = sessionStorage.getItem(STORAGE_KEY);
    if (!stored) return [];
    sessionStorage.removeItem(STORAGE_KEY);
    const { at, dialogs } = JSON.parse(stored);
    return Date.now() - at < LONGEST_HANDOVER_MS ? [...dialogs] : [];
  } catch {
    return [];
  }
}
