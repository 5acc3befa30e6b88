import { Info } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reasonOf } from "../../src/base/message.ts";
import { failuresIn, type ReadingChoices, type ReadRows, rowsOf } from "../../src/batch/file-rows.ts";
import { type GivenTable, withoutResults } from "../../src/batch/given-back.ts";
import { ownSource, type ValueSource } from "../../src/batch/mapping.ts";
import { AmbiguousValue } from "../../src/batch/notation.ts";
import { storeBatch } from "../../src/batch/prepare.ts";
import { type EarlierSource, earlierHeaders, rememberedSource } from "../../src/batch/remembered.ts";
import { HIDDEN, isConcealed, secretTestFor } from "../../src/gate/secrets/in-routines.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { type SheetTable, tableOf } from "../../src/sheets/read.ts";
import { ask } from "../link.ts";
import { formatNumber } from "../text/format.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { useCommand } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Mapped } from "./mapped.tsx";
import { HeaderRow, Reading } from "./reading.tsx";
import { batchLink } from "./use-batch.ts";

const SAMPLES = 3;

interface MappingProps {
  routine: Routine;
  file: string;
  found: SheetTable;
  /** For each parameter, what filled it in earlier files. */
  mappings: EarlierSource[][];
}

type Sources = (ValueSource | undefined)[];

/** Which column fills each parameter, with the first values as they would be entered. */
export function Mapping({ routine, file, found, mappings }: MappingProps): VNode {
  const { parameters } = routine;

  function mappingOf(read: SheetTable): { given: GivenTable; remembered: Sources; sources: Sources } {
    const given = withoutResults(read, [...parameters.map(({ name }) => name), ...earlierHeaders(mappings)]);
    const remembered = parameters.map(({ name }, index) => rememberedSource(given.table, name, mappings[index]));
    return {
      given,
      remembered,
      sources: parameters.map(({ name }, at) => remembered[at] ?? ownSource(given.table, name)),
    };
  }

  const [mapping, setMapping] = useState(() => mappingOf(found));
  const [choices, setChoices] = useState<ReadingChoices>({});
  const command = useCommand();
  const { given, remembered, sources } = mapping;
  const { table } = given;
  const { read, error } = useMemo((): { read?: ReadRows; error?: unknown } => {
    try {
      return sources.every((source) => !!source) ? { read: rowsOf(routine, given, sources, choices) } : {};
    } catch (error) {
      return { error };
    }
  }, [mapping, choices]);

  async function store(rows: ReadRows): Promise<void> {
    location.assign(batchLink(await storeBatch(ask, { routine, file }, rows)));
  }

  const isSecret = secretTestFor(routine);
  function samplesOf(index: number, source = sources[index]): string[] {
    const samples = read
      ? read.rows.slice(0, SAMPLES).map(({ values }) => values[index])
      : table.lines.slice(0, SAMPLES).map(({ cells }) => (source && "column" in source ? cells[source.column] : ""));
    return samples.map((sample = "") => (isSecret(sample, index) ? HIDDEN : sample));
  }

  const notes = read
    ? [...read.notes, failuresIn(read)].filter((note) => note !== undefined).map((note) => notice(note))
    : [];
  return (
    <Panel
      title={t("sheet_mapping")}
      hint={t("sheet_found", { count: formatNumber((read?.rows ?? table.lines).length) })}
    >
      <HeaderRow
        table={table}
        mayHoldSecrets={parameters.some((parameter) => isConcealed(routine, parameter))}
        onChange={(row) => command.run(async () => setMapping(mappingOf(tableOf(table.grid, row))))}
      />
      <ul class="mapping">
        {parameters.map((parameter, index) => (
          <Mapped
            key={parameter.name}
            parameter={parameter}
            concealed={isConcealed(routine, parameter)}
            table={table}
            source={sources[index]}
            remembered={!!remembered[index] && remembered[index] === sources[index]}
            samples={samplesOf(index)}
            onChange={(source) => setMapping({ ...mapping, sources: sources.with(index, source) })}
          />
        ))}
      </ul>
      <Reading
        choices={choices}
        missing={error instanceof AmbiguousValue ? error.missing : undefined}
        hasHiddenRows={table.lines.some(({ hidden }) => hidden)}
        onChange={setChoices}
      />
      {notes.length > 0 && (
        <div class="aside" role="status">
          <Info size={15} />
          <ul class="file-notes">
            {notes.map((note) => (
              <li key={note}>{oneLine(note, 1000)}</li>
            ))}
          </ul>
        </div>
      )}
      <Problem text={error ? reasonOf(error) : command.error} />
      <button
        type="button"
        class="button primary"
        disabled={!read}
        onClick={() => read && command.run(() => store(read))}
      >
        {command.busy ? t("common_loading") : t("sheet_continue")}
      </button>
    </Panel>
  );
}
