// The sentences for the steps that read, decide, repeat and move files.

import type { Place } from "../../src/schema/place.ts";
import type { Condition, Locator, StepOf } from "../../src/schema/routine.ts";
import type { Sentence, SentencePiece } from "../text/sentence.ts";
import { fill, t } from "../text/t.ts";

type FlowStep = StepOf<"read" | "if" | "else" | "each" | "end" | "stop" | "upload" | "download">;
type NameOf = (target: Locator) => string;

export function flowSentence(step: FlowStep, nameOf: NameOf): Sentence {
  switch (step.do) {
    case "read":
      return [
        ...fill<SentencePiece>("routine_do_read", { name: { quoted: step.name } }),
        " ",
        ...placeWords(step.from),
      ];
    case "if":
      return conditionWords(step.when, nameOf);
    case "each":
      return fill<SentencePiece>("routine_do_each", {
        name: { quoted: step.name },
        words: { quoted: step.list.name || step.list.headers.join(", ") },
      });
    case "else":
    case "end":
      return [t(`routine_do_${step.do}`)];
    case "stop":
      return fill<SentencePiece>(`routine_do_stop_${step.status}`, { words: { quoted: step.reason } });
    case "upload":
      return fill<SentencePiece>("routine_do_upload", { words: { quoted: step.file } });
    case "download":
      return fill<SentencePiece>("routine_do_download", { name: { quoted: step.name } });
  }
}

function placeWords({ in: kind, caption = "", record, column = "", before = "", after = "", hint }: Place): Sentence {
  if (kind === "address") return [t("routine_place_address")];
  if (kind === "caption") return fill<SentencePiece>("routine_place_caption", { words: { quoted: caption } });
  if (kind === "text")
    return fill<SentencePiece>("routine_place_text", { words: { quoted: hint ?? `${before}…${after}` } });
  const row = record ? fill<SentencePiece>("routine_within", { words: { quoted: record } }) : [];
  return [...fill<SentencePiece>("routine_place_cell", { words: { quoted: column } }), ...row];
}

function conditionWords(when: Condition, nameOf: NameOf): Sentence {
  const not = when.not ? "_not" : "";
  if (!("value" in when)) {
    const quoted = "text" in when ? when.text : nameOf(when.target);
    return fill<SentencePiece>(`routine_if_there${not}`, { words: { quoted } });
  }
  const value = { quoted: when.value };
  if (!when.is) return fill<SentencePiece>(`routine_if_empty${not}`, { value });
  return fill<SentencePiece>(`routine_if_is${not}`, { value, words: { quoted: when.is } });
}
