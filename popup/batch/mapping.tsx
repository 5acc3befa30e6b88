import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reasonOf } from "../../src/base/message.ts";
import { columnsNamed, type ValueSource } from "../../src/batch/mapping.ts";
import { rowsOf, storeBatch } from "../../src/batch/prepare.ts";
import { withoutResults } from "../../src/batch/results.ts";
import { AmbiguousDate, valuesOf } from "../../src/batch/values.ts";
import { HIDDEN, isConcealed, secretTestFor } from "../../src/gate/secrets/in-routines.ts";
import type { Parameter, Routine } from "../../src/schema/routine.ts";
import type { DateOrder } from "../../src/sheets/dates.ts";
import type { SheetTable } from "../../src/sheets/read.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Field, Select } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { batchLink } from "./use-batch.ts";

const SAMPLES = 3;

/** Which column fills each parameter, with the first values as they would be entered. */
export function Mapping({ routine, file, read }: { routine: Routine; file: string; read: SheetTable }): VNode {
  const { parameters } = routine;
  const { table, earlier } = useMemo(
    () =>
      withoutResults(
        read,
        parameters.map(({ name }) => name),
      ),
    [read],
  );
  const [sources, setSources] = useState(() =>
    parameters.map(({ name }): ValueSource | undefined => {
      const [column, other] = columnsNamed(table, name);
      return column === undefined || other !== undefined ? undefined : { column };
    }),
  );
  const [order, setOrder] = useState<DateOrder | "">("");
  const command = useCommand();
  const { values, error } = useMemo((): { values?: string[][]; error?: unknown } => {
    try {
      return sources.every((source) => !!source)
        ? { values: valuesOf(table, parameters, sources, order || undefined) }
        : {};
    } catch (error) {
      return { error };
    }
  }, [sources, order]);

  async function store(all: string[][]): Promise<void> {
    const rows = rowsOf(routine, table, sources as ValueSource[], all, earlier);
    location.assign(batchLink(await storeBatch(ask, { routine, file }, rows)));
  }

  const isSecret = secretTestFor(routine);
  const samplesOf = (index: number, source = sources[index]): string[] =>
    table.lines
      .slice(0, SAMPLES)
      .map(
        ({ cells }, row) =>
          values?.[row]?.[index] ?? (source && "column" in source ? (cells[source.column] ?? "") : ""),
      )
      .map((sample) => (isSecret(sample, index) ? HIDDEN : sample));
  return (
    <Panel
      title={t("sheet_mapping")}
      hint={t("sheet_found", { count: table.lines.length.toLocaleString(), row: table.headerRow })}
    >
      <ul class="mapping">
        {parameters.map((parameter, index) => (
          <Mapped
            key={parameter.name}
            parameter={parameter}
            concealed={isConcealed(routine, parameter)}
            table={table}
            source={sources[index]}
            samples={samplesOf(index)}
            onChange={(source) => setSources(sources.with(index, source))}
          />
        ))}
      </ul>
      {(order || error instanceof AmbiguousDate) && (
        <Select<DateOrder | "">
          name="order"
          label={t("sheet_dateOrder")}
          value={order}
          options={[
            ["", t("sheet_pick")],
            ["day-first", t("sheet_dayFirst")],
            ["month-first", t("sheet_monthFirst")],
          ]}
          onChange={setOrder}
        />
      )}
      <Problem text={error ? reasonOf(error) : command.error} />
      <button
        type="button"
        class="button primary"
        disabled={!values}
        onClick={() => values && command.run(() => store(values))}
      >
        {command.busy ? t("common_loading") : t("sheet_continue")}
      </button>
    </Panel>
  );
}

interface MappedProps {
  parameter: Parameter;
  concealed: boolean;
  table: SheetTable;
  source?: ValueSource;
  samples: string[];
  onChange(source?: ValueSource): void;
}

function Mapped({
  parameter: { name, example = "" },
  concealed,
  table,
  source,
  samples,
  onChange,
}: MappedProps): VNode {
  const { headers } = table;
  const columns = headers.map((header, column): [string, string] => {
    const isPlain = header && columnsNamed(table, header).length === 1;
    return [
      String(column),
      isPlain ? oneLine(header, 60) : t("sheet_column", { number: column + 1, name: oneLine(header, 60) }),
    ];
  });
  return (
    <li>
      <Select
        name={name}
        label={oneLine(name, 120)}
        value={!source ? "" : "column" in source ? String(source.column) : "same"}
        options={[["", t("sheet_pick")], ...columns, ["same", t("sheet_same")]]}
        onChange={(choice) =>
          onChange(choice === "same" ? { value: example } : choice ? { column: Number(choice) } : undefined)
        }
      />
      {!source && <Problem text={t(columnsNamed(table, name).length > 1 ? "sheet_repeated" : "sheet_missing")} />}
      {source && "value" in source && (
        <Field
          bare
          type={(concealed ? "password" : "text") as "text"}
          autocomplete="off"
          label={t("sheet_sameValue", { name })}
          value={source.value}
          onInput={(event) => onChange({ value: event.currentTarget.value })}
        />
      )}
      {source && "column" in source && (
        <p class="samples">
          {samples.map((sample, row) => sample && <bdi key={table.lines[row]?.number}>{oneLine(sample, 40)}</bdi>)}
        </p>
      )}
    </li>
  );
}
