import type { Point } from "../../../src/schema/actions.ts";
import { isFirefox } from "../browser.ts";
import { fire } from "../events.ts";
import { replaceText } from "./change.ts";
import { isOnEndButton } from "./end-button.ts";

export function isOnClearButton(field: HTMLInputElement, at: Point): boolean {
  return !isFirefox && !!field.value && isOnEndButton(field, at, "search-cancel-button");
}

/** Says whether there was anything to clear. */
export async function clearSearch(field: HTMLInputElement): Promise<boolean> {
  if (!field.value || field.readOnly) return false;
  await replaceText(field, "");
  if (!isFirefox) await fire(field, "search");
  return true;
}
