import { listen } from "../../dom/bridge.ts";
import { whileAttached } from "../../dom/session.ts";
import { isDateField } from "../default-actions/date-parts.ts";
import { isDropDown, isInput } from "../elements.ts";
import { followInward } from "../propagation.ts";
import { openColor } from "./color.ts";
import { suggest } from "./datalist.ts";
import { openDateTime } from "./date-time.ts";
import { openSelect } from "./select.ts";

whileAttached((signal) => listen("show-picker", (_, event) => followInward(event, showPicker), signal));

/** Opens the control's picker, if it has one. */
export function showPicker(control: Element): void {
  if (control.matches(":disabled")) return;
  if (isDropDown(control)) openSelect(control);
  else if (isInput(control, "color")) openColor(control);
  else if (!isDateField(control)) suggest(control);
  else if (!control.readOnly) openDateTime(control, true);
}
