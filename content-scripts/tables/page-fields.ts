// A pager's fields: a drop-down list of pages, or a box that holds the page's number.
import { isGoLabel, mentionsPage } from "../../src/lexicon/topics/pager.ts";
import { labelsOf, ownHintsOf } from "../controls/names.ts";
import { textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";

const CLIMB = 3;

export interface PageField {
  field: Element;
  page: number;
  pages?: number;
  /** The label of the next page's option. */
  option?: string;
  /** The button that may have to be pressed after a choice. */
  button?: Element;
}

export function pageFieldAmong(root: Element, near: Element[], controls: Element[]): PageField | undefined {
  for (const field of near) {
    const found =
      field instanceof HTMLSelectElement
        ? fromList(field, wordsBeside(field, root))
        : field instanceof HTMLInputElement && fromBox(field, wordsBeside(field, root));
    if (!found) continue;
    const around = ancestry(field).slice(1, CLIMB);
    const isBeside = (control: Element): boolean =>
      around.some((box) => box.contains(control) && textOf(box, 100, "select").length < 60);
    return {
      field,
      ...found,
      button: controls.find((control) => isBeside(control) && labelsOf(control).some(isGoLabel)),
    };
  }
  return undefined;
}

/** Its options count from 1, or are ranges of rows that follow each other. A list of page sizes does neither. */
function fromList(list: HTMLSelectElement, beside: string): Omit<PageField, "field"> | undefined {
  const options = [...list.options].filter(({ label }) => /\d/.test(label));
  const numbers = options.map(({ label }) =>
    (label.replace(/(?<=\d)[,.](?=\d{3})/g, "").match(/\d+/g) ?? []).map(Number),
  );
  const [[first, firstEnd = 0] = [], [second] = []] = numbers;
  const areRanges = first === 1 && firstEnd > 1 && second === firstEnd + 1;
  const at = options.findIndex(({ selected }) => selected);
  if (list.multiple || at < 0 || !(areRanges || (first === 1 && second === 2))) return undefined;
  const words = `${labelsOf(list).join(" ")} ${beside} ${options[0]?.label}`;
  const isNamed = mentionsPage(words) || /pag(e|in)/i.test(`${ownHintsOf(list)} ${list.getAttribute("onchange")}`);
  // A list with other words, such as "Quantity", is no pager. "of 7" beside seven options is.
  const counts = new RegExp(`(^|\\D)${options.length}$`).test(beside);
  if (!isNamed && !counts && /\p{L}{3}/u.test(words)) return undefined;
  const pages = numbers.map(([number = 0], place) => (areRanges ? place + 1 : number));
  const page = pages[at] as number;
  return { page, pages: pages.at(-1), option: list.disabled ? undefined : options[pages.indexOf(page + 1)]?.label };
}

function fromBox(box: HTMLInputElement, beside: string): Omit<PageField, "field"> | undefined {
  if (!/^(text|number)$/.test(box.type) || !/^[1-9]\d*$/.test(box.value)) return undefined;
  const pages = Number(/(?:\/|(?<!\p{L})\p{L}{2,3})\s*(\d[\d,.]*)(?![\d+])/u.exec(beside)?.[1]?.replace(/\D/g, ""));
  const isNamed = mentionsPage(`${labelsOf(box).join(" ")} ${beside}`) || /pag(e|in)/i.test(ownHintsOf(box));
  return isNamed && pages >= Number(box.value) ? { page: Number(box.value), pages } : undefined;
}

function wordsBeside(field: Element, table: Element): string {
  const texts = ancestry(field)
    .slice(1, CLIMB)
    .filter((box) => !box.contains(table))
    .map((box) => textOf(box, 100, "select, a, button"));
  return texts.find((text) => text && text.length < 60) ?? "";
}
