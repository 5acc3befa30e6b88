import { Repeat, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MessageError } from "../../src/base/english.ts";
import { sitesOf } from "../../src/gate/routine-sites.ts";
import { LARGEST_ROUTINE_BYTES, readRoutine, TOO_LARGE } from "../../src/routines/file.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { RecordOffer } from "../recording/record-offer.tsx";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Review } from "./review.tsx";
import { routineLink } from "./use-routines.ts";

export function RoutineList({ routines }: { routines: Routine[] }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const reading = useCommand();
  const [offered, setOffered] = useState<Routine>();

  function read(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // Choosing the same file again must count as a change.
    input.value = "";
    if (file) void reading.run(async () => setOffered(await routineIn(file)));
  }

  if (offered) {
    return (
      <>
        <PageHead title={t("routine_importTitle")} lead={t("routine_importLead")} />
        <Review
          routine={offered}
          routines={routines}
          submit={t("import_confirm")}
          onCancel={() => setOffered(undefined)}
        />
      </>
    );
  }
  return (
    <>
      <PageHead title={t("nav_routines")} lead={t("routine_lead")} />
      {routines.length ? (
        <ul class="rows runs">{routines.map(row)}</ul>
      ) : (
        <p class="empty">
          <Repeat size={26} />
          {t("routine_none")}
          <a class="button" href="#new">
            {t("nav_new")}
          </a>
        </p>
      )}
      <RecordOffer />
      <div class="form-actions">
        <input ref={picker} type="file" accept=".json" hidden onChange={(event) => read(event.currentTarget)} />
        <Button onClick={() => picker.current?.click()}>
          <Upload size={15} />
          {t("routine_import")}
        </Button>
      </div>
      <Problem text={reading.error} />
    </>
  );
}

function row(routine: Routine): VNode {
  const { id, name, steps, parameters } = routine;
  const counts = t("routine_counts", { steps: steps.length, parameters: parameters.length });
  return (
    <li key={id}>
      <a href={routineLink(id)}>
        <bdi>{oneLine(name, 200)}</bdi>
        <span class="hint">{[...sitesOf(routine).slice(0, 3).map(shownAddress), counts].join(" · ")}</span>
      </a>
    </li>
  );
}

async function routineIn(file: File): Promise<Routine> {
  if (file.size > LARGEST_ROUTINE_BYTES) throw new MessageError(TOO_LARGE);
  try {
    return readRoutine(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch (cause) {
    throw cause instanceof TypeError ? new Error(t("refusal_encoding"), { cause }) : cause;
  }
}
