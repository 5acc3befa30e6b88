import { setByPicker } from "../default-actions/change.ts";
import { box, cell, grid } from "./panel.ts";
import { closePicker, openPicker } from "./picker.ts";

const HUES = ["ff0000", "ff8000", "ffff00", "00ff00", "00ffff", "0080ff", "0000ff", "8000ff", "ff00ff"];
const GREYS = ["00", "20", "40", "60", "80", "a0", "c0", "e0", "ff"].map((level) => level.repeat(3));

/** Mixes in white for a positive share, and black for a negative one. */
function shade(hex: string, share: number): string {
  return hex.replace(/../g, (pair) => {
    const level = Number.parseInt(pair, 16);
    const mixed = Math.round(level + share * (share > 0 ? 255 - level : level));
    return mixed.toString(16).padStart(2, "0");
  });
}

const SWATCHES = [...GREYS, ...[0.75, 0.4, 0, -0.25, -0.5].flatMap((share) => HUES.map((hue) => shade(hue, share)))];

export function openColor(field: HTMLInputElement): void {
  let typed = "";
  const pick = (hex: string): Promise<void> => {
    closePicker();
    return setByPicker(field, `#${hex}`);
  };
  const swatch = (hex: string): HTMLElement => {
    const element = cell("swatch", "", () => pick(hex));
    element.style.background = `#${hex}`;
    return element;
  };
  const accept = async (): Promise<void> => {
    if (typed.length === 6) await pick(typed);
    else if (typed.length === 3) await pick(typed.replace(/./g, "$&$&"));
    else closePicker();
  };
  openPicker({
    control: field,
    view: () =>
      box(
        "sheet",
        grid(HUES.length, SWATCHES.map(swatch)),
        box("heading", typed ? `#${typed}` : field.value),
        box("faint", "Or type a hex code and press Enter"),
      ),
    leave: accept,
    async key({ key, command }) {
      if (key === "Enter" || key === "Tab") await accept();
      else if (key === "Backspace") typed = typed.slice(0, -1);
      else if (key === "#" || command) typed = "";
      else if (/^[\da-f]$/i.test(key)) typed = (typed.length < 6 ? typed : "") + key.toLowerCase();
      return key !== "Tab";
    },
  });
}
