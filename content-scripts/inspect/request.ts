import type { Control } from "../../src/schema/inspection.ts";
import { sensitiveKindOf } from "../controls/sensitivity.ts";
import { hideCardNumbers } from "./fields.ts";

const URL_LIMIT = 8192;
const BUTTON = "button, [type=submit], [type=image], [type=button], [type=reset]";

export interface DeclaredRequest {
  method?: Control["method"];
  destination?: string;
}

/** The request that activating a control makes, as far as its markup tells. `form` is the form that it submits. */
export function requestOf(control: Element, form: HTMLFormElement | undefined): DeclaredRequest {
  const declared = declaredMethodOf(control);
  if (!form) return { method: declared, destination: resolve(control.closest("a, area")?.getAttribute("href")) };
  // Attributes, because a field named "action" or "method" hides the form's property.
  const action = control.getAttribute("formaction") ?? form.getAttribute("action");
  const method = (control.getAttribute("formmethod") ?? form.getAttribute("method"))?.toLowerCase();
  if (method === "dialog") return {};
  const override = form.querySelector("input[name=_method]")?.getAttribute("value");
  const fallback = method === "get" || /^[^#]/.test(action ?? "") ? "get" : "script";
  return {
    method: declared ?? writing(override) ?? writing(method) ?? declaredMethodOf(form) ?? fallback,
    destination: resolve(action || location.href, method === "post" ? undefined : queryOf(form, control)),
  };
}

/** The query that a GET form would send. `FormData` would fire an event at the page, and would hold the secrets. */
function queryOf(form: HTMLFormElement, submitter: Element): URLSearchParams {
  const query = new URLSearchParams();
  const fields: HTMLInputElement[] = Array.prototype.slice.call(form.elements);
  for (const field of fields) {
    const name = field.getAttribute("name");
    const isLeftOut = field.matches(
      ":disabled, fieldset, output, object, :is([type=checkbox], [type=radio]):not(:checked)",
    );
    if (!name || isLeftOut || (field.matches(BUTTON) && field !== submitter) || sensitiveKindOf(field)) continue;
    const values =
      field instanceof HTMLSelectElement ? Array.from(field.selectedOptions, ({ value }) => value) : [field.value];
    for (const value of values) query.append(name, hideCardNumbers(value ?? ""));
  }
  return query;
}

/** Scripts take a control's method from attributes like `data-method="delete"` and `…-post="/path"`. */
function declaredMethodOf(element: Element): Control["method"] {
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name) ?? "";
    const verb = name.endsWith("-method") ? value : value.startsWith("/") ? /-(\w+)$/.exec(name)?.[1] : undefined;
    const method = writing(verb);
    if (method) return method;
  }
}

function writing(verb: string | null | undefined): Control["method"] {
  if (/^delete$/i.test(verb ?? "")) return "delete";
  return /^(post|put|patch)$/i.test(verb ?? "") ? "post" : undefined;
}

function resolve(address: string | null | undefined, query?: URLSearchParams): string | undefined {
  if (!address || !URL.canParse(address, document.baseURI)) return;
  const url = new URL(address, document.baseURI);
  if (query) url.search = query.toString();
  return url.protocol === "javascript:" ? undefined : url.href.slice(0, URL_LIMIT);
}
