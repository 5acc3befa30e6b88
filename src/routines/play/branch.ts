// Conditions: deciding them, and knowing which steps they left out.

import { holdsKey } from "../../base/record-keys.ts";
import { hasWords, keyOf } from "../../base/text.ts";
import { type Block, blockMarkedBy } from "../../schema/blocks.ts";
import type { Condition, StepOf } from "../../schema/routine.ts";
import { type Jump, type ReplayContext, StepFailure } from "./context.ts";
import { isLogin, LONGEST_PATIENCE_MS, SIGN_IN } from "./seek.ts";

/** Something counts as absent once a page that has settled, and fetches nothing, has lacked it for this long. */
const ABSENCE_MS = 500;

export async function branch(context: ReplayContext, { when }: StepOf<"if">, index: number): Promise<Jump> {
  const isSo = "value" in when ? isEqual(when.value, when.is) : await isThere(context, when, index);
  const holds = isSo !== !!when.not;
  context.note({ type: "branched", step: index, holds });
  const { end, otherwise = end } = blockMarkedBy(context.steps, index) as Block;
  return { jump: (holds ? index : otherwise) + 1 };
}

const isEqual = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

async function isThere(
  context: ReplayContext,
  when: Exclude<Condition, { is: string }>,
  index: number,
): Promise<boolean> {
  await context.waitUntilSettled(true);
  let idleSince = 0;
  for await (const waited of context.polls()) {
    const { isShown, busy } = await look(context, when, index);
    if (busy) idleSince = waited;
    // A page that is still fetching may show the last search's "No results".
    if ((isShown && !busy) || waited > LONGEST_PATIENCE_MS) return isShown;
    if (waited - idleSince >= ABSENCE_MS) break;
  }
  // A page that did not load, or that asks to sign in, says nothing about what is there.
  const trouble = await context.run.computer.queries.trouble();
  if (trouble) throw new StepFailure(undefined, trouble);
  const { asksPassword } = await context.words();
  if (isLogin(context, index, asksPassword) && isLogin(context, index + 1, asksPassword) && !("target" in when))
    throw new StepFailure("login", SIGN_IN);
  return false;
}

async function look(
  context: ReplayContext,
  when: Exclude<Condition, { is: string }>,
  index: number,
): Promise<{ isShown: boolean; busy: boolean }> {
  if ("text" in when) {
    const { values, busy } = await context.shownValues();
    const own = (context.progress.routine.steps[index] as StepOf<"if">).when;
    // A value by itself is a record's key, and "Ann Lee" is not there where "Mary Ann Lee" is.
    const has = "text" in own && /^\{[^{}]+\}$/.test(own.text) ? holdsKey : hasWords;
    return { busy, isShown: values.some((each) => each.in === "text" && !each.hint && has(each.text, when.text)) };
  }
  const control = await context.find({ target: when.target, seeks: "control" });
  const { count, busy } = control.count ? control : await context.find({ target: when.target, seeks: "field" });
  return { busy, isShown: count > 0 };
}
