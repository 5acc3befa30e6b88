import type { VNode } from "preact";
import type { Routine } from "../../src/schema/routine.ts";
import type { Schedule } from "../../src/schema/schedule.ts";
import { Reach } from "../routines/outline.tsx";
import { describeCron } from "../schedules/words.ts";
import { formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import type { ImportOffer } from "./transfer.ts";

/** The routines, schedules, batches and ledger entries that a file would add, each with what it could do. */
export function Additions({ offer }: { offer: ImportOffer }): VNode {
  const { routines, schedules, batches, ledger, ownRoutines, knownOthers } = offer;
  return (
    <>
      {routines.length > 0 && <p>{t("routine_toAdd", { count: routines.length })}</p>}
      {routines.map((routine) => (
        <div class="field">
          <b dir="auto">{oneLine(routine.name, 200)}</b>
          <Reach routine={routine} />
        </div>
      ))}
      {schedules.length > 0 && (
        <div>
          <p>{t("import_schedules", { count: schedules.length })}</p>
          <p class="hint">{t("import_schedulesHint")}</p>
        </div>
      )}
      {schedules.map((schedule) => (
        <ScheduledJob schedule={schedule} routines={[...ownRoutines, ...routines]} />
      ))}
      {batches.length > 0 && (
        <div>
          <p>{t("import_batches", { count: batches.length })}</p>
          <p class="hint">{t("import_batchesHint")}</p>
        </div>
      )}
      {batches.map(({ batch: { routine, url, file } }) => (
        <div class="field">
          <b dir="auto">{`${oneLine(routine.name, 200)} · ${oneLine(file, 200)}`}</b>
          <Reach routine={{ ...routine, start: url ?? routine.start }} />
        </div>
      ))}
      {ledger.length > 0 && (
        <div>
          <p>{t("import_ledger", { count: formatNumber(ledger.length) })}</p>
          <p class="hint">{t("import_ledgerHint")}</p>
        </div>
      )}
      {knownOthers > 0 && <p class="hint">{t("import_knownOthers", { count: knownOthers })}</p>}
    </>
  );
}

/** A task and a routine's values are shown whole, since the list of schedules shows only their beginning. */
function ScheduledJob({ schedule: { job, cron }, routines }: { schedule: Schedule; routines: Routine[] }): VNode {
  const name =
    job.kind === "task" ? job.task : (routines.find(({ id }) => id === job.routineId)?.name ?? t("sheet_noRoutine"));
  const details = job.kind === "task" ? [job.url] : Object.entries(job.values).map((pair) => pair.join(": "));
  return (
    <div class="field">
      <b dir="auto">{oneLine(name, Infinity)}</b>
      <span class="hint">{oneLine([describeCron(cron), ...details].join(" · "), Infinity)}</span>
    </div>
  );
}
