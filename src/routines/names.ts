// The `{Names}` in a routine's steps: which value each means, and which mean none.

import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { loopAround } from "../schema/blocks.ts";
import { keyOf, namesReadBy, type Routine, type RoutineStep } from "../schema/routine.ts";
import { START } from "../state/replay-progress.ts";
import { mapAllTemplates, mapTemplates } from "./edit.ts";
import { namesIn, replaceNames } from "./template.ts";

export interface UnknownName {
  name: string;
  /** The index of the step that has it, or `START` for the start page. */
  step: number;
  /** It is in the words by which a control or a value is sought. Those may be a page's own braces, and are never sent. */
  isSought: boolean;
}

/** The routine with each name spelled as its parameter is. Throws a sentence if a step would send a name in braces. */
export function withKnownNames(given: Routine): Routine {
  const routine = withExactNames(given);
  const unknown = unknownNames(routine).find(({ isSought }) => !isSought);
  if (!unknown) return routine;
  const values = { number: unknown.step + 1, name: `{${unknown.name}}` };
  if (unknown.step === START) throw new MessageError(msg("nameUnknownAtStart", { name: values.name }));
  if (namesReadBy(routine.steps).includes(unknown.name)) throw new MessageError(msg("nameUnread", values));
  throw new MessageError(msg("nameUnknown", { ...values, text: `{{}${unknown.name}}` }));
}

/** Spells `{notes}` as `{Notes}`, so that all other code can compare names as they are. */
export function withExactNames(routine: Routine): Routine {
  const known = definedNames(routine);
  return mapAllTemplates(routine, (template) =>
    replaceNames(template, (name) => {
      const exact = known.includes(name) ? name : known.find((each) => keyOf(each) === keyOf(name));
      return exact && `{${exact}}`;
    }),
  );
}

/** The names of the parameters, and of the values that steps read. */
export function definedNames({ parameters, steps }: Routine): string[] {
  return [...parameters.map(({ name }) => name), ...namesReadBy(steps)];
}

/** The names that have a value by the time of the step at this index. A loop's own name has one only inside it. */
export function namesKnownAt({ parameters, steps }: Routine, index: number): string[] {
  const earlier = steps.filter(
    (step, at) => at < index && (step.do !== "each" || index <= (loopAround(steps, at)?.end ?? index)),
  );
  return [...new Set([...parameters.map(({ name }) => name), ...namesReadBy(earlier)])];
}

export function unknownNames(routine: Routine): UnknownName[] {
  const start: RoutineStep = { do: "open", url: routine.start ?? "" };
  return [start, ...routine.steps].flatMap((step, at) => {
    const named = [...new Set(namesUsedBy(step))].filter(looksLikeName);
    const known = named.length ? namesKnownAt(routine, at + START).map(keyOf) : [];
    const sent = namesUsedBy(withoutSought(step));
    return named
      .filter((name) => !known.includes(keyOf(name)))
      .map((name) => ({ name, step: at + START, isSought: !sent.includes(name) }));
  });
}

export function namesUsedBy(step: RoutineStep): string[] {
  const names: string[] = [];
  mapTemplates(step, (template) => {
    names.push(...namesIn(template));
    return template;
  });
  return names;
}

/** The step without the texts in which braces may be a page's own. A browser leaves them in a query, and never in a path. */
function withoutSought(step: RoutineStep): RoutineStep {
  if (step.do === "open") return { ...step, url: step.url.replace(/[?#].*/s, "") };
  if (step.do === "read") return { ...step, from: { in: "address" } };
  const prompt = step.prompt && { ...step.prompt, message: "" };
  return { ...step, prompt, target: undefined } as RoutineStep;
}

/** JSON, a style rule and a pattern's `{3}` have braces too, and nobody means a value by those. */
function looksLikeName(text: string): boolean {
  return /\p{L}/u.test(text) && !/[";=\n]|:\s*\S/.test(text.replace(/\([^()]*\)/g, ""));
}

/** The unknown names that an editor must settle. Braces that a target had before the edit are the page's own. */
export function namesAddedTo(original: Routine, edited: Routine): UnknownName[] {
  const own = unknownNames(original).flatMap(({ name, isSought }) => (isSought ? name : []));
  return unknownNames(edited).filter(({ name, isSought }) => !isSought || !own.includes(name));
}
