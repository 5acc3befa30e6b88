import { getRole } from "dom-accessibility-api";
import { kindOf } from "../inspect/controls.ts";
import { wayOf } from "./fields.ts";

export function roleOf(element: Element): string {
  const way = wayOf(element);
  if (way === "radios") return "radiogroup";
  if (way === "toggle") return element.matches("[role=switch]") ? "switch" : "checkbox";
  if (element.matches("canvas")) return "canvas";
  const role = getRole(element)?.slice(0, 40);
  if (role && role !== "generic") return role;
  return way === "text" ? "textbox" : kindOf(element) === "button" ? "button" : "generic";
}
