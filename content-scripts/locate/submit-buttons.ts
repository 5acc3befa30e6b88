import { SUBMIT } from "../controls/selectors.ts";
import { formOf } from "../inspect/group.ts";

/** The attributes that decide what a button sends, or that a script may act on. */
const TELLING = /^(name|value|form.+|on.+|data-.+|hx-.+)$/;
const RECORD = "tr, li, article, [role=row], [role=listitem]";

/** Whether both submit the same form in the same way, as the buttons above and below a long form do. */
export function submitAlike(one: Element, other: Element): boolean {
  const form = formOf(one);
  if (!form || form !== formOf(other) || !one.matches(SUBMIT) || !other.matches(SUBMIT)) return false;
  // A script can tell by its row which of a list's buttons was pressed.
  const [row, otherRow] = [one.closest(RECORD), other.closest(RECORD)];
  const areListed = !!row && row !== otherRow && row.parentElement === otherRow?.parentElement;
  return !(areListed && isMostOfList(row, one)) && effectOf(one) === effectOf(other);
}

/** In a table that only lays a form out, most rows have no such button. */
function isMostOfList({ parentElement: list }: Element, button: Element): boolean {
  const rows = [...(list?.children ?? [])];
  const isLike = (each: Element): boolean =>
    each.textContent === button.textContent && effectOf(each) === effectOf(button);
  return rows.filter((row) => [...row.querySelectorAll(SUBMIT)].some(isLike)).length * 3 >= rows.length * 2;
}

function effectOf(button: Element): string {
  const telling = button.getAttributeNames().filter((name) => TELLING.test(name));
  return JSON.stringify(telling.sort().map((name) => [name, button.getAttribute(name)]));
}
