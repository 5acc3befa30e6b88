import { MessageError } from "../../base/english.ts";
import { msg } from "../../base/message.ts";
import type { Replay } from "../../schema/replay.ts";
import type { RoutineStep } from "../../schema/routine.ts";
import { mapTemplates } from "../edit.ts";
import { fillIn } from "../values.ts";

const PLACEHOLDER = /(?:\{|%7B){2}(\w+)(?:\}|%7D){2}/i;

/** Logs and exports hold a placeholder for each secret. None is put back in an address, which is shown and logged. */
export function requireAddresses(replay: Replay): void {
  const opened = replay.routine.steps.map((step) => boundStep(step, replay)).filter((step) => step.do === "open");
  for (const address of [replay.url ?? replay.routine.start ?? "", ...opened.map(({ url }) => url)]) {
    const [, name] = PLACEHOLDER.exec(address) ?? [];
    if (name) throw new MessageError(msg("replayLostSecret", { address, name }));
  }
}

/** The step with the replay's values in it, and its addresses moved to where the replay started. */
export function boundStep(step: RoutineStep, { routine, values, url }: Replay): RoutineStep {
  const bound = mapTemplates(step, (template) => fillIn(template, values));
  if (bound.do === "open" && url && routine.start) {
    const { origin, pathname, search, hash } = new URL(bound.url);
    if (origin === new URL(routine.start).origin) bound.url = new URL(url).origin + pathname + search + hash;
  }
  return bound;
}
