import { ask, listen, tell } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

/** A real dialog would stop the page, and the run with it, so the content script answers in its place. */
export const dialogs: Shim = (signal) => {
  // Dialogs that open before the content script is ready are dismissed, and reported later.
  const early: unknown[] = [];
  const report = (): void => {
    for (const dialog of early.splice(0)) tell("dismissed-dialog", dialog);
  };
  listen("beginStep", report, signal);
  listen("endStep", report, signal);

  for (const kind of ["alert", "confirm", "prompt"] as const) {
    patch(window, kind, signal, (_, [message = "", suggestion = ""]) => {
      const dialog = { kind, message: String(message) };
      const verdict = ask("dialog", dialog) as { accepted: boolean; reply?: string } | undefined;
      if (!verdict) early.push(dialog);
      if (kind === "confirm") return !!verdict?.accepted;
      if (kind === "prompt") return verdict?.accepted ? (verdict.reply ?? String(suggestion)) : null;
    });
  }
};
