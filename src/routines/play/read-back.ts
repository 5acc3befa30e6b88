import { msg } from "../../base/message.ts";
import { hasWords, keyOf, leadOf } from "../../base/text.ts";
import { expandSecrets } from "../../gate/secrets/placeholders.ts";
import { secretsFor } from "../../gate/secrets/scope.ts";
import { isYes } from "../../lexicon/topics/yes-no.ts";
import type { Located } from "../../ports/computer.ts";
import { blockMarkedBy } from "../../schema/blocks.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { fits } from "../fits.ts";
import { boundStep } from "./bind.ts";
import { isSkipped, type ReplayContext, StepFailure } from "./context.ts";
import { type EntryStep, isEntry } from "./seek.ts";

/** A drawn control may show its new state a moment after the click. */
const LONGEST_LAG_MS = 1500;
const LONGEST_QUOTE = 200;

/** A field holds another value than it was given. Entering it again may help, as after a page's late start. */
export class Mismatch extends StepFailure {}

/** Whether the field holds the step's value. With `exactly`, only if nothing more needs to be entered. */
export function holds({ run }: ReplayContext, step: EntryStep, found: Located, exactly = false): boolean {
  // One name may stand for another secret on each host, and the field's host is not known here.
  const secrets = run.environment.secrets();
  const sites = secrets.filter(({ name }) => step.value.includes(name)).map(({ site }) => site);
  const values = sites.map((site) => expandSecrets(step.value, [...secretsFor(site, secrets), ...secrets]));
  const isHeld = (value: string): boolean => holdsValue(step, run.given.expand(value), found, exactly);
  if (!values.length) return isHeld(step.value);
  return exactly ? values.every(isHeld) : values.some(isHeld);
}

function holdsValue(step: EntryStep, value: string, found: Located, exactly: boolean): boolean {
  const { way, value: held, offers, around, concealed } = found;
  if (way === "toggle") return isYes(held) === isYes(value);
  if (way === "select" || way === "radios") {
    const sorted = (labels: string): string => labels.split("; ").sort().join();
    const resets = !exactly && step.do === "choose" && step.reformats;
    return offers.length > 0 && (resets || sorted(held) === sorted(offers.join("; ")));
  }
  if (concealed) return [...value.replace(/[\s/-]/g, "")].length === held.length;
  if (exactly) return way === "list" ? keyOf(held) === keyOf(value) : held === value;
  const reformats = "reformats" in step && step.reformats;
  if (way === "text" && step.do === "fill") return fits(value, held, reformats);
  return !!reformats || [held, around].some((shown) => hasWords(shown, leadOf(value))) || hasWords(value, held);
}

/** The fields that were given a value since the last click or key. */
export function entriesBefore(context: ReplayContext, index: number): number[] {
  const { steps } = context;
  const leavesForm = (at: number): boolean =>
    steps[at]?.do === "end"
      ? steps[blockMarkedBy(steps, at)?.start ?? -1]?.do === "each"
      : !isEntry(steps[at]) && !/^(hover|read|if|else)$/.test(steps[at]?.do ?? "");
  const from = steps.findLastIndex((_, at) => at < index && leavesForm(at) && !isSkipped(context, at));
  const isMade = (step: RoutineStep, at: number): boolean => isEntry(step) && !step.optional && !isSkipped(context, at);
  return steps.flatMap((step, at) => (at > from && at < index && isMade(step, at) ? at : []));
}

/** Throws a `Mismatch` for the first of these steps whose field is still there, and holds something else. */
export async function readBack(context: ReplayContext, indexes: number[]): Promise<void> {
  const faults = await Promise.all(indexes.map((index) => faultOf(context, index)));
  const fault = faults.find(Boolean);
  if (fault) throw fault;
}

/** Whether the form that was last filled in before this step still holds its values. Undefined if there is no such form. */
export async function valuesStand(context: ReplayContext, index: number): Promise<boolean | undefined> {
  const last = context.steps.findLastIndex(
    (step, at) => at <= index && isEntry(step) && !step.optional && !isSkipped(context, at),
  );
  const given = entriesBefore(context, last + 1).filter((at) => entryAt(context, at).value.trim());
  if (!given.length) return undefined;
  const verdicts = await Promise.all(
    given.map(async (key) => {
      const step = entryAt(context, key);
      const { found } = await context.find({ target: step.target, seeks: "field", value: step.value, key });
      if (found && holds(context, step, found) && (found.way !== "text" || found.value)) return "stands";
      // A page that refuses a form seldom gives its password back, and may write another value its own way.
      return found?.concealed || (found?.way === "text" && found.value) ? "altered" : "lost";
    }),
  );
  return verdicts.includes("stands") && !verdicts.includes("lost");
}

function entryAt({ progress, steps, bound }: ReplayContext, index: number): EntryStep {
  const repairedSteps = progress.repairedSteps[index]?.findLast(isEntry);
  return (repairedSteps ? boundStep(repairedSteps, bound) : steps[index]) as EntryStep;
}

async function faultOf(context: ReplayContext, index: number): Promise<Mismatch | undefined> {
  const step = entryAt(context, index);
  if (step.do === "choose" && !step.value.trim()) return undefined;
  for await (const waited of context.polls()) {
    const { found } = await context.find({ target: step.target, seeks: "field", value: step.value, key: index });
    if (!found || holds(context, step, found)) return undefined;
    if (step.do !== "fill" && waited < LONGEST_LAG_MS) continue;
    const held = found.concealed ? "another value" : JSON.stringify(found.value.slice(0, LONGEST_QUOTE));
    return new Mismatch("value", msg("fieldHoldsOther", { text: held }), index);
  }
}
