// Reading a value from the page, and guarding the steps that use it.

import { msg } from "../../base/message.ts";
import { holdsKey } from "../../base/record-keys.ts";
import { givenSecretsNamedIn } from "../../gate/secrets/given-secrets.ts";
import { secretsNamedIn } from "../../gate/secrets/placeholders.ts";
import { CARD_MARK } from "../../gate/secrets/redactor.ts";
import { siteOf } from "../../gate/sites.ts";
import { converted } from "../../places/convert.ts";
import { valuesAt } from "../../places/find.ts";
import { namesReadBy, type RoutineStep, type StepOf } from "../../schema/routine.ts";
import { namesUsedBy } from "../../state/names-used.ts";
import { commits } from "../../state/replay-progress.ts";
import { type ReplayContext, StepFailure } from "./context.ts";
import { cellOfRecord } from "./list.ts";
import { entriesBefore } from "./read-back.ts";
import { isLogin, LONGEST_PATIENCE_MS, SIGN_IN } from "./seek.ts";

/** How long a page that has settled, and fetches nothing, may still take to show the value. */
const IDLE_PATIENCE_MS = 3000;

export async function read(context: ReplayContext, step: StepOf<"read">, index: number): Promise<undefined> {
  const { name, optional } = step;
  // A total is often worked out only as its field loses the focus.
  if (entriesBefore(context, index).length) await context.run.computer.queries.leaveField();
  // A commit has waited for the page's answer already, and that is what an optional read after it is about.
  const early = optional && commits(context.steps[index - 1]) ? await look(context, step) : undefined;
  const { values, url } = early?.values.length === 1 ? early : await awaitValue(context, step);
  const [shown = ""] = values.length === 1 ? values : [];
  const value = shown && step.as ? converted(shown, step.as) : shown;
  if (value === undefined)
    throw new StepFailure("stopped", msg("valueUnclear", { text: JSON.stringify(shown.slice(0, 100)) }));
  if (values.length === 1 || optional) return context.note({ type: "read", name, value, site: siteOf(url) });
  if (isLogin(context, index, (await context.words()).asksPassword)) throw new StepFailure("login", SIGN_IN);
  throw new StepFailure("stopped", values.length ? msg("valuesAlike", { count: values.length }) : msg("valueAbsent"));
}

type Look = { values: string[]; url: string; busy: boolean };

async function awaitValue(context: ReplayContext, step: StepOf<"read">): Promise<Look> {
  await context.waitUntilSettled(true);
  for await (const waited of context.polls()) {
    const seen = await look(context, step);
    const patience = seen.busy ? LONGEST_PATIENCE_MS : step.optional ? 0 : IDLE_PATIENCE_MS;
    // While a page fetches, it may still show the last record's value, or none yet.
    const isSure = seen.values.length === 1 && (!seen.busy || (!!seen.values[0] && waited > IDLE_PATIENCE_MS));
    if (isSure || waited >= patience) return seen;
  }
  throw new Error("The polls never end.");
}

async function look(context: ReplayContext, { from, about }: StepOf<"read">): Promise<Look> {
  const page = await context.shownValues();
  // A search may lead straight to the page of a namesake.
  if (about && !page.values.some(({ text, field }) => !field && holdsKey(text, about.key, about.between)))
    return { ...page, values: [] };
  const values = valuesAt(from, page);
  return { ...page, values: values.length ? values : await cellOfRecord(context, from) };
}

/**
 * Fails where the step would enter a value that was never read, or one that stands for a secret. A page could otherwise
 * show the text `{{PASSWORD}}`, and have the password typed where others read it.
 */
export function requireReadValues({ progress, run, steps }: ReplayContext, index: number): void {
  const { routine, flow } = progress;
  const step = routine.steps[index] as RoutineStep;
  if (step.do === "if" || step.do === "stop") return;
  const used = namesUsedBy(step, namesReadBy(routine.steps));
  if (!used.length) return;
  const unread = used.find((name) => !Object.hasOwn(flow.read, name) && !Object.hasOwn(progress.values, name));
  if (unread !== undefined) throw new StepFailure("stopped", msg("valueUnread", { name: unread }));
  const secretsIn = (text: string): string[] => [
    ...secretsNamedIn(text, run.environment.secrets()),
    ...givenSecretsNamedIn(text),
  ];
  const textOf = (each?: RoutineStep): string => (each && "value" in each ? each.value : JSON.stringify(each));
  const own = secretsIn(`${textOf(step)} ${Object.values(progress.values).join(" ")}`);
  const values = used.map((name) => flow.read[name]?.value ?? "");
  const isHidden = values.some((value) => value.includes(CARD_MARK) || secretsIn(value).length);
  // Several values may each hold a piece of a placeholder.
  if (isHidden || secretsIn(textOf(steps[index])).some((name) => !own.includes(name)))
    throw new StepFailure("stopped", msg("valueSecret", { name: used.join(", ") }));
}
