// The mouse and the keys on a closed drop-down and on a list box.
import { elementAt } from "../../dom/tree.ts";
import { isFirefox } from "../browser.ts";
import { isDropDown } from "../elements.ts";
import { fireInputAndChange, flagsOf } from "../events.ts";
import type { Stroke } from "../keyboard.ts";
import { isCharacter } from "../layout.ts";
import { openSelect } from "../pickers/select.ts";
import { choose, isOffered, isTypingAhead, optionFor, selectOnly } from "./options.ts";
import type { Grip, MousePress } from "./press.ts";

/** Where a list box's range starts, and where it last ended. */
const ranges = new WeakMap<HTMLSelectElement, { anchor: HTMLOptionElement; end: HTMLOptionElement }>();

function reach(select: HTMLSelectElement, end: HTMLOptionElement, extend: boolean): HTMLOptionElement[] {
  const anchor = (select.multiple && extend && (ranges.get(select)?.anchor ?? select.selectedOptions[0])) || end;
  ranges.set(select, { anchor, end });
  const between = ({ index }: HTMLOptionElement): boolean => (index - anchor.index) * (index - end.index) <= 0;
  return [...select.options].filter((option) => between(option) && isOffered(option));
}

export function pressListBox(select: HTMLSelectElement, target: Element, press: MousePress): Grip | undefined {
  const option = target.closest("option");
  if (!option || !isOffered(option)) return undefined;
  const { shiftKey, ctrlKey, metaKey } = flagsOf(press.modifiers);
  const before = [...select.selectedOptions];
  const toggles = select.multiple && (ctrlKey || metaKey);
  const selectTo = (end: HTMLOptionElement, extend: boolean): void => {
    const range = reach(select, end, extend);
    if (!toggles) selectOnly(select, range);
    else if (!before.includes(option)) selectOnly(select, [...before, ...range]);
    else
      selectOnly(
        select,
        before.filter((it) => !range.includes(it)),
      );
  };
  selectTo(option, shiftKey);
  return {
    exclusive: true,
    move(to) {
      const end = elementAt(to)?.closest("option");
      if (end && select.contains(end) && isOffered(end)) selectTo(end, true);
    },
    release: () => [...select.options].some((it) => it.selected !== before.includes(it)) && fireInputAndChange(select),
  };
}

/** Runs after `keydown`, and returns whether the list used the key. */
export async function keyOnSelect(select: HTMLSelectElement, stroke: Stroke): Promise<boolean> {
  const { key, altKey, command } = stroke;
  if (isDropDown(select) && (key === "F4" || (altKey && /^Arrow(Up|Down)/.test(key)))) openSelect(select);
  else if (select.multiple && command && key === "a") await choose(select, [...select.options].filter(isOffered));
  else if (isCharacter(key) || altKey || !/^(Arrow|Page|Home|End)/.test(key)) return false;
  else {
    const sideways = isDropDown(select) || isFirefox ? { ArrowLeft: "ArrowUp", ArrowRight: "ArrowDown" }[key] : key;
    await moveIn(select, { ...stroke, key: sideways ?? key }, stroke.shiftKey);
  }
  return true;
}

/** Runs after `keypress`, and finds an option by its first letters. */
export async function characterOnSelect(select: HTMLSelectElement, stroke: Stroke): Promise<void> {
  const opens = stroke.key === "Enter" ? !isFirefox : stroke.key === " " && !isTypingAhead(select);
  if (opens && isDropDown(select)) openSelect(select);
  else if (stroke.key !== "Enter") await moveIn(select, stroke, false);
}

async function moveIn(select: HTMLSelectElement, stroke: Stroke, extend: boolean): Promise<void> {
  const last = ranges.get(select)?.end;
  const option = optionFor(select, last?.selected ? last : select.selectedOptions[0], stroke);
  if (!option) return;
  if (!isDropDown(select)) option.scrollIntoView({ block: "nearest", behavior: "instant" });
  await choose(select, reach(select, option, extend));
}
