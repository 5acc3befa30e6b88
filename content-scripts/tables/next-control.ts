import {
  ARROW,
  BACK_ARROW,
  DOUBLE_ARROW,
  ELLIPSIS,
  isGoLabel,
  isMoreLabel,
  isNextLabel,
  isPreviousLabel,
  wordsOf,
} from "../../src/lexicon/topics/pager.ts";
import { isRowCommand } from "../../src/lexicon/topics/table-words.ts";
import { hintsOf, labelsOf, nameOf, ownHintsOf, tooltipOf } from "../controls/names.ts";
import { textOf } from "../controls/walk.ts";
import { isNumber, type PageNumbers } from "./page-numbers.ts";

const RIGHTWARD = /(chevron|angle|arrow|caret)[-_ ]?(right|forward)|right[-_ ]?(arrow|chevron)/i;
const STAYS = /^(first|all|show all|view all|refresh|reload)\b/i;
const BACKWARD = /prev|first|back|left/i;

/** Chooses, among the controls around a table, the one that leads to its next page. */
export class NextFinder {
  readonly #labels: Map<Element, string[]>;

  constructor(
    private readonly controls: Element[],
    private readonly numbers: PageNumbers,
    private readonly isInPager: (element: Element) => boolean,
  ) {
    // A list item often carries the tooltip of the one button in it.
    this.#labels = new Map(
      controls.map((control) => [
        control,
        [...labelsOf(control), ...wrapperOf(control).map(tooltipOf)].filter(Boolean),
      ]),
    );
  }

  called(test: (label: string) => boolean): Element | undefined {
    return this.controls.find((control) => this.#labels.get(control)?.some(test));
  }

  find(name?: string): Element | undefined {
    // A number in the name, as in "Show 20 more", changes from page to page. In "Page 2" it is all that counts.
    const words = wordsOf(name ?? "");
    const named = this.called((label) => label === name || (!!words && wordsOf(label) === words));
    if (!name || /^\d+$/.test(name) || (named && this.servesOnePage(named))) return this.#usual();
    const isUsualName = isNextLabel(words) || ARROW.test(name);
    return isUsualName ? (this.#unlessBlockwise(named) ?? this.numbers.following) : named;
  }

  /** Beside numbers, a double arrow leads to the next page only at the end of their block. */
  servesOnePage(control: Element): boolean {
    const isDouble = !!this.#labels.get(control)?.some((label) => DOUBLE_ARROW.test(label));
    return isNumber(control) || control === this.numbers.onward || (isDouble && !!this.numbers.highest);
  }

  /** Whether the control plainly does not lead further. */
  isKnown(control: Element): boolean {
    const leadsBack = (label: string): boolean => isPreviousLabel(wordsOf(label)) || BACK_ARROW.test(label);
    const labels = this.#labels.get(control) ?? [];
    if (isNumber(control) || control.matches("[rel~=prev]") || labels.some(leadsBack)) return true;
    // Without a number beside it, an ellipsis leads back from a last block of one page.
    if (!this.controls.some(isNumber) && labels.some((label) => ELLIPSIS.test(label))) return true;
    return (
      BACKWARD.test(this.#hintsOf(control)) ||
      labels.some((label) => isRowCommand(label) || isGoLabel(label) || STAYS.test(label))
    );
  }

  #usual(): Element | undefined {
    const { following, onward } = this.numbers;
    const icons = this.controls.filter(
      (control) => !/[\p{L}\p{N}]/u.test(textOf(control, 20).replace(/^[a-z]+(_[a-z]+)+$/, "")),
    );
    const isRightward = (icon: Element): boolean =>
      (this.isInPager(icon) || this.numbers.after.includes(icon)) &&
      RIGHTWARD.test(`${this.#hintsOf(icon)} ${textOf(icon, 30)}`) &&
      !/double|last/i.test(this.#hintsOf(icon));
    const saysNext = (control: Element): boolean => /(?<![a-z])next|Next/.test(this.#hintsOf(control));
    const stepper =
      this.controls.find((control) => control.matches("[rel~=next]")) ??
      this.called((label) => isNextLabel(wordsOf(label))) ??
      icons.find((icon) => saysNext(icon) && !/\p{L}/u.test(nameOf(icon)) && icon !== onward) ??
      this.called((label) => ARROW.test(label));
    return (
      this.#unlessBlockwise(stepper) ??
      following ??
      this.controls.find((control) => this.isInPager(control) && saysNext(control)) ??
      icons.find(isRightward) ??
      onward ??
      this.controls.find((control) => this.isInPager(control) && wordsOf(nameOf(control)) === "more") ??
      this.called((label) => DOUBLE_ARROW.test(label)) ??
      this.called((label) => isMoreLabel(wordsOf(label)))
    );
  }

  /** In some pagers "Next" leads to the next block of numbers, which shows in its going elsewhere than the next number. */
  #unlessBlockwise(stepper?: Element): Element | undefined {
    const { following, after } = this.numbers;
    if (!stepper || !following || !after.includes(stepper)) return stepper;
    const goalOf = (control: Element): string => `${control.getAttribute("href")} ${control.getAttribute("onclick")}`;
    return /\d/.test(goalOf(following)) && goalOf(stepper) !== goalOf(following) ? following : stepper;
  }

  #hintsOf(control: Element): string {
    return [hintsOf(control), ...wrapperOf(control).map(ownHintsOf)].join(" ");
  }
}

function wrapperOf({ parentElement }: Element): Element[] {
  return parentElement?.matches("li, td, span") && parentElement.childElementCount === 1 ? [parentElement] : [];
}
