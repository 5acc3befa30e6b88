// The answer to a page's prompt is a value like any that is typed.

import { wholeWords } from "../../base/text.ts";
import { holdsCardNumber } from "../../gate/secrets/in-routines.ts";
import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import type { Parameters } from "./parameters.ts";

type Prompt = NonNullable<RoutineStep["prompt"]>;

const ASKING = /^(please )?(enter|type|give|provide|choose|specify|what is|what's)( in)?( (a|an|the|your))? /i;

export function promptTemplate({ message, reply }: Prompt, parameters: Parameters): Prompt {
  const keys = parameters.known.filter(({ isKey, text }) => isKey && wholeWords(text).test(message));
  const template = keys
    .slice(-1)
    .reduce((text, key) => text.replace(wholeWords(key.text), () => `{${key.name}}`), message);
  // A page may ask for the record's name, to be sure that it is meant.
  const known = parameters.known.findLast(({ isKey, text }) => isKey && text === reply);
  if (known || reply.includes("{{")) return { message: template, reply: known ? `{${known.name}}` : reply };
  const [question = ""] = template.replace(ASKING, "").split(/[\n?:.(]|( (for|of|to))? ["“']?\{/);
  const name = question.charAt(0).toUpperCase() + question.slice(1);
  const example = sensitiveKindNamedBy(message) || holdsCardNumber(reply) ? undefined : reply;
  return { message: template, reply: `{${parameters.add({ name: name || "Answer", kind: "text", example })}}` };
}
