import { mayCarryAction } from "../../src/gate/requests/may-carry-action.ts";
import { listen, tell } from "../dom/bridge.ts";
import { runtime } from "../dom/browser.ts";
import { holdForms } from "./forms.ts";
import { Navigations } from "./navigations.ts";
import type { RequestQueue } from "./queue.ts";

/** Holds the document's forms and changes of address. The signal aborts when a newer copy of this script takes over. */
export function holdLoads(queue: RequestQueue): AbortSignal {
  // An update of the extension leaves the last version's script in the document, which gives way to this one.
  tell("requests:serving");
  const replaced = new AbortController();
  const { signal } = replaced;
  listen("requests:serving", () => runtime.id || replaced.abort(), signal);
  holdForms(queue, new Navigations(queue), signal);
  // The first look at an address compiles a large pattern, which would delay the first link that is pressed.
  requestIdleCallback(() => mayCarryAction(location.href));
  // A page in the back-forward cache keeps no port, and is not told so.
  window.addEventListener("pageshow", (event) => event.isTrusted && event.persisted && queue.reconnect(), { signal });
  return signal;
}
