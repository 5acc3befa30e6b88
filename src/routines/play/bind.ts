// Puts a replay's values in its steps.

import { MessageError } from "../../base/english.ts";
import { msg } from "../../base/message.ts";
import type { BoundLocator } from "../../protocol/targets.ts";
import type { Replay } from "../../schema/replay.ts";
import type { Locator, Routine, RoutineStep, StepOf, Values } from "../../schema/routine.ts";
import { commits } from "../../state/replay-progress.ts";
import { fillAddress, mapAddress, withName } from "../addresses.ts";
import { mapTemplates } from "../edit.ts";
import { searchBefore } from "../searches.ts";
import { namesIn } from "../template.ts";
import { fillIn } from "../values.ts";

const PLACEHOLDER = /(?:\{|%7B){2}(\w+)(?:\}|%7D){2}/i;
const SHORTEST_DISTINCTIVE = 3;

/** `keyed`: the values in its address, which name a record. It is empty if one of them can name none. */
export type BoundOpen = StepOf<"open"> & { keyed?: string };

/** Logs and exports hold a placeholder for each secret. None is put back in an address, which is shown and logged. */
export function requireAddresses(replay: Replay): void {
  const opened = replay.routine.steps.map((step) => boundStep(step, replay)).filter((step) => step.do === "open");
  for (const address of [startOf(replay)?.url ?? "", ...opened.map(({ url }) => url)]) {
    const [, name] = PLACEHOLDER.exec(address) ?? [];
    if (name) throw new MessageError(msg("replayLostSecret", { address, name }));
  }
}

/** The step that loads the start page. Where that is a record's own, another start page only moves it to its site. */
export function startOf(replay: Replay): BoundOpen | undefined {
  const { routine, url = routine.start } = replay;
  const own = routine.start ? boundOpen({ do: "open", url: routine.start }, replay) : undefined;
  if (own?.keyed !== undefined) return own;
  return url ? { do: "open", url } : undefined;
}

/** The step with the replay's values in it, and its addresses moved to where the replay started. */
export function boundStep(step: RoutineStep, replay: Replay): RoutineStep {
  const { routine, values } = replay;
  if (step.do === "open") return boundOpen({ ...step, url: withSearchedKey(step, routine) }, replay);
  const bound = mapTemplates(step, (template) => fillIn(template, values));
  if ("target" in bound && bound.target && "target" in step && step.target)
    bound.target = withKey(bound.target, step.target, values);
  if (bound.do === "if" && "target" in bound.when && step.do === "if" && "target" in step.when)
    bound.when = { ...bound.when, target: withKey(bound.when.target, step.when.target, values) };
  return bound;
}

function withKey(bound: Locator, { name, within = "" }: Locator, values: Values): BoundLocator {
  const keys = namesIn(`${name} ${within}`).flatMap((each) =>
    Object.hasOwn(values, each) ? (values[each] as string) : [],
  );
  if (!keys.length) return bound;
  return { ...bound, keyed: keys.every((key) => key.trim()) ? keys.join(" ") : "" };
}

function boundOpen(step: StepOf<"open">, { routine, values, url: moved }: Replay): BoundOpen {
  let { url, keys } = fillAddress(step.url, values);
  if (moved && routine.start) {
    const { origin, pathname, search, hash } = new URL(url);
    if (origin === new URL(routine.start).origin) url = new URL(moved).origin + pathname + search + hash;
  }
  if (!keys.length) return { ...step, url };
  // With no key, or with dots for one, the address would be that of the list above the record.
  return { ...step, url, keyed: keys.some((key) => /^\s*\.{0,2}\s*$/.test(key)) ? "" : keys.join(" ") };
}

/** The first release saved an address as it was, with the key that the first run had just searched for. */
function withSearchedKey(step: StepOf<"open">, { steps, parameters }: Routine): string {
  const search = searchBefore(steps, steps.indexOf(step), (at) => commits(steps[at]));
  const { name = "", example = "" } = parameters.find((each) => search?.step.value === `{${each.name}}`) ?? {};
  return mapAddress(step.url, (part) => {
    const isDistinctive = example.length >= SHORTEST_DISTINCTIVE || (!!example && !part.inQuery);
    return isDistinctive ? withName(part, example, name) : undefined;
  });
}
