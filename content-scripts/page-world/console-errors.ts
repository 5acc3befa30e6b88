import { answer, ask, listen } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

const MOST_LINES = 50;
const LONGEST_LINE = 500;

/** Reports console errors and uncaught exceptions, which an extension can read in no other way without the debugger. */
export const consoleErrors: Shim = (signal) => {
  // It may have been put in place at the document's start.
  if (ask("console:watching")) return;
  answer("console:watching", () => true, signal);
  const unsent: string[] = [];
  let count = 0;
  const send = (): void => {
    if (unsent.length && ask("console", unsent)) unsent.length = 0;
  };
  const note = (...values: unknown[]): void => {
    if (++count > MOST_LINES) return;
    unsent.push(values.map(textOf).join(" ").slice(0, LONGEST_LINE));
    send();
  };
  listen("beginStep", send, signal);
  listen("endStep", send, signal);
  const onError = ({ message, filename, lineno }: ErrorEvent): void => note(`${message} (${filename}:${lineno})`);
  window.addEventListener("error", onError, { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => note("Uncaught (in promise)", reason), { signal });
  patch(console, "error", signal, (call, args) => {
    note(...args);
    return call(...args);
  });
};

function textOf(value: unknown): string {
  try {
    return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  } catch {
    return "[object]";
  }
}
