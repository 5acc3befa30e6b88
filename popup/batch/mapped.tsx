import type { VNode } from "preact";
import { columnsNamed, type ValueSource } from "../../src/batch/mapping.ts";
import type { Parameter } from "../../src/schema/routine.ts";
import type { SheetTable } from "../../src/sheets/read.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Field, Select } from "../ui/form.tsx";
import { Problem } from "../ui/problem.tsx";

interface MappedProps {
  parameter: Parameter;
  concealed: boolean;
  table: SheetTable;
  source?: ValueSource;
  /** The source is the one that the user chose for an earlier file. */
  remembered: boolean;
  samples: string[];
  onChange(source?: ValueSource): void;
}

/** The choice of what fills one parameter. */
export function Mapped({
  parameter: { name, example = "" },
  concealed,
  table,
  source,
  remembered,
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
        <p class="samples">{samples.map((sample, row) => sample && <bdi key={row}>{oneLine(sample, 40)}</bdi>)}</p>
      )}
      {remembered && <p class="hint">{t("sheet_remembered")}</p>}
    </li>
  );
}
