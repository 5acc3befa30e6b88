import { getRole } from "dom-accessibility-api";
import { wayOf } from "./fields.ts";
import { kindOf } from "./kinds.ts";

/** The element's ARIA role or, where it has none, the role that it plays for a person. */
export function roleOf(element: Element): string {
  const role = getRole(element)?.slice(0, 40);
  if (role && role !== "generic") return role;
  return wayOf(element) === "text" ? "textbox" : kindOf(element) === "button" ? "button" : "generic";
}

/** The role that a locator stores. There a radio button stands for its group, and every toggle is one of two roles. */
export function locatorRoleOf(element: Element): string {
  const way = wayOf(element);
  if (way === "radios") return "radiogroup";
  if (way === "toggle") return element.matches("[role=switch]") ? "switch" : "checkbox";
  return element.matches("canvas") ? "canvas" : roleOf(element);
}
