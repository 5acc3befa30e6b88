// A batch has its own copy of its routine, and its rows hold their values in the order of that copy's parameters. An
// edit reaches it as a new copy in which each of those parameters keeps its place.

import { MessageError } from "../base/english.ts";
import { freeName } from "../base/free-name.ts";
import { msg } from "../base/message.ts";
import { isConcealed, withoutSecretExamples } from "../gate/secrets/in-routines.ts";
import { successorsIn } from "../routines/successors.ts";
import type { Batch } from "../schema/batch.ts";
import { type Parameter, parameterNamed, type Routine, type Values } from "../schema/routine.ts";

/** The edited routine with the batch's parameters first. Those that it no longer has stay, and no step uses them. */
export function mendedFor(batch: Batch, edited: Routine, renamed?: Values): Routine | undefined {
  const latest = batch.mended ?? batch.routine;
  const successors = successorsIn(latest, edited, renamed);
  const names = edited.parameters.map(({ name }) => name);
  const kept = latest.parameters.slice(0, batch.routine.parameters.length).map((earlier): Parameter => {
    const now = parameterNamed(edited, successors(earlier.name) ?? "");
    if (now) return now;
    const name = freeName(earlier.name, names);
    names.push(name);
    return { name, kind: "text", example: "", concealed: isConcealed(latest, earlier) };
  });
  const parameters = [...kept, ...edited.parameters.filter((each) => !kept.includes(each))];
  const mended = withoutSecretExamples({ ...edited, parameters });
  return JSON.stringify(mended) === JSON.stringify(batch.routine) ? undefined : mended;
}

/**
 * What changes in a batch as it goes over to its mended routine. The user approved the earlier steps, so it asks again.
 * Throws a sentence if the rows lack a value that the routine now needs.
 */
export function changesOnStart({ routine, mended, standing }: Batch): Partial<Batch> {
  if (!mended) return {};
  const added = mended.parameters[routine.parameters.length];
  if (added) throw new MessageError(msg("batchLacksColumn", { name: added.name }));
  const parameters = mended.parameters.map((parameter, at) =>
    isConcealed(routine, routine.parameters[at] as Parameter) ? { ...parameter, concealed: true } : parameter,
  );
  return {
    routine: withoutSecretExamples({ ...mended, parameters }),
    mended: undefined,
    standing: standing && { sites: standing.sites, steps: [] },
  };
}
