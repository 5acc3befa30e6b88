import { withoutUndefined } from "../base/without-undefined.ts";
import type { RunConfig } from "../schema/log.ts";

type Options = Partial<RunConfig>;

/** Of the options that a client gives for a run, those that it may choose. None of them makes the run ask less. */
export function choosableIn(options: Options = {}): Options {
  const { provider, model, baseUrl, points, textOnly, hostedTools, schema, limits, maxTurns, refusesWrites } = options;
  const ask = options.ask === "every" ? options.ask : undefined;
  const ofModel = { provider, model, baseUrl, points, textOnly, hostedTools };
  return withoutUndefined({ ...ofModel, schema, limits, maxTurns, refusesWrites, ask });
}
