import type { Point } from "../../../src/schema/actions.ts";
import { isFirefox } from "../browser.ts";

const WIDTH = isFirefox ? 18 : 15;

/** Whether the point is on the small button that the browser draws at the end of a field. */
export function isOnEndButton(field: HTMLInputElement, { x }: Point, part: string): boolean {
  const style = getComputedStyle(field);
  const box = field.getBoundingClientRect();
  const inset = Number.parseFloat(style.paddingInlineEnd) + Number.parseFloat(style.borderInlineEndWidth);
  const fromEnd = (style.direction === "rtl" ? x - box.left : box.right - x) - inset;
  return fromEnd >= 0 && fromEnd <= WIDTH && (isFirefox || !isHidden(field, part));
}

/** Chromium gives no computed style for the button, so this looks for a rule that hides it. */
function isHidden(field: Element, part: string): boolean {
  const hiding = new RegExp(`-webkit-${part}[^}]*(appearance|display): none`);
  const { styleSheets, adoptedStyleSheets } = field.getRootNode() as Document;
  return [...styleSheets, ...adoptedStyleSheets].some((sheet) => {
    try {
      return [...sheet.cssRules].some((rule) => hiding.test(rule.cssText));
    } catch {
      // An unreadable sheet of another origin may hide the button. Assuming so is safer than changing a value by
      // mistake.
      return true;
    }
  });
}
