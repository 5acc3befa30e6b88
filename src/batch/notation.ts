import { MessageError } from "../base/english.ts";
import type { Message } from "../base/message.ts";
import type { Parameter } from "../schema/routine.ts";
import type { DateOrder } from "../sheets/dates.ts";
import { quoted, type SheetRow } from "../sheets/grid.ts";
import type { DecimalMark } from "../sheets/numbers.ts";

/** How the user says that a file writes its dates and numbers. It counts only for a column that doesn't show it. */
export interface Notation {
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
}

/** A value has two readings. The user resolves this error by giving the missing part of the notation. */
export class AmbiguousValue extends MessageError {
  constructor(
    readonly missing: keyof Notation,
    message: Message,
  ) {
    super(message);
  }
}

/** A column, and the parameter that it fills. */
export interface MappedColumn {
  column: number;
  parameter: Parameter;
}

/** A column's values for each row, and what the user should know of how they were read. */
export interface ColumnValues {
  values: string[];
  note?: Message;
}

/** The values with which a message names a cell. */
export function placeOf(
  line: SheetRow,
  { column, parameter }: MappedColumn,
): { row: number; name: string; text: string } {
  return { row: line.number, name: quoted(parameter.name), text: quoted(line.cells[column]?.trim() ?? "") };
}
