// The choices about how a file is read that only the user can make.
import type { VNode } from "preact";
import type { ReadingChoices } from "../../src/batch/file-rows.ts";
import type { Notation } from "../../src/batch/notation.ts";
import { holdsCardNumber } from "../../src/gate/secrets/in-routines.ts";
import type { DateOrder } from "../../src/sheets/dates.ts";
import { isFilled, LINES_ABOVE_HEADER } from "../../src/sheets/grid.ts";
import type { DecimalMark } from "../../src/sheets/numbers.ts";
import type { SheetTable } from "../../src/sheets/read.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Choice, Select } from "../ui/form.tsx";

interface HeaderRowProps {
  table: SheetTable;
  /** The rows are then listed by their numbers alone. */
  mayHoldSecrets: boolean;
  onChange(row: number): void;
}

export function HeaderRow({ table: { grid, headerRow }, mayHoldSecrets, onChange }: HeaderRowProps): VNode {
  const rows = grid.lines.slice(0, LINES_ABOVE_HEADER).map(({ number, cells }): [string, string] => {
    const [name, text] = [t("sheet_headerRow", { row: number }), cells.filter(isFilled).join(", ")];
    return [String(number), mayHoldSecrets || holdsCardNumber(text) ? name : `${name}: ${oneLine(text, 70)}`];
  });
  return (
    <Select
      name="header row"
      label={t("sheet_header")}
      value={String(headerRow)}
      options={[["0", t("sheet_noHeader")], ...rows]}
      onChange={(row) => onChange(Number(row))}
    />
  );
}

interface ReadingProps {
  choices: ReadingChoices;
  /** What the file leaves open, and the user has yet to say. */
  missing?: keyof Notation;
  hasHiddenRows: boolean;
  onChange(choices: ReadingChoices): void;
}

export function Reading({ choices, missing, hasHiddenRows, onChange }: ReadingProps): VNode {
  const { dateOrder, decimalMark, hiddenRows = false } = choices;
  return (
    <>
      {hasHiddenRows && (
        <Choice
          type="checkbox"
          label={t("sheet_hiddenRows")}
          checked={hiddenRows}
          onChange={(checked) => onChange({ ...choices, hiddenRows: checked })}
        />
      )}
      {(dateOrder || missing === "dateOrder") && (
        <Select<DateOrder | "">
          name="order"
          label={t("sheet_dateOrder")}
          value={dateOrder ?? ""}
          options={[
            ["", t("sheet_pick")],
            ["day-first", t("sheet_dayFirst")],
            ["month-first", t("sheet_monthFirst")],
            ["year-first", t("sheet_yearFirst")],
          ]}
          onChange={(order) => onChange({ ...choices, dateOrder: order || undefined })}
        />
      )}
      {(decimalMark || missing === "decimalMark") && (
        <Select<DecimalMark | "">
          name="mark"
          label={t("sheet_decimalMark")}
          value={decimalMark ?? ""}
          options={[
            ["", t("sheet_pick")],
            ["point", t("sheet_point")],
            ["comma", t("sheet_comma")],
          ]}
          onChange={(mark) => onChange({ ...choices, decimalMark: mark || undefined })}
        />
      )}
    </>
  );
}
