// Reads a document as lines: one for each paragraph, heading, row or item, with its controls in their places.
import type { OutlineLine, OutlinePart } from "../../src/protocol/outline.ts";
import { childrenOf } from "../controls/drawn.ts";
import { ANY_FIELD, CONTROL, FIELD } from "../controls/selectors.ts";
import { isOperable } from "../controls/visibility.ts";
import { textOf } from "../controls/walk.ts";
import { isFrameElement } from "../dom/frames.ts";
import { shared } from "../shared/modules.ts";
import { describeControl } from "./control.ts";

const MOST_ELEMENTS = 60_000;
const LONGEST_TEXT = 5000;
/** A clickable box with more text than this is read like the page around it, and not as one name. */
const LONGEST_NAME = 80;
/** A picture of this many square pixels may hold what the task is about. */
const LARGE_PICTURE = 300 * 200;

const UNREAD = "script, style, template, noscript, datalist, audio, option, optgroup";
const DECLARED = `:is(${CONTROL}, ${ANY_FIELD}, [role=treeitem], [role=slider], input[type=file]):not(label)`;
const SCRIPTED = "[onclick], [onmousedown], [ondblclick], [draggable=true]";
/** These may be declared as controls, and yet are boxes full of others. */
const CONTAINER = "[role=listbox], [role=row], [role=treeitem], [role=dialog], li, tr, nav, section, dialog";
const LAYER = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], :popover-open";
const FLOATING = "[role=menu], [role=listbox]";
const AROUND =
  "nav, aside, [role=navigation], [role=banner], [role=contentinfo], [role=complementary], :is(header, footer):not(main *, article *, section *)";
const ROW = "tr, [role=row]";
const CELL = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";
/** A row with one of these in it lays out the page, and is no record. */
const LAYOUT = "table, form, h1, h2, h3, textarea";
const CLOSED = ":is([role=combobox], [role=menu], [role=button], [aria-haspopup])[aria-expanded=false]";
const MARKED = `${LAYER}, ${FLOATING}, ${AROUND}, main, [role=main], [role=alert], [role=status], form, table, [role=grid], [role=table]`;

/** What holds for everything inside an element. */
interface Scope {
  zone: OutlineLine["zone"];
  nth?: number;
  /** Its blocks begin no lines of their own, as in a row. */
  isOneLine?: boolean;
  /** Its words are already a field's name. */
  isLabel?: boolean;
  /** The pointer shows a hand here, which the children only inherit. */
  showsHand?: boolean;
}

export class Outliner {
  readonly #lines: OutlineLine[] = [];
  #line?: OutlineLine;
  /** The marks that go before the next words, if any come. */
  #lead: string[] = [];
  #budget = MOST_ELEMENTS;
  readonly #view = { width: innerWidth, height: innerHeight, left: -scrollX, top: -scrollY };

  read(): { lines: OutlineLine[]; cut: boolean } {
    this.#visit(document.body ?? document.documentElement, { zone: "main" });
    return { lines: this.#lines, cut: this.#budget <= 0 };
  }

  #visit(element: Element, outer: Scope): void {
    if (this.#budget-- <= 0 || element.matches(UNREAD) || shared.isOurs(element)) return;
    const style = getComputedStyle(element);
    const { display, cursor, visibility } = style;
    const isControl = element.matches(DECLARED);
    const isDrawn = display === "contents" || (display !== "none" && element.checkVisibility());
    // A check box or a file field is often drawn by its label alone.
    if (!isDrawn && !(isControl && isOperable(element))) return;
    const box = element.getBoundingClientRect();
    if (isDrawn && style.position === "absolute" && this.#isTuckedAway(box) && !element.matches(FIELD)) return;

    const scope = { ...outer, showsHand: cursor === "pointer" };
    const breaks = element.localName === "br" || !/^(inline|contents|ruby|none|table-cell)/.test(display);
    const lead = this.#lead.length;
    if (breaks) this.#break(outer);
    this.#mark(element, style, scope, box);
    const isClickable =
      isControl || (scope.showsHand && !outer.showsHand && !scope.isLabel) || element.matches(SCRIPTED);
    if (visibility !== "visible") this.#visitChildren(element, style, scope, box);
    else if (isFrameElement(element)) this.#addFrame(element, scope, box);
    else if (isClickable && element !== document.body) this.#addControl(element, style, scope, box);
    else if (element.matches("img, svg, canvas, video, embed, object")) this.#addPicture(element, scope, box);
    else if (shared.isConcealed(element)) this.#add({ text: "[hidden]" }, scope, box);
    else this.#visitChildren(element, style, scope, box);
    if (breaks) this.#break(outer);
    // A landmark or a heading with nothing in it is left out.
    this.#lead.length = Math.min(this.#lead.length, lead);
  }

  #visitChildren(element: Element, style: CSSStyleDeclaration, scope: Scope, box: DOMRect): void {
    const isFolded = element.matches("details:not([open])") || style.contentVisibility === "hidden";
    const showsText = style.visibility === "visible" && !isFolded && !scope.isLabel;
    let [shape, nth] = ["", 0];
    for (const node of Array.from(childrenOf(element))) {
      if (node instanceof Text && showsText) this.#addText(node.substringData(0, LONGEST_TEXT), scope, box);
      if (!(node instanceof Element)) continue;
      const own = `${node.localName} ${node.childElementCount}`;
      [shape, nth] = [own, own === shape ? nth + 1 : 0];
      this.#visit(node, nth > (scope.nth ?? 0) ? { ...scope, nth } : scope);
    }
  }

  /** Notes what the element begins, such as a dialog, a heading, a row or a cell, in the scope and in the next line. */
  #mark(element: Element, style: CSSStyleDeclaration, scope: Scope, box: DOMRect): void {
    const { localName } = element;
    if (localName === "label") scope.isLabel ||= hasOperableField(element as HTMLLabelElement);
    else if (/^h[1-6]$/.test(localName)) this.#lead.push("#".repeat(Number(localName[1])));
    else if (element.matches(ROW)) scope.isOneLine ||= !element.querySelector(LAYOUT);
    else if (scope.isOneLine && element.matches(CELL)) this.#add({ mark: "|" }, scope, box);
    else if (element.matches(MARKED)) {
      const floats =
        element.matches(FLOATING) && !element.matches(CLOSED) && [element, element.parentElement].some(isFloating);
      if (floats || element.matches(LAYER)) Object.assign(scope, { zone: "layer", isOneLine: false, nth: 0 });
      else if (scope.zone === "main" && element.matches(AROUND)) scope.zone = "around";
      const role = element.getAttribute("role")?.match(/^[a-z]{1,20}/)?.[0] ?? localName.match(/^[a-z]{1,20}/)?.[0];
      if (!scope.isOneLine) this.#line = undefined;
      // A control says its role itself, and these roles say that there is none.
      if (element.matches(`${DECLARED}, [role=presentation], [role=none]`) && scope.zone !== "layer") return;
      this.#lead.push(`${element.matches(":popover-open") ? "popup" : role}:`);
    }
    // Things that stand side by side, such as the buttons of a toolbar, share a line.
    const isStrip = /flex$/.test(style.display) && style.flexDirection.startsWith("row") && box.height < 80;
    scope.isOneLine ||= isStrip;
  }

  #addControl(element: Element, style: CSSStyleDeclaration, scope: Scope, box: DOMRect): void {
    const isBox =
      !element.matches(FIELD) &&
      (!!element.querySelector(DECLARED) ||
        ((element.textContent ?? "").trim().length > LONGEST_NAME && !element.matches("button")) ||
        (element.matches(CONTAINER) && element.childElementCount > 1));
    const control = describeControl(element, box, this.#isInView(box), isBox);
    const words = isBox && !control.name && wordsOfClosedList(element);
    this.#add({ control: words ? { ...control, name: words } : control }, scope, box);
    if (isBox && !words) this.#visitChildren(element, style, scope, box);
  }

  #addFrame(element: Parameters<typeof shared.hopInto>[0], { zone }: Scope, box: DOMRect): void {
    this.#line = undefined;
    if (Math.min(box.width, box.height) < 5) return;
    this.#lines.push({ parts: [], zone, inView: this.#isInView(box), frame: shared.hopInto(element) });
  }

  #addPicture(element: Element, scope: Scope, box: DOMRect): void {
    const words = element.getAttribute("alt") || element.getAttribute("aria-label");
    const isLarge = box.width * box.height > LARGE_PICTURE;
    if (!words && !isLarge) return;
    this.#add({ mark: isLarge ? "picture that only a screenshot shows" : "image" }, scope, box);
    if (words) this.#add({ text: words }, scope, box);
  }

  #addText(data: string, scope: Scope, box: DOMRect): void {
    const last = this.#line?.parts.at(-1);
    if (last && "text" in last) last.text += data;
    else if (data.trim()) this.#add({ text: data }, scope, box);
  }

  #add(part: OutlinePart, { zone, nth }: Scope, box: DOMRect): void {
    if (!this.#line) {
      this.#line = { parts: [], zone, nth, inView: false };
      this.#lines.push(this.#line);
    }
    this.#line.inView ||= this.#isInView(box);
    this.#line.parts.push(...this.#lead.splice(0).map((mark) => ({ mark })), part);
  }

  #break({ isOneLine }: Scope): void {
    const last = this.#line?.parts.at(-1);
    if (!isOneLine) this.#line = undefined;
    else if (last && "text" in last) last.text += " ";
  }

  #isInView({ left, top, right, bottom }: DOMRect): boolean {
    return right > 0 && bottom > 0 && left < this.#view.width && top < this.#view.height;
  }

  /** Pages put words for screen readers, and links that wait for a hover, off the page or in a box of one pixel. */
  #isTuckedAway({ right, bottom, width, height }: DOMRect): boolean {
    return right < this.#view.left || bottom < this.#view.top || (width === 1 && height === 1);
  }
}

function isFloating(element: Element | null): boolean {
  return !!element && /^(absolute|fixed)$/.test(getComputedStyle(element).position);
}

function hasOperableField({ control }: HTMLLabelElement): boolean {
  return !!control && control.matches(FIELD) && isOperable(control);
}

/** A drawn list often holds its hidden options. While it is closed it shows only a few words, and can go by them. */
function wordsOfClosedList(element: Element): string | undefined {
  if (!element.matches(CLOSED) || [...element.querySelectorAll(DECLARED)].some(isOperable)) return undefined;
  const words = textOf(element, LONGEST_NAME + 1);
  return words.length <= LONGEST_NAME ? words : undefined;
}
