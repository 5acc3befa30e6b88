import type { Locator, RoutineStep } from "../../src/schema/routine.ts";
import { type Sentence, type SentencePiece, sentenceOf } from "../text/sentence.ts";
import { fill, type MessageKey, t } from "../text/t.ts";
import { flowSentence } from "./flow-words.ts";

const POINT = { x: 0, y: 0 };

export function stepSentence(step: RoutineStep): Sentence {
  const { column, within, also, result } = ("target" in step && step.target) || {};
  const clause = (key: MessageKey, words?: string | number): Sentence =>
    typeof words === "string" && words ? fill<SentencePiece>(key, { words: { quoted: words } }) : [];
  return [
    ...verbOf(step),
    ...clause("routine_under", column),
    ...clause("routine_within", within),
    ...clause("routine_also", also?.key),
    ...clause("routine_result", result),
    ...clause("routine_reply", step.prompt?.reply),
  ];
}

/** A step by its index, where the start page comes before the first. */
export function placeName(index: number): string {
  return index < 0 ? t("routine_startPlace") : t("routine_step", { number: index + 1 });
}

function nameOf({ role, name, label, hint }: Locator): string {
  return (role === "generic" && label) || name || label || hint || "";
}

function verbOf(step: RoutineStep): Sentence {
  const name = "target" in step && step.target ? nameOf(step.target) : "";
  const role = "target" in step ? step.target?.role : undefined;
  const [target, unnamed] = [
    { role: "", name },
    t(role === "cell" ? "routine_cell" : role === "link" ? "routine_link" : "step_unnamed"),
  ];
  const tool = (name: string, args: object = {}): Sentence => sentenceOf({ tool: { name, args } }, "do");
  switch (step.do) {
    case "fill":
    case "choose":
    case "check":
      return fill<SentencePiece>(`routine_do_${step.do}`, {
        target: name ? { quoted: name } : unnamed,
        value: { quoted: step.value },
      });
    case "click": {
      const { button = "left", count = 1, modifiers = [] } = step;
      return sentenceOf({ action: { type: "click", at: POINT, button, count, modifiers } }, "do", target, unnamed);
    }
    case "hover":
      return sentenceOf({ action: { type: "move", at: POINT, modifiers: [] } }, "do", target, unnamed);
    case "press":
      return sentenceOf({ action: { type: "keypress", keys: step.keys } }, "do", target);
    case "open":
      return tool(step.newTab ? "open_tab" : "navigate", { url: step.url });
    case "go":
      return tool(`go_${step.to}`);
    case "switch":
    case "close":
      return tool(`${step.do}_tab`);
    case "extract":
      return fill<SentencePiece>("routine_do_extract", {
        words: { quoted: step.table.name || step.table.headers.join(", ") },
      });
    case "improvise":
      return fill<SentencePiece>("routine_do_improvise", { words: { quoted: step.instruction } });
    default:
      return flowSentence(step, nameOf);
  }
}
