import { isFirefox } from "../../dom/browser.ts";
import { choose, isOffered, isShown, optionFor } from "../default-actions/options.ts";
import { OptionList, type OptionRow } from "./list.ts";
import { closePicker, openPicker } from "./picker.ts";

export function openSelect(select: HTMLSelectElement): void {
  const entries = [...select.querySelectorAll<HTMLOptionElement | HTMLOptGroupElement>("option, optgroup")].filter(
    isShown,
  );
  const pick = async (entry: Element | undefined): Promise<void> => {
    closePicker();
    // The page may have drawn its options anew since the list opened.
    const same = (option: HTMLOptionElement): boolean =>
      entry instanceof HTMLOptionElement && option.value === entry.value && option.label === entry.label;
    const option = [...select.options].find((it) => it === entry) ?? [...select.options].find(same);
    if (option && isOffered(option) && !select.matches(":disabled")) await choose(select, [option]);
  };
  const rows = entries.map((entry): OptionRow => {
    if (entry instanceof HTMLOptGroupElement) return { text: entry.label, kind: "heading" };
    const kind = entry.closest("optgroup") ? "indented" : undefined;
    return { text: entry.label || entry.text, kind, choose: isOffered(entry) ? () => pick(entry) : undefined };
  });
  const start = entries.indexOf(select.selectedOptions[0] as HTMLOptionElement);
  const list = new OptionList(select, rows, start);
  const accept = (): Promise<void> => pick(list.current === start ? undefined : entries[list.current]);
  openPicker({
    control: select,
    view: () => list.view(),
    wheel: (pixels) => list.wheel(pixels),
    leave: accept,
    async key(stroke) {
      const { key, altKey } = stroke;
      const option = optionFor(select, entries[list.current], stroke);
      if (option) list.highlight(entries.indexOf(option));
      else if (["Enter", "Tab", "F4"].includes(key) || (altKey && key.startsWith("Arrow"))) await accept();
      return key !== "Tab" || !isFirefox;
    },
  });
}
