import type { Action, ActionOf, Target } from "../../src/schema/actions.ts";
import type { Step } from "../../src/schema/log.ts";
import { fill, type MessageKey, t } from "./t.ts";
import { oneLine, shownAddress } from "./untrusted.ts";

/** Our own words, and between them the words of a page or a model, which are shown apart. */
export type SentencePiece = string | { quoted: string };
export type Sentence = SentencePiece[];

/** "Click", or "Clicked". */
export type Tense = "do" | "did";

type Verb = MessageKey extends infer Key ? (Key extends `did_${infer Name}` ? Name : never) : never;
type Clause = [verb: Verb, values?: Record<string, SentencePiece>];

const TOOL_VERBS = new Map<string, Verb>([
  ["navigate", "navigate"],
  ["go_back", "back"],
  ["go_forward", "forward"],
  ["open_tab", "openTab"],
  ["list_tabs", "listTabs"],
  ["switch_tab", "switchTab"],
  ["close_tab", "closeTab"],
  ["accept_dialog", "acceptDialog"],
  ["ask_user", "askUser"],
  ["outline", "outline"],
  ["act", "act"],
  ["zoom", "zoom"],
  ["page_errors", "pageErrors"],
  ["read_page", "readPage"],
  ["find_in_page", "findInPage"],
  ["read_value", "readValue"],
  ["extract_table", "extractTable"],
  ["attach_files", "attachFiles"],
  ["give_up", "giveUp"],
  ["skip_step", "skipStep"],
  ["google_search", "search"],
  ["google_maps", "maps"],
  ["url_context", "readAddress"],
  ["code_execution", "runCode"],
  ["file_search", "searchFiles"],
]);

/** `nameless` is the word for a pointer's target when that target has no known name. */
export function sentenceOf(step: Step, tense: Tense, target?: Target, nameless = t("step_page")): Sentence {
  const name = target && oneLine(target.name, 1) ? { quoted: target.name } : undefined;
  const [verb, values] = "tool" in step ? toolClause(step.tool) : actionClause(step.action, name, nameless);
  const held = "action" in step && "modifiers" in step.action ? step.action.modifiers : [];
  return [...fill(`${tense}_${verb}`, values), ...(held.length ? [t("step_holding", { keys: chord(held) })] : [])];
}

/** Quotation marks in the text become plain ones, so that a page can't end the quotation and pose as Tabhand. */
export function quote(text: string, limit: number): string {
  return t("common_quoted", { text: oneLine(text, limit).replace(/[“”„‟"«»]/g, "'") });
}

export function sentenceText(sentence: Sentence): string {
  return sentence.map((piece) => (typeof piece === "string" ? piece : quote(piece.quoted, 80))).join("");
}

function actionClause(action: Action, name: SentencePiece | undefined, nameless: string): Clause {
  const target = name ?? nameless;
  switch (action.type) {
    case "click":
      return [action.hold ? "holdButton" : clickVerb(action), { target }];
    case "move":
      return ["move", { target }];
    case "drag":
      return [action.held ? (action.held === "kept" ? "dragTo" : "releaseButton") : "drag", { target }];
    case "scroll":
      return [scrollVerb(action)];
    case "keyup":
      return ["releaseKey", { keys: chord([action.key]) }];
    case "keypress":
      if (action.hold) return [name ? "holdIn" : "hold", { keys: chord(action.keys), target }];
      return [name ? "pressIn" : "press", { keys: chord(action.keys), target }];
    case "type":
      return [name ? "typeIn" : "type", { text: { quoted: action.text }, target }];
    case "wait":
      return ["wait"];
    case "screenshot":
      return ["look"];
  }
}

function toolClause({ name, args }: { name: string; args: unknown }): Clause {
  const verb = TOOL_VERBS.get(name);
  if (!verb) return ["tool", { name: { quoted: name }, args: { quoted: JSON.stringify(args) ?? "" } }];
  const { url, message, question, request, text: sought, files } = Object(args);
  const names = Array.isArray(files) ? files.join(", ") : undefined;
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return [
    verb,
    {
      url: { quoted: shownAddress(text(url)) },
      text: { quoted: text(message ?? question ?? request ?? sought ?? names) },
    },
  ];
}

function clickVerb({ button, count }: ActionOf<"click">): Verb {
  if (button === "back" || button === "forward") return button;
  if (button !== "left") return `${button}Click`;
  return count === 1 ? "click" : count === 2 ? "doubleClick" : "tripleClick";
}

function scrollVerb({ by }: ActionOf<"scroll">): Verb {
  if (Math.abs(by.x) > Math.abs(by.y)) return by.x < 0 ? "scrollLeft" : "scrollRight";
  return by.y < 0 ? "scrollUp" : "scrollDown";
}

function chord(keys: string[]): string {
  const label = (key: string): string => (key === " " ? t("step_space") : key.length === 1 ? key.toUpperCase() : key);
  return oneLine(keys.map(label).join("+"), 60);
}
