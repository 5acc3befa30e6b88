// Edits go through `execCommand`, so that the browser keeps the undo history, obeys `maxlength` and fires a trusted
// `input`. This file adds the events that the command leaves out or names wrongly.

import { commandsFireBeforeInput } from "../browser.ts";
import { isTextField } from "../elements.ts";
import { dispatch, type EventFields, fire, microtasks } from "../events.ts";
import { muting } from "../propagation.ts";
import { hasSelection, type Motion, moveCaret } from "./caret.ts";
import { beginEdit } from "./change.ts";
import { editContextOf, editInContext } from "./edit-context.ts";
import { trackingEdit } from "./field-selection.ts";
import { noteTyped } from "./min-length.ts";
import { selectionAround } from "./mouse-selection.ts";

/** The input types that a command of their own produces. */
const COMMANDS: Record<string, string> = {
  insertText: "insertText",
  insertParagraph: "insertParagraph",
  insertLineBreak: "insertLineBreak",
  deleteContentBackward: "delete",
  deleteContentForward: "forwardDelete",
  historyUndo: "undo",
  historyRedo: "redo",
  formatBold: "bold",
  formatItalic: "italic",
  formatUnderline: "underline",
};

export interface Edit {
  inputType: string;
  data?: string;
  dataTransfer?: DataTransfer;
  /** The command and its argument, for an input type that has none of its own. */
  command?: [name: string, value?: string];
  /** What a deletion takes where nothing is selected. */
  reach?: Motion;
}

export async function edit(editor: Element, change: Edit): Promise<void> {
  const { inputType, data, dataTransfer, reach } = change;
  const [command = "", value] = change.command ?? [COMMANDS[inputType], data];
  const fields: EventFields = { inputType, data, dataTransfer };
  const context = editContextOf(editor);
  if (isTextField(editor)) beginEdit(editor);
  if (change.command || !commandsFireBeforeInput) {
    const targetRanges = isTextField(editor) || context ? [] : rangesOf(editor, reach);
    if (!(await fire(editor, "beforeinput", { ...fields, targetRanges }))) return;
    if (context) return editInContext(context, change);
    if (inputType === "insertText" && !(await fireTextInput(editor, data ?? ""))) return;
  }
  if (reach && change.command && !hasSelection(editor)) {
    moveCaret(editor, reach, true);
    if (!hasSelection(editor)) return;
  }
  const execute = (): boolean => document.execCommand(command, false, value);
  const keeps = reach?.direction === "forward" ? "before" : "after";
  const run = (): unknown => (isTextField(editor) ? trackingEdit(editor, keeps, execute) : execute());
  if (!change.command) run();
  else if (muting(["input"], () => muting(["beforeinput", "textInput"], run))) await fire(editor, "input", fields);
  await microtasks();
  if (isTextField(editor)) noteTyped(editor);
}

/** Fires `textInput`, the legacy event of Chromium on which React builds `onBeforeInput`. */
function fireTextInput(editor: Element, text: string): Promise<boolean> {
  const event = document.createEvent("TextEvent");
  event.initTextEvent("textInput", true, true, window, text);
  return dispatch(editor, event);
}

/** Gives the ranges that the edit will replace. Rich editors read them to apply the edit to their own model. */
function rangesOf(editor: Element, reach?: Motion): StaticRange[] {
  const selection = selectionAround(editor);
  const { anchorNode, anchorOffset, isCollapsed } = selection;
  if (!anchorNode) return [];
  if (reach && isCollapsed) moveCaret(editor, reach, true);
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  if (reach && isCollapsed) selection.collapse(anchorNode, anchorOffset);
  return [new StaticRange({ startContainer, startOffset, endContainer, endOffset })];
}

export function deleteBy(editor: Element, reach: Motion): Promise<void> {
  const way = reach.direction === "forward" ? "Forward" : "Backward";
  if (reach.unit === "character" || hasSelection(editor))
    return edit(editor, { inputType: `deleteContent${way}`, reach });
  const inputType = `delete${reach.unit === "word" ? "Word" : "SoftLine"}${way}`;
  return edit(editor, { inputType, reach, command: ["delete"] });
}

export function insertTransfer(editor: Element, inputType: string, dataTransfer: DataTransfer): Promise<void> {
  const text = dataTransfer.getData("text/plain");
  if (isTextField(editor)) {
    const data = editor instanceof HTMLInputElement ? text.replace(/[\r\n]+$/, "").replace(/\r?\n/g, " ") : text;
    return edit(editor, { inputType, data, command: ["insertText", data] });
  }
  const html = (editor as HTMLElement).contentEditable === "plaintext-only" ? "" : dataTransfer.getData("text/html");
  return edit(editor, { inputType, dataTransfer, command: html ? ["insertHTML", inert(html)] : ["insertText", text] });
}

/** The markup may come from another site, and must not run in this one. */
function inert(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const rebuild = (node: Node): (Node | string)[] => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof HTMLElement) || node.matches("script, style, template")) return [];
    const children = [...node.childNodes].flatMap(rebuild);
    if (!KEPT_TAGS.test(node.localName)) return children;
    const copy = body.ownerDocument.createElement(node.localName);
    const href = node.getAttribute("href");
    if (href && /^(https?|mailto):/i.test(href)) copy.setAttribute("href", href);
    copy.append(...children);
    return [copy];
  };
  body.replaceChildren(...[...body.childNodes].flatMap(rebuild));
  return body.innerHTML;
}

const KEPT_TAGS =
  /^(a|b|i|u|s|em|strong|code|pre|sub|sup|br|p|div|h[1-6]|[uo]l|li|blockquote|table|t(head|body|r|d|h))$/;
