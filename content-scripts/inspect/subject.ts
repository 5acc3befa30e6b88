// What a control acts on, in the page's own words: its row, dialog or form, and the order that it would pay for.

import { withoutTimes } from "../../src/gate/ticking.ts";
import { countPrices, mentionsTotal, statesTotal } from "../../src/lexicon/currency.ts";
import type { Excerpt } from "../../src/schema/inspection.ts";
import { LONGEST_LINE, MOST_LINES } from "../../src/schema/shown.ts";
import { clip, isSmall } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { hideCardNumbers } from "./fields.ts";
import { formOf } from "./group.ts";
import { linesOf, type TextLine } from "./lines.ts";
import { rowOf, surroundingsOf } from "./place.ts";
import { revisionOf } from "./revision.ts";

const MAX_CLIMB = 5;
/** A box with more lines than this is a whole page or a list, and no one record or summary. */
const MOST_LINES_OF_BOX = 20;
const MOST_ELEMENTS = 3000;

/** `isDraft` says that the control sends typed text, beside which a conversation may go on. */
export function recordOf(control: Element, isDraft: boolean): Excerpt | undefined {
  const { dialog } = surroundingsOf(control);
  const form = formOf(control);
  const row = rowOf(control);
  const cells = row && !(dialog && row.contains(dialog)) ? linesOf(row) : [];
  if (cells.length) return excerptOf(control, "record", cells);
  const own = dialog && !(isDraft && form) ? dialog : form;
  // A link beside the button is a way out, such as "Back to the cart".
  const isWayOut = ({ block }: TextLine): boolean =>
    block.matches("a") && block.parentElement === control.parentElement;
  const lines = own ? linesOf(own).filter((line) => !isWayOut(line)) : [];
  if (lines.length || isDraft) return excerptOf(control, "record", lines);
  for (const box of ancestry(control).slice(1, MAX_CLIMB + 1)) {
    if (!isSmall(box)) return;
    const near = linesOf(box).filter(({ block }) => !control.contains(block));
    if (near.length) return near.length > MOST_LINES_OF_BOX ? undefined : excerptOf(control, "record", near);
  }
}

/** The nearest total with the items that it sums up, or else the nearest prices. */
export function amountsOf(control: Element): Excerpt | undefined {
  const { dialog } = surroundingsOf(control);
  let nearest: TextLine[] = [];
  for (const box of ancestry(control).slice(1)) {
    if (box === document.documentElement || box.getElementsByTagName("*").length > MOST_ELEMENTS) break;
    // Reading the raw text is far cheaper than working out what is drawn.
    const raw = box.textContent ?? "";
    if (mentionsTotal(raw) || (!nearest.length && countPrices(raw))) {
      const lines = linesOf(box);
      const total = lines.findLast(({ text }) => statesTotal(text));
      if (total) return excerptOf(control, "amounts", summaryAround(total, lines, box));
      if (!nearest.length) nearest = lines.filter(({ text }) => countPrices(text));
    }
    if (nearest.length && (box === dialog || box === rowOf(control))) break;
  }
  return excerptOf(control, "amounts", nearest);
}

/** Every line with a price, and all of the largest small box around the total, which names the items. */
function summaryAround(total: TextLine, lines: TextLine[], box: Element): TextLine[] {
  const around = ancestry(total.block);
  const summary = around
    .slice(0, Math.max(around.indexOf(box), 1))
    .findLast((each) => lines.filter(({ block }) => each.contains(block)).length <= MOST_LINES_OF_BOX);
  return lines.filter((line) => line === total || summary?.contains(line.block) || countPrices(line.text));
}

function excerptOf(control: Element, name: string, lines: TextLine[]): Excerpt | undefined {
  if (!lines.length) return;
  const texts = lines.map(({ text }) => text);
  // The end of a long order holds its total, so the middle is what is left out.
  const kept = texts.length > MOST_LINES ? [...texts.slice(0, MOST_LINES - 10), ...texts.slice(-10)] : texts;
  const shown = kept.map((text) => clip(hideCardNumbers(text), LONGEST_LINE));
  const unseen = texts.filter((text) => !shown.includes(text));
  return {
    lines: shown,
    omitted: texts.length - shown.length,
    revision: unseen.length ? revisionOf(control, name, unseen, withoutTimes) : undefined,
  };
}
