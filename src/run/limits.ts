import { joined, type Message, msg } from "../base/message.ts";
import type { LimitKind } from "../schema/pending.ts";
import type { Limits, Settings } from "../schema/settings.ts";
import { costOf } from "../state/cost.ts";
import type { RunState } from "../state/state.ts";
import type { RunContext } from "./context.ts";

const REPEATS_BEFORE_WARNING = 3;
const REPEATS_BEFORE_PAUSE = 5;

const WARNING =
  `You have given the same input ${REPEATS_BEFORE_WARNING} times, and the page has not changed. ` +
  "Try another way, or use ask_user or give_up. If you go on like this, the run will be paused.";

const REASONS: Record<LimitKind, Message> = {
  dollars: msg("costLimit"),
  steps: msg("stepLimit"),
  minutes: msg("timeLimit"),
  repetition: msg("repeating", { count: REPEATS_BEFORE_PAUSE }),
};

/** Pauses or fails the run where it may not take another turn, and says whether it did. */
export function holdAtLimit(run: RunContext): boolean {
  const { config, spent, allowedFrom, streak } = run.state;
  if (config.maxTurns && spent.turns - allowedFrom.turns >= config.maxTurns) {
    run.fail(msg("turnLimit", { count: config.maxTurns }));
    return true;
  }
  const settings = run.environment.settings();
  const caps = capsOf(run.state, settings);
  const limit = limitReached(run.state, caps, settings);
  const cap = limit && limit !== "repetition" ? (caps[limit] as number) : undefined;
  if (limit) run.waitOrFail({ kind: "limit", limit, cap }, joined(REASONS[limit], msg("resume")));
  else if (streak?.count === REPEATS_BEFORE_WARNING && !streak.warned) run.record({ type: "noticed", text: WARNING });
  return !!limit;
}

/** A cap on cost means nothing for a model with no price, so the settings' cap on steps stands in for it. */
function capsOf({ config, spent }: RunState, { limits, prices }: Settings): Limits {
  const { dollars = limits.dollars, steps = limits.steps, minutes = limits.minutes } = config.limits ?? {};
  const standsIn = dollars !== null && !config.maxTurns && costOf(spent.usage, prices) === undefined;
  return { dollars, steps: steps ?? (standsIn ? limits.steps : null), minutes };
}

function limitReached(state: RunState, caps: Limits, { prices }: Settings): LimitKind | undefined {
  const { spent, allowedFrom, streak } = state;
  const used = {
    dollars: (costOf(spent.usage, prices) ?? 0) - (costOf(allowedFrom.usage, prices) ?? 0),
    steps: spent.turns - allowedFrom.turns,
    minutes: (spent.ms - allowedFrom.ms) / 60_000,
  };
  if (streak && streak.count >= REPEATS_BEFORE_PAUSE) return "repetition";
  return (["dollars", "steps", "minutes"] as const).find((kind) => used[kind] >= (caps[kind] ?? Infinity));
}
