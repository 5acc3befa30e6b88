// Whether an element is shown. `isDrawn` is the plain answer, and each of the others says how it differs.

const UNREAD = "script, style, template, noscript, [role=tooltip]";

export function isDrawn(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

/** Whether it is drawn and not fully transparent, so that a screenshot shows it. */
export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** Whether it is drawn, or has `display: contents` within something that is, so that its children may be. */
export function showsContent(element: Element): boolean {
  if (isDrawn(element)) return true;
  if (getComputedStyle(element).display !== "contents") return false;
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot).host;
  return !parent || showsContent(parent);
}

/** Whether a person could use the control. A check box or a file field is often drawn by its label alone. */
export function isOperable(element: Element): boolean {
  if (element.matches("input:is([type=checkbox], [type=radio], [type=file])")) {
    if (element.matches("[aria-hidden=true]") && element.parentElement?.querySelector("[role]")) return false;
    return [element, ...((element as HTMLInputElement).labels ?? [])].some(isDrawn);
  }
  return isDrawn(element) && !element.matches("[aria-hidden=true][tabindex='-1']") && !element.closest("[inert]");
}

/** Whether its words count towards a name. */
export function isReadable(element: Element): boolean {
  if (element.matches(UNREAD)) return false;
  if (isDrawn(element)) return true;
  // An icon's title and a file field count although they are seldom drawn.
  return element.matches("svg *, input[type=file]") || getComputedStyle(element).display === "contents";
}
