import { ArrowLeft, FileSpreadsheet } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type EarlierSource, earlierHeaders, earlierMappings } from "../../src/batch/remembered.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { type FoundTables, readTables, rivalsAmong } from "../../src/sheets/read.ts";
import { ask } from "../link.ts";
import { routineLink } from "../routines/use-routines.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/form.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Mapping } from "./mapping.tsx";

interface Chosen {
  id: string;
  name: string;
  tables: FoundTables;
  mappings: EarlierSource[][];
}

/** From a routine and a file to a batch that is ready to start. */
export function SheetPage({ id }: { id: string }): VNode | null {
  const { value: routines, error } = useWatched(() => ask("routines", {}));
  const routine = routines?.find((each) => each.id === id);
  if (!routine) return <Problem text={error ?? (routines && t("sheet_noRoutine"))} />;
  return (
    <>
      <div class="batch-head">
        <a class="button quiet" href={routineLink(id)}>
          <ArrowLeft size={15} />
          <bdi>{oneLine(routine.name, 60)}</bdi>
        </a>
      </div>
      <PageHead title={t("sheet_title")} lead={t("sheet_lead")} />
      {routine.parameters.length ? <Chooser routine={routine} /> : <p class="empty">{t("sheet_noParameters")}</p>}
    </>
  );
}

function Chooser({ routine }: { routine: Routine }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const reading = useCommand();
  const [chosen, setChosen] = useState<Chosen>();
  const [sheet, setSheet] = useState(0);
  const [over, setOver] = useState(false);
  const names = routine.parameters.map(({ name }) => name);

  function read(file?: File): void {
    if (!file) return;
    void reading.run(async () => {
      setChosen(undefined);
      setSheet(0);
      const mappings = await earlierMappings(ask, routine);
      const tables = await readTables(file, [...names, ...earlierHeaders(mappings)]);
      setChosen({ id: crypto.randomUUID(), name: file.name, tables, mappings });
    });
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") read(event.dataTransfer?.files[0]);
  }

  function pick(input: HTMLInputElement): void {
    read(input.files?.[0]);
    // Choosing the same file again, once it is corrected, must count as a change.
    input.value = "";
  }

  const table = chosen?.tables[sheet];
  return (
    <>
      <section
        class={`drop ${chosen ? "filled" : ""} ${over ? "over" : ""}`}
        aria-label={t("sheet_file")}
        onDragOver={hover}
        onDragLeave={hover}
        onDrop={hover}
      >
        <FileSpreadsheet size={chosen ? 20 : 28} />
        <p>
          <strong>
            {reading.busy ? t("common_loading") : chosen ? <bdi>{oneLine(chosen.name, 100)}</bdi> : t("sheet_drop")}
          </strong>
          {!chosen && <span class="hint">{t("sheet_columns", { names: oneLine(names.join(", "), 400) })}</span>}
        </p>
        <input
          ref={picker}
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
          hidden
          onChange={(event) => pick(event.currentTarget)}
        />
        <Button look={chosen && "small"} onClick={() => picker.current?.click()}>
          {t(chosen ? "sheet_chooseOther" : "sheet_choose")}
        </Button>
      </section>
      <Problem text={reading.error} />
      {chosen && chosen.tables.length > 1 && (
        <Select
          name="sheet"
          label={t("sheet_sheet")}
          hint={rivalsAmong(chosen.tables).length > 1 && t("sheet_severalSheets")}
          value={String(sheet)}
          options={chosen.tables.map(({ grid }, index) => [String(index), oneLine(grid.name ?? "", 60)])}
          onChange={(index) => setSheet(Number(index))}
        />
      )}
      {chosen && table && (
        <Mapping
          key={`${chosen.id} ${sheet}`}
          routine={routine}
          file={chosen.name}
          found={table}
          mappings={chosen.mappings}
        />
      )}
    </>
  );
}
