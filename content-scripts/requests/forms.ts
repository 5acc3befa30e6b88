// Cancels the forms and the changes of address that need a verdict, and does them again once they have it.

import { listen, tell } from "../dom/bridge.ts";
import { beforeDefault, followInward } from "../input/propagation.ts";
import { fieldsOf } from "./fields.ts";
import type { Navigations } from "./navigations.ts";
import { needsVerdict } from "./needs-verdict.ts";
import type { RequestQueue } from "./queue.ts";
import { readSubmission, type Submission, send } from "./submission.ts";

export function holdForms(queue: RequestQueue, navigations: Navigations, signal: AbortSignal): void {
  /** Says whether the submission is now held, so that the browser must not send it. */
  function take(submission?: Submission): boolean {
    if (!submission || !needsVerdict(submission)) return false;
    const { method, url, frame, entries } = submission;
    const fields = method === "POST" ? fieldsOf(entries) : undefined;
    void navigations.hold({ method, url, via: "form", fields }, frame, () => send(submission));
    return true;
  }

  function onSubmit(event: Event): void {
    const form = event.target as HTMLFormElement;
    if (!event.isTrusted || !queue.holding) return;
    beforeDefault(event, event.composedPath(), () => {
      if (form.isConnected && take(readSubmission(form, (event as SubmitEvent).submitter))) event.preventDefault();
    });
  }

  function takeNavigation(event: NavigateEvent): boolean {
    const { destination, formData, navigationType, sourceElement: source } = event;
    const { url } = destination;
    const form = source instanceof HTMLFormElement ? source : (source as HTMLButtonElement | null)?.form;
    // A form gets here if the page kept its `submit` event from us. The event's own entries lack the pressed button.
    const submission = form ? readSubmission(form, source === form ? null : (source as HTMLElement)) : undefined;
    if (submission?.method === "POST") return take({ ...submission, url, frame: "" });
    // A form in another frame that loads into this one has been held there.
    if (formData && !form) return false;
    const load = (): void => repeat(event);
    const earlier = queue.decided;
    if (navigationType !== "reload" && needsVerdict({ method: "GET", url }))
      void navigations.hold({ method: "GET", url, via: form ? "form" : "navigation" }, "", load);
    else if (earlier) void navigations.postpone(url, earlier, load);
    else return false;
    return true;
  }

  function onNavigate(event: NavigateEvent): void {
    const { isTrusted, cancelable, userInitiated, navigationType, destination } = event;
    if (!isTrusted || destination.sameDocument || navigations.takeRelease(destination.url)) return;
    if (!cancelable || userInitiated || navigationType === "traverse" || !queue.holding) return;
    if (!takeNavigation(event)) return;
    event.preventDefault();
    // The page's own router hears of the navigation when it is repeated.
    event.stopImmediatePropagation();
  }

  // At the document, this comes after the listener at the window that turns a form for a new tab towards this one.
  document.addEventListener("submit", onSubmit, { capture: true, signal });
  // Firefox has this API from version 147. Before that, the background holds these loads.
  window.navigation?.addEventListener("navigate", onNavigate, { signal });
  // A `submit` event never leaves its shadow root, so each root is listened to once something there may cause one.
  const enterRoots = (event: Event): void => {
    if (!queue.holding) return;
    followInward(event, (target) => {
      const root = target.getRootNode();
      if (root instanceof ShadowRoot) root.addEventListener("submit", onSubmit, { capture: true, signal });
    });
  };
  for (const type of ["click", "keydown"]) window.addEventListener(type, enterRoots, { capture: true, signal });
  listen("requests:requestSubmit", (_, event) => enterRoots(event), signal);
  const takeCalled = (form: Element): void => {
    if (form instanceof HTMLFormElement && take(readSubmission(form, null))) tell("requests:submit:reply", true);
  };
  listen("requests:submit", (_, event) => queue.holding && followInward(event, takeCalled), signal);
}

function repeat({ destination: { url }, navigationType, downloadRequest, sourceElement }: NavigateEvent): void {
  if (navigationType === "reload") location.reload();
  else if (navigationType === "replace") navigation.navigate(url, { history: "replace" });
  else {
    const link = Object.assign(document.createElement("a"), { href: url, target: "_self" });
    for (const name of ["rel", "referrerpolicy"]) link.setAttribute(name, sourceElement?.getAttribute(name) ?? "");
    if (downloadRequest !== null) link.download = downloadRequest;
    link.click();
  }
}
