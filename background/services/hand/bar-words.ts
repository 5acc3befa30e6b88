// What the bar in a recorded page says. It has room for few words, and shows a value where a routine has its parameter.
import browser from "webextension-polyfill";
import type { English } from "../../../locales/index.ts";
import type { RecorderState } from "../../../src/protocol/recording.ts";
import { fillIn } from "../../../src/routines/values.ts";
import type { Routine, RoutineStep } from "../../../src/schema/routine.ts";

const SHOWN_STEPS = 2;
const LONGEST_QUOTE = 40;

function say(key: keyof English, values: Record<string, string> = {}): string {
  return browser.i18n.getMessage(key).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

export function barWords(routine?: Routine): Pick<RecorderState, "title" | "lines"> {
  if (!routine) return { title: say("hand_recording"), lines: [say("hand_tooLong")] };
  const { steps, parameters } = routine;
  const examples = Object.fromEntries(parameters.map(({ name, example }) => [name, example ?? "•••"]));
  const quote = (template: string): string => {
    const text = fillIn(template.replace(/\{\{\w+\}\}/g, "•••"), examples).replace(/\s+/g, " ");
    return say("common_quoted", { text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text });
  };
  const lines = steps.map((step, index) => `${index + 1}. ${lineOf(step, quote)}`).slice(-SHOWN_STEPS);
  return { title: say("hand_recording"), lines: lines.length ? lines : [say("hand_begin")] };
}

function lineOf(step: RoutineStep, quote: (template: string) => string): string {
  const { name, label, hint } = ("target" in step && step.target) || {};
  const words = name || label || hint;
  const target = words ? quote(words) : say("step_unnamed");
  switch (step.do) {
    case "fill":
    case "choose":
    case "check":
      return say(`routine_do_${step.do}`, { target, value: quote(step.value) });
    case "click":
      return say("do_click", { target });
    case "hover":
      return say("do_move", { target });
    case "press":
      return say("do_press", { keys: step.keys.join("+") });
    case "open":
      return say("do_navigate", { url: quote(step.url.replace(/^https?:\/\//, "")) });
    case "go":
      return say(`do_${step.to}`);
    case "switch":
    case "close":
      return say(`do_${step.do}Tab`);
    case "read":
      return say("routine_do_read", { name: quote(step.name) });
    case "extract":
      return say("routine_do_extract", { words: quote(step.table.name || step.table.headers.join(", ")) });
    case "upload":
    case "download":
      return say(`hand_step_${step.do}`);
    default:
      return say("hand_step_other");
  }
}
