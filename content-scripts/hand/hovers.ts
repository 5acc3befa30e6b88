// A person's pointer passes over many things. Only a hover that brought out the control which they then press is a step.
import { controlAround } from "../controls/kinds.ts";
import { nameOf } from "../controls/names.ts";
import { OPENER, PRESSABLE } from "../controls/selectors.ts";
import { isDrawn } from "../controls/visibility.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";

const MOST_SURVEYED = 3000;
const MOST_LEVELS = 6;
const MOST_PASSED = 20;
// Pages also hide a menu by putting it far outside the window.
const OFF_PAGE_PX = -999;

export class Hovers {
  /** The controls that were out of sight when the page had answered the latest input. */
  #hidden = new WeakSet<Element>();
  #surveyed = new WeakSet<Element>();
  /** The controls that the pointer has passed since that input, latest last. */
  #passed: Element[] = [];
  #pressed?: Element;

  /** Call this whenever the page has come to rest. */
  survey(): void {
    const controls = shared.knownRoots().flatMap((root) => [...root.querySelectorAll(PRESSABLE)]);
    for (const control of controls.slice(0, MOST_SURVEYED)) {
      if (!isShown(control)) this.#hidden.add(control);
      // It came into sight with the pointer elsewhere, so no hover is needed for it.
      else if (!this.#openerOf(control)) this.#hidden.delete(control);
      if (!this.#passed.some(opensMenu)) this.#surveyed.add(control);
    }
  }

  pass(hit: Element): void {
    const control = controlAround(hit);
    if (control !== this.#passed.at(-1) && this.#passed.push(control) > MOST_PASSED) this.#passed.shift();
  }

  /** The controls to point at, outermost first, so that this one shows. It also begins the wait for the next press. */
  leadingTo(control?: Element): Element[] {
    const openers: Element[] = [];
    for (let next = control && this.#openerOf(control); next && !openers.includes(next); next = this.#openerOf(next))
      openers.unshift(next);
    const pressed = this.#pressed;
    [this.#hidden, this.#passed, this.#pressed] = [new WeakSet(), [], control];
    return openers.slice(openers.indexOf(pressed as Element) + 1);
  }

  #openerOf(control: Element): Element | undefined {
    // A script may add the menu to the end of the page.
    if (!this.#surveyed.has(control) && control.closest("[role=menu]"))
      return this.#passed.findLast((each) => opensMenu(each) && !each.contains(control));
    if (!this.#hidden.has(control)) return undefined;
    const boxes = ancestry(control).slice(1, MOST_LEVELS + 1);
    for (const box of boxes.filter((each) => each.matches(":hover:not(body, html, main, form)"))) {
      const isOpener = (each: Element): boolean =>
        each !== control && !each.contains(control) && box.contains(each) && !isKin(each, control) && !!nameOf(each);
      const inBox = [...box.querySelectorAll(PRESSABLE), ...this.#passed].filter(isOpener).filter(isShown);
      const opener = inBox.find((each) => !this.#hidden.has(each) || each.parentElement === box);
      if (opener) return opener;
    }
    return undefined;
  }
}

function isShown(control: Element): boolean {
  if (!isDrawn(control)) return false;
  const { right, bottom } = control.getBoundingClientRect();
  return right + scrollX > OFF_PAGE_PX && bottom + scrollY > OFF_PAGE_PX;
}

const opensMenu = (control: Element): boolean => control.matches(OPENER) && control.matches("[aria-expanded=true]");

/** Two items of one menu, which neither brings out. */
const isKin = (a: Element, b: Element): boolean => a.parentElement === b.parentElement;
