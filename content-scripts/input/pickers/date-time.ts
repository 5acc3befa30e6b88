// The picker of date, month, week, time and datetime-local fields.
import { setByPicker } from "../default-actions/change.ts";
import { dateOf, dayValue, pad, uses12Hours } from "../default-actions/date-parts.ts";
import { Calendar, type CalendarRules, today } from "./calendar.ts";
import { box, cell, grid } from "./panel.ts";
import { closePicker, openPicker } from "./picker.ts";

const dayIn = (value: string): string => value.split("T")[0] ?? "";
const timeIn = (value: string): string => /\d\d:.*/.exec(value)?.[0] ?? "";

/** Without `takesKeys`, a key closes the picker and goes to the field, as after a click on the field's text. */
export function openDateTime(field: HTMLInputElement, takesKeys: boolean): void {
  const { type } = field;
  const [hasDay, hasTime] = [type !== "time", type === "time" || type === "datetime-local"];
  const set = (value: string, done: boolean): Promise<void> => {
    if (done) closePicker();
    return setByPicker(field, value);
  };
  const setTime = (time: string, done: boolean): Promise<void> =>
    set(hasDay ? `${dayIn(field.value) || dayValue(type, calendar.cursor)}T${time}` : time, done);
  let moved = false;
  const rules: CalendarRules = {
    finest: type === "month" ? "months" : "days",
    isChosen: (date) => dayValue(type, date) === (moved ? dayValue(type, calendar.cursor) : dayIn(field.value)),
    allows: (date) => dayValue(type, date) >= dayIn(field.min) && dayValue(type, date) <= (dayIn(field.max) || "~"),
    pick: (date) => set(dayValue(type, date) + (hasTime ? `T${timeIn(field.value) || "00:00"}` : ""), !hasTime),
  };
  const start = dateOf(field.value) ?? (rules.allows(today()) ? undefined : dateOf(field.min || field.max)) ?? today();
  const calendar = new Calendar(start, rules, type === "week" ? 1 : firstWeekday());
  openPicker({
    control: field,
    view() {
      const footer = [cell("button", "Clear", () => set("", true))];
      if (hasDay) footer.push(cell("button", "Today", rules.allows(today()) && (() => rules.pick(today()))));
      if (hasTime) footer.push(cell("button", "Done", closePicker));
      const parts = [hasDay ? calendar.view() : [], hasTime ? clock(timeIn(field.value), setTime) : []].flat();
      return box("sheet", box("line", ...parts), box("line", ...footer));
    },
    wheel: (pixels) => calendar.turn(Math.sign(pixels)),
    async key({ key }) {
      if (takesKeys && hasDay && calendar.move(key)) {
        moved = true;
        return true;
      }
      closePicker();
      if (!takesKeys || key !== "Enter") return false;
      if (hasDay && rules.allows(calendar.cursor)) await rules.pick(calendar.cursor);
      return true;
    },
  });
}

/** Shows every hour and minute at once, so that the model never has to scroll. */
function clock(time: string, set: (time: string, done: boolean) => unknown): HTMLElement[] {
  const [hour, minute] = time.split(":");
  const hourName = (each: number): string =>
    uses12Hours() ? `${each % 12 || 12}\u00a0${each < 12 ? "AM" : "PM"}` : pad(each);
  const hours = Array.from({ length: 24 }, (_, each) =>
    cell(pad(each) === hour ? "chosen" : "", hourName(each), () => set(`${pad(each)}:${minute ?? "00"}`, false)),
  );
  const minutes = Array.from({ length: 60 }, (_, each) =>
    cell(pad(each) === minute ? "chosen" : "", pad(each), () => set(`${hour || "00"}:${pad(each)}`, !!hour)),
  );
  return [box("", box("heading", "Hour"), grid(4, hours)), box("", box("heading", "Minute"), grid(10, minutes))];
}

/** 0 is Sunday. */
function firstWeekday(): number {
  const locale = new Intl.Locale(navigator.language) as { getWeekInfo?(): { firstDay: number } };
  return (locale.getWeekInfo?.().firstDay ?? 7) % 7;
}
