// Lets a script's requests wait for the run's verdict, since Chromium gives extensions no way to hold them. While a run
// lasts this goes into every document ahead of the page's own scripts. It passes each call straight on unless the
// content script says that the document's requests are held. It runs in the page's world, so it is trusted for nothing.

import { ask, listen, tell } from "../dom/bridge.ts";
import { installEarlyShims } from "../page-world/early.ts";
import { patch } from "../page-world/patch.ts";
import { holdBeacons, holdFetch } from "./fetch.ts";
import { awaitRun, isHolding } from "./verdicts.ts";
import { holdXhr } from "./xhr.ts";

const INSTALLED = Symbol.for("tabhand:requests");

if (!(INSTALLED in window)) {
  Object.defineProperty(window, INSTALLED, {});
  // The page may keep these functions for good, and a later run needs them too, so they are never removed.
  const { signal } = new AbortController();
  awaitRun();
  // The other shims are injected too late for a dialog that the page opens as it loads, which would stop it for good.
  // The content script knows whether this is a run's tab, and may run before this script or after it.
  if (isHolding()) installEarlyShims();
  else listen("requests:serving", () => document.readyState === "loading" && installEarlyShims());
  holdFetch(signal);
  holdBeacons(signal);
  holdXhr(signal);
  patch(HTMLFormElement.prototype, "requestSubmit", signal, (call, args, form) => {
    if (form instanceof HTMLFormElement && isHolding()) tell("requests:requestSubmit", undefined, form);
    return call(...args);
  });
  // This method fires no event, so the content script would not hear of it.
  patch(HTMLFormElement.prototype, "submit", signal, (call, args, form) =>
    form instanceof HTMLFormElement && isHolding() && ask("requests:submit", undefined, form)
      ? undefined
      : call(...args),
  );
}
