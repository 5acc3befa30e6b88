// What a control is called. Accessible-name libraries walk whole subtrees and can't enter closed shadow roots.
import { flatParent } from "../dom/tree.ts";
import { clip, elementsIn, textOf } from "./walk.ts";

export const NAME_LIMIT = 100;
const HINTS_LIMIT = 400;
export const ENTRIES = "select, textarea, [contenteditable]";
const TOOLTIPS = ["title", "data-tooltip", "data-tip", "data-title", "data-original-title"];
const HINT_ATTRIBUTE = /^(id|class|name|icon|variant|data-(test.*|qa.*|cy|e2e|action|icon|command|variant))$/;

/** Every name that a control goes by, the best one first. */
export function labelsOf(element: Element): string[] {
  const content = contentOf(element);
  const labels = [explicitNameOf(element), content, tooltipOf(element), content ? "" : iconNameOf(element)];
  const distinct = [...new Set(labels.map((label) => clip(label, NAME_LIMIT)).filter(Boolean))];
  // A symbol is a poorer name than the tooltip that explains it.
  return distinct.sort((a, b) => Number(hasWords(b)) - Number(hasWords(a)));
}

export function nameOf(element: Element): string {
  return labelsOf(element)[0] ?? "";
}

/** The name that ARIA or a `label` element gives. */
export function explicitNameOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/, 4) ?? [];
  const textsOf = (sources: (Element | null)[]): string =>
    sources.flatMap((source) => (source ? textOf(source, NAME_LIMIT, ENTRIES) : [])).join(" ");
  return (
    textsOf(ids.map((id) => root.getElementById(id))).trim() ||
    element.getAttribute("aria-label")?.trim() ||
    textsOf([(element as HTMLInputElement).labels?.[0] ?? null])
  );
}

/** The words that a developer gave to the element itself. */
export function ownHintsOf(element: Element): string {
  const names = element.getAttributeNames().filter((name) => HINT_ATTRIBUTE.test(name));
  const words = names.map((name) => element.getAttribute(name) ?? "");
  if (element.localName.includes("-")) words.push(element.localName);
  if (element.matches("img, use, input[type=image]")) {
    const address = ["src", "href", "xlink:href"].map((name) => element.getAttribute(name)).find(Boolean);
    if (address && !address.startsWith("data:")) words.push(address.slice(-60).replace(/.*\//, ""));
  }
  return clip(words.join(" "), HINTS_LIMIT / 2);
}

/** The developer's words for a control, its icon, its handler and the custom element that wraps it. */
export function hintsOf(control: Element): string {
  const host = control.parentNode instanceof ShadowRoot ? flatParent(control) : null;
  const parts = [...elementsIn(control).slice(0, 6), control, ...(host ? [host] : [])];
  const value = control instanceof HTMLButtonElement ? control.value : "";
  const handler = /^\s*(?:return )?(\w+)\(/.exec(control.getAttribute("onclick") ?? "")?.[1] ?? "";
  return clip([value, handler, ...parts.map(ownHintsOf)].join(" "), HINTS_LIMIT);
}

function contentOf(element: Element): string {
  if (element instanceof HTMLInputElement) {
    return element.matches("[type=submit], [type=button], [type=reset]") ? element.value : element.alt;
  }
  if (element instanceof HTMLOptionElement) return element.label;
  const text = element.matches(ENTRIES) ? "" : textOf(element, NAME_LIMIT, ENTRIES);
  // Animated labels put each letter in an element of its own.
  return element.getAttribute("alt") ?? (/^(\S ){3,}\S$/.test(text) ? (element.textContent ?? "") : text);
}

export function tooltipOf(element: Element): string {
  return TOOLTIPS.map((name) => element.getAttribute(name)).find(Boolean) ?? "";
}

function iconNameOf(control: Element): string {
  const host = control.parentNode instanceof ShadowRoot ? flatParent(control) : null;
  for (const part of [...elementsIn(control).slice(0, 6), ...(host ? [host] : [])]) {
    const name = part.getAttribute("aria-label") || part.getAttribute("alt") || tooltipOf(part);
    if (name) return name;
  }
  const drawn = ["::before", "::after"].map((pseudo) => getComputedStyle(control, pseudo).content).join("");
  return /"([^"\p{Co}]+)"/u.exec(drawn)?.[1] ?? "";
}

function hasWords(label: string): boolean {
  return /\p{L}{2}/u.test(label);
}
