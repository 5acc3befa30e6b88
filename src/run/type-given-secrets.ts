import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { sitesOf } from "../gate/routine-sites.ts";
import { siteOf } from "../gate/sites.ts";
import type { Aim } from "../ports/computer.ts";
import type { InputAction } from "../schema/actions.ts";
import type { RunContext } from "./context.ts";

/**
 * Puts in the secrets that a replay was given, or returns the same action. The routine's own steps type them wherever
 * their fields are, as they do any value. A model may type them only on the sites that the routine names.
 */
export function withGivenSecrets({ state, given }: RunContext, action: InputAction, { documents }: Aim): InputAction {
  const { replay } = state;
  if (!replay || action.type !== "type") return action;
  const text = given.expand(action.text);
  if (text === action.text) return action;
  const sites = sitesOf({ ...replay.routine, start: replay.url ?? replay.routine.start ?? state.url });
  if (replay.driver !== "routine" && !sites.includes(siteOf(documents.at(-1)?.origin ?? "") ?? ""))
    throw new Refusal(msg("parameterElsewhere"));
  return { ...action, text };
}
