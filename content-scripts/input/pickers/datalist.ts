import { setByPicker } from "../default-actions/change.ts";
import { isTextField } from "../elements.ts";
import { OptionList } from "./list.ts";
import { closePicker, openPicker, pickingFor } from "./picker.ts";

/** Shows the suggestions that fit the field's text, or closes the list if there are none. */
export function suggest(field: Element): void {
  if (!(field instanceof HTMLInputElement) || !field.list || !isTextField(field) || field.readOnly) return;
  const typed = field.value.toLowerCase();
  const options = [...field.list.options].filter(
    ({ value, label, disabled }) =>
      !disabled && value && value !== field.value && `${value}\n${label}`.toLowerCase().includes(typed),
  );
  if (!options.length) {
    if (pickingFor() === field) closePicker();
    return;
  }
  const rows = options.map(({ value, label }) => ({
    text: label && label !== value ? `${value}  (${label})` : value,
    choose(): Promise<void> {
      closePicker();
      return setByPicker(field, value);
    },
  }));
  const list = new OptionList(field, rows, -1);
  openPicker({
    control: field,
    view: () => list.view(),
    wheel: (pixels) => list.wheel(pixels),
    async key({ key }) {
      if (key === "ArrowDown") list.highlight((list.current + 1) % rows.length);
      else if (key === "ArrowUp") list.highlight(list.current > 0 ? list.current - 1 : rows.length - 1);
      else {
        const chosen = key === "Enter" || key === "Tab" ? rows[list.current] : undefined;
        closePicker();
        await chosen?.choose();
        return !!chosen && key === "Enter";
      }
      return true;
    },
  });
}
