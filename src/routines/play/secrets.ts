// What a step does about the secrets that it enters.

import { msg } from "../../base/message.ts";
import { givenSecretsNamedIn } from "../../gate/secrets/given-secrets.ts";
import { fills, withConcealed, withoutSecretExamples } from "../../gate/secrets/in-routines.ts";
import { secretsNamedIn } from "../../gate/secrets/placeholders.ts";
import { type ReplayContext, StepFailure } from "./context.ts";

/** Fails if a secret is missing, as its placeholder would be typed. A parameter's value can't name a stored secret. */
export function requireSecrets({ progress, run, steps }: ReplayContext, index: number): void {
  const step = progress.routine.steps[index];
  const named = step && "value" in step ? step.value.match(/\{\{\s*\w+\s*\}\}/g) : null;
  const missing = named?.find((name) => !secretsNamedIn(name, run.environment.secrets()).length);
  if (missing) throw new StepFailure("value", msg("routineSecretMissing", { name: missing }));

  const lost = givenSecretsNamedIn(JSON.stringify(steps[index])).filter((name) => !(name in run.given.values));
  const [name] =
    Object.entries(progress.values).find(([, value]) => lost.some((each) => value === `{{${each}}}`)) ?? [];
  if (name === undefined) return;
  throw new StepFailure(undefined, msg("parameterForgotten", { name }));
}

/** The step's field has turned out to hold a password or the like, so its values become secrets before they are typed. */
export async function concealValuesOf(context: ReplayContext, index: number): Promise<void> {
  const { progress, run } = context;
  const exposed = progress.routine.parameters.filter((parameter) => {
    const value = progress.values[parameter.name];
    return fills(progress.routine.steps[index], parameter) && value && !givenSecretsNamedIn(value).length;
  });
  if (!exposed.length) return;
  for (const { name } of exposed) {
    const placeholder = await run.given.add(progress.routine, name, progress.values[name] as string);
    progress.values = { ...progress.values, [name]: placeholder };
    progress.routine = withoutSecretExamples(withConcealed(progress.routine, name));
  }
  await run.journal.amendReplay({ routine: progress.routine, values: progress.values });
  context.bind();
}
