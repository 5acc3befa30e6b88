import { cellFor } from "../../src/batch/cells.ts";
import { resultsOf } from "../../src/batch/results.ts";
import { concealerFor } from "../../src/gate/secrets/in-rows.ts";
import { outcomeOf, recordsOf } from "../../src/routines/outcome.ts";
import { valuesFor } from "../../src/routines/values.ts";
import { fold } from "../../src/state/fold.ts";
import type { Bridge } from "../launcher/bridge.ts";
import type { ReplayInvocation } from "../usage.ts";
import { writeOut } from "./output.ts";

/** `--out` without `--rows`: the results have the one row of this replay. */
export async function writeSingle(
  out: string,
  bridge: Bridge,
  runId: string,
  { routine, set = {} }: ReplayInvocation,
): Promise<void> {
  const log = await bridge.send("log", { runId, from: 0 }).catch(() => undefined);
  const state = log && fold(log.entries);
  const { sent, reason } = state ? outcomeOf(state) : ({ sent: "unknown", reason: "The browser closed." } as const);
  const sheets = await Promise.all(state?.tables.map((_, index) => bridge.send("table", { runId, index })) ?? []);
  const extracted = sheets.flatMap(recordsOf);
  const given = valuesFor(routine, set);
  const names = routine.parameters.map(({ name }) => name);
  const values = routine.parameters.map((parameter) => cellFor(parameter, given[parameter.name] as string));
  // The log's routine also knows the parameters that turned out to fill a password field.
  const { cells } = concealerFor({ routine: state?.replay?.routine ?? routine, headers: names })({
    cells: values,
    values,
  });
  const status = state?.status === "completed" ? "done" : sent === "no" ? "failed" : "unknown";
  await writeOut(out, resultsOf(names, [{ cells, status, reason, extracted }]));
}
