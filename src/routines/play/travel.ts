// The steps that the run's own tools do.

import { joined, msg } from "../../base/message.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { RoutineStep, StepOf } from "../../schema/routine.ts";
import { START } from "../../state/replay-progress.ts";
import { shortfallOf } from "../../tables/report.ts";
import { type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";
import { recordFailure } from "./record.ts";
import { confirmWritesBefore } from "./writes.ts";

type Travel = StepOf<"open" | "go" | "switch" | "close" | "extract">;

export const isTravel = (step: RoutineStep): step is Travel => /^(open|go|switch|close|extract)$/.test(step.do);

export async function travel(context: ReplayContext, step: Travel, cursor: Cursor): Promise<PlannedAction | undefined> {
  const { queries } = context.run.computer;
  if (!cursor.phase) {
    if ("keyed" in step && step.keyed === "") throw recordFailure("");
    await confirmWritesBefore(context, cursor.step);
    // Going to a fragment of the page that is open loads nothing, and would leave the last replay's form as it was.
    const mayStay = cursor.step === START && step.do === "open" && step.url.includes("#");
    const before = mayStay ? { at: Date.now(), document: await queries.document(), lines: [] } : undefined;
    return { phase: "pressed", does: callFor(step), before };
  }
  if (step.do === "extract" && !step.partial) requireWhole(context, cursor.step);
  await context.waitUntilSettled(true);
  const hasStayed = cursor.before?.document && cursor.before.document === (await queries.document());
  if (hasStayed || (cursor.step === START && (await context.run.computer.downloads.needsReload()))) {
    await queries.reload();
    await context.waitUntilSettled(true);
  }
  const trouble = await queries.trouble();
  if (trouble) throw new StepFailure(undefined, trouble);
}

/** A table is judged once nothing more is to be appended to it. */
function requireWhole({ run, steps }: ReplayContext, index: number): void {
  const next = steps.slice(index + 1).find((step) => step.do === "extract");
  const table = run.state.tables.at(-1);
  const shortfall = table && !next?.append && shortfallOf(table);
  if (shortfall) throw new StepFailure("target", joined(msg("replayPartialTable", { rows: table.rows }), shortfall));
}

function callFor(step: Travel): PlannedAction["does"] {
  if (step.do === "open") return { name: step.newTab ? "open_tab" : "navigate", args: { url: step.url } };
  if (step.do === "extract") return { name: "extract_table", args: { recipe: step.table, append: !!step.append } };
  if (step.do === "go") return { name: `go_${step.to}`, args: {} };
  return { name: `${step.do}_tab`, args: { tab: step.tab } };
}
