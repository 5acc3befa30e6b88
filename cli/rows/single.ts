import { cellFor } from "../../src/batch/cells.ts";
import { resultsOf } from "../../src/batch/results.ts";
import { concealerFor } from "../../src/gate/secrets/in-rows.ts";
import { outcomeOf, recordsOf, resultTablesOf } from "../../src/routines/outcome.ts";
import { recordResultsOf, valuesReadBy } from "../../src/routines/passes.ts";
import { valuesFor } from "../../src/routines/values.ts";
import { fold } from "../../src/state/fold.ts";
import type { ReplayInvocation } from "../invocation.ts";
import type { Link } from "../link.ts";
import { writeOut } from "./output.ts";

/** `--out` without `--rows`: the results have the one row of this replay, or one for each record of its loops. */
export async function writeSingle(
  out: string,
  link: Link,
  runId: string,
  { routine, set = {} }: ReplayInvocation,
): Promise<void> {
  const log = await link.send("log", { runId, from: 0 }).catch(() => undefined);
  const state = log && fold(log.entries);
  const { sent, reason } = state ? outcomeOf(state) : ({ sent: "unknown", reason: "The browser closed." } as const);
  const sheets = await Promise.all(
    (state ? resultTablesOf(state) : []).map((index) => link.send("table", { runId, index })),
  );
  const extracted = [state?.replay ? valuesReadBy(state.replay) : {}, ...sheets.flatMap(recordsOf)];
  const given = valuesFor(routine, set);
  const names = routine.parameters.map(({ name }) => name);
  const values = routine.parameters.map((parameter) => cellFor(parameter, given[parameter.name] as string));
  // The log's routine also knows the parameters that turned out to fill a password field.
  const { cells } = concealerFor({ routine: state?.replay?.routine ?? routine, headers: names })({
    cells: values,
    values,
  });
  const status = state?.status === "completed" ? "done" : sent === "no" ? "failed" : "unknown";
  const records = state?.replay ? recordResultsOf(state.replay, reason) : [];
  const rows = records.map(({ values, ...record }) => ({ ...record, cells, extracted: [...extracted, values] }));
  // Where every record is done and the replay is not, its own row says what went wrong after them.
  const isTold = rows.length > 0 && (status === "done" || (sent === "no" && rows.some((row) => row.status !== "done")));
  await writeOut(out, resultsOf(names, isTold ? rows : [...rows, { cells, status, reason, extracted }]));
}
