// Links and forms that lead to a new tab, which the popup blocker refuses to synthetic input.
// https://html.spec.whatwg.org/multipage/interaction.html#tracking-user-activation
import { msg } from "../../../src/base/message.ts";
import { listen, tell } from "../../dom/bridge.ts";
import { note, notify, whileAttached } from "../../dom/session.ts";
import { isFirefox } from "../browser.ts";
import { beforeDefault } from "../propagation.ts";

whileAttached((signal) => {
  const watch = (event: SubmitEvent): void => beforeDefault(event, event.composedPath(), () => submitElsewhere(event));
  window.addEventListener("submit", watch, { capture: true, signal });
  listen("download", (url) => typeof url === "string" && notify({ type: "download", url: url.slice(0, 2000) }), signal);
});

/** Follows the link where the browser would not, and says whether it did. */
export function followLink(link: Element, event: MouseEvent): boolean {
  const url = addressOf(link);
  if (!url || event.button > 1) return false;
  if (url.protocol === "javascript:") {
    // Chromium applies the extension's content security policy to a `javascript:` link, unless the page's world follows
    // it.
    if (!isFirefox && event.button === 0) tell("follow", url.href);
    return !isFirefox;
  }
  if (link.hasAttribute("download")) notify({ type: "download", url: url.href.slice(0, 2000) });
  if (!wantsNewTab(link, event)) return false;
  notify({ type: "open", url: url.href });
  return true;
}

/**
 * Handles a link whose click the page stopped before it reached us. By now Chromium has opened the tab, and Firefox has
 * blocked it.
 */
export function missedLink(link: Element, event: MouseEvent): void {
  if (isFirefox || event.button === 1) followLink(link, event);
}

function addressOf(link: Element): URL | null {
  if (!link.matches("a, area") || (link as HTMLElement).isContentEditable) return null;
  return URL.parse(link.getAttribute("href") ?? link.getAttribute("xlink:href") ?? "", link.baseURI);
}

function wantsNewTab(link: Element, { button, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  if (link.hasAttribute("download")) return false;
  return button === 1 || ctrlKey || metaKey || shiftKey || isNewTab(link.getAttribute("target"));
}

function isNewTab(target: string | null): boolean {
  const name = target || document.querySelector("base[target]")?.getAttribute("target");
  if (!name || /^_(self|parent|top)$/i.test(name) || name === window.name) return false;
  if (document.querySelector(`:is(iframe, frame)[name="${CSS.escape(name)}"]`)) return false;
  return /^_blank$/i.test(name) || !hasFrameNamed(window.top ?? window, name);
}

function hasFrameNamed(parent: Window, name: string): boolean {
  const children = Array.from({ length: parent.length }, (_, index) => parent[index] as Window);
  const isNamed = (child: Window): boolean =>
    attempt(() => child.name === name) || attempt(() => Reflect.get(parent, name) === child);
  return children.some((child) => isNamed(child) || hasFrameNamed(child, name));
}

/** Reading a property of another origin's window throws, except for the names of its frames. */
function attempt(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

function submitElsewhere(event: SubmitEvent): void {
  const { submitter } = event;
  const form = event.target as HTMLFormElement;
  // The attributes are read, because a field named "action" or "target" hides the form's property of that name.
  const setting = (name: string): string | null => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const method = setting("method")?.toLowerCase();
  const url = URL.parse(setting("action") || location.href, document.baseURI);
  if (!url || method === "dialog" || !isNewTab(setting("target"))) return;
  if (method === "post") {
    submitHere(submitter?.hasAttribute("formtarget") ? submitter : form);
    return;
  }
  const query = new URLSearchParams();
  new FormData(form, submitter).forEach((value, name) => {
    query.append(name, typeof value === "string" ? value : value.name);
  });
  url.search = query.toString();
  event.preventDefault();
  notify({ type: "open", url: url.href });
}

/** Submits the form in this tab, because an extension can't open a new tab with a POST. */
function submitHere(holder: Element): void {
  const attribute = holder instanceof HTMLFormElement ? "target" : "formtarget";
  const before = holder.getAttribute(attribute);
  holder.setAttribute(attribute, "_self");
  setTimeout(() => (before === null ? holder.removeAttribute(attribute) : holder.setAttribute(attribute, before)));
  note(msg("formTab"));
}
