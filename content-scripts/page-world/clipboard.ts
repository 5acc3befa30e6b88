import { ask, tell } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

/** Redirects a page's own Copy and Paste buttons from the system's clipboard to the run's. */
export const clipboard: Shim = (signal) => {
  patch(Document.prototype, "execCommand", signal, (call, args) => {
    const command = String(args[0]).toLowerCase();
    if (command !== "copy" && command !== "cut") return call(...args);
    tell("copy-command", command);
    return true;
  });
  // The Clipboard API exists only on secure pages.
  const prototype = window.Clipboard?.prototype;
  if (!prototype) return;
  patch(prototype, "writeText", signal, async (_, [text]) => tell("copied", String(text)));
  patch(prototype, "write", signal, async (_, [items]) => {
    const item = (items as ClipboardItem[]).find(({ types }) => types.includes("text/plain"));
    if (item) tell("copied", await (await item.getType("text/plain")).text());
  });
  patch(prototype, "readText", signal, async () => pasted());
  patch(prototype, "read", signal, async () => [
    new ClipboardItem({ "text/plain": new Blob([pasted()], { type: "text/plain" }) }),
  ]);
};

function pasted(): string {
  const text = ask("pasted");
  if (typeof text !== "string") throw new DOMException("Read permission denied.", "NotAllowedError");
  return text;
}
