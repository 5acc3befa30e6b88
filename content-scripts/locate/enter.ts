import { fits } from "../../src/routines/fits.ts";
import { takesText } from "../controls/fields.ts";
import { nextTask } from "../dom/timing.ts";
import { focusedElement } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { offersOf } from "./find.ts";
import { valueIn } from "./values.ts";

const PICKED = /^(date|time|datetime-local|month|week|range|color)$/;
const NUMBER = /^-?\d+([.,]\d+)?$/;
// Once either limit is reached, the remaining text is inserted at once, as by pasting.
const MOST_KEYS = 300;
const LONGEST_TYPING_MS = 3000;

/** Replaces what the focused field holds. No key of it can reach another control, and none is Enter or Tab. */
export async function enter({ text }: { text: string }, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const field = focusedElement();
  if (field instanceof HTMLSelectElement) {
    const options = offersOf(field, text).map(({ element }) => element as HTMLOptionElement);
    if (options.length || field.multiple) await shared.choose(field, options);
  } else if (field instanceof HTMLInputElement && PICKED.test(field.type)) await shared.setByPicker(field, text);
  else if (field && takesText(field)) {
    await replace(field, text, signal);
    shared.closePicker();
  }
  await nextTask();
}

export async function leaveField(_: unknown, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const field = focusedElement();
  if (!field || !takesText(field)) return;
  await shared.blur();
  await nextTask();
}

async function replace(field: Element, text: string, signal: AbortSignal): Promise<void> {
  const selectAll = (): Promise<void> =>
    strike([navigator.platform.startsWith("Mac") ? "Meta" : "Control", "a"], signal);
  // An empty field gets no Backspace, on which a block editor would remove the paragraph.
  if (valueIn(field)) {
    await selectAll();
    await strike(["Backspace"], signal);
    await nextTask();
    // Some fields put a default back as soon as they are empty, so the text is typed over that.
    if (text && valueIn(field) && focusedElement() === field) await selectAll();
  }
  placeCaret(field);
  await write(field, text, signal);
  // A field that keeps its number in range also corrects the first digits, so it gets the number all at once.
  if (!NUMBER.test(text) || fits(text, valueIn(field), true) || focusedElement() !== field) return;
  await selectAll();
  await shared.edit(field, { inputType: "insertText", data: text });
}

/** In a page that has had no click yet, Firefox focuses an editor without giving it the caret. */
function placeCaret(field: Element): void {
  const selection = getSelection();
  const isEditor = field instanceof HTMLElement && field.isContentEditable && field.getRootNode() === document;
  if (!isEditor || focusedElement() !== field || field.contains(selection?.anchorNode ?? null)) return;
  selection?.collapse(document.createTreeWalker(field, NodeFilter.SHOW_TEXT).nextNode() ?? field, 0);
}

async function strike(keys: string[], signal: AbortSignal): Promise<void> {
  await shared.keysDown(keys, signal);
  await shared.keysUp(keys);
}

async function write(field: Element, text: string, signal: AbortSignal): Promise<void> {
  const deadline = performance.now() + LONGEST_TYPING_MS;
  const inputType = field instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph";
  let keys = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // In a single line, a break would submit the form. The value that is read back then shows the loss.
    if (index && field instanceof HTMLInputElement) return;
    if (index && focusedElement() === field) await shared.edit(field, { inputType });
    for (const { segment, index: at } of new Intl.Segmenter().segment(line)) {
      if (focusedElement() !== field) return;
      if (segment === "\t" || ++keys > MOST_KEYS || performance.now() > deadline) {
        await shared.edit(field, { inputType: "insertText", data: line.slice(at) });
        break;
      }
      await shared.type([segment], signal);
    }
  }
}
