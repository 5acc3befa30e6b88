import type { Condition, Locator, Routine, RoutineStep } from "../schema/routine.ts";

/** Changes each text of the routine that may name a parameter. */
export function mapAllTemplates(routine: Routine, change: (template: string) => string): Routine {
  const steps = routine.steps.map((step) => mapTemplates(step, change));
  return { ...mapTexts(routine, ["start"], change), steps };
}

/** Changes each text of the step that may name a parameter. */
export function mapTemplates(step: RoutineStep, change: (template: string) => string): RoutineStep {
  const mapped = { ...step };
  if ("value" in mapped) mapped.value = change(mapped.value);
  if ("instruction" in mapped) mapped.instruction = change(mapped.instruction);
  if ("target" in mapped && mapped.target) mapped.target = mapLocator(mapped.target, change);
  if (mapped.prompt) mapped.prompt = mapTexts(mapped.prompt, ["message", "reply"], change);
  if (mapped.do === "open") mapped.url = change(mapped.url);
  if (mapped.do === "read") mapped.from = mapTexts(mapped.from, ["caption", "record", "before", "after"], change);
  if (mapped.do === "read" && mapped.about) mapped.about = mapTexts(mapped.about, ["key"], change);
  if (mapped.do === "if") mapped.when = mapCondition(mapped.when, change);
  if (mapped.do === "stop") mapped.reason = change(mapped.reason);
  if (mapped.do === "upload") mapped.file = change(mapped.file);
  if (mapped.do === "download" && mapped.saveAs) mapped.saveAs = change(mapped.saveAs);
  return mapped;
}

function mapLocator(target: Locator, change: (template: string) => string): Locator {
  const mapped = mapTexts(target, ["name", "within", "result"], change);
  if (mapped.also) mapped.also = mapTexts(mapped.also, ["key"], change);
  if (mapped.record) mapped.record = mapTexts(mapped.record, ["key"], change);
  return mapped;
}

function mapCondition(when: Condition, change: (template: string) => string): Condition {
  if ("target" in when) return { ...when, target: mapLocator(when.target, change) };
  return "text" in when ? mapTexts(when, ["text"], change) : mapTexts(when, ["value", "is"], change);
}

function mapTexts<Owner extends object>(
  owner: Owner,
  fields: (keyof Owner)[],
  change: (text: string) => string,
): Owner {
  const present = fields.filter((field) => typeof owner[field] === "string");
  return { ...owner, ...Object.fromEntries(present.map((field) => [field, change(owner[field] as string)])) };
}
