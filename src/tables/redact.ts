import type { Redactor } from "../gate/secrets/redactor.ts";
import type { TableSummary } from "../protocol/tables.ts";
import type { Part } from "../schema/table.ts";

/** Returns the same object if the part holds no secret, so that callers can tell whether anything was redacted. */
export function redactPart(part: Part, redactor: Redactor): Part {
  const { columns, rows, footer } = part;
  const lines = [columns.flatMap(({ key, name }) => [key, name]), ...rows, ...footer];
  if (!redactor.holds(lines.map((line) => line.join("")).join("\0"))) return part;
  const clean = (text: string): string => redactor.text(text);
  return {
    columns: columns.map((column) => ({ ...column, key: clean(column.key), name: clean(column.name) })),
    rows: rows.map((row) => redactor.pieces(row)),
    footer: footer.map((row) => redactor.pieces(row)),
  };
}

export function redactSighting<Table extends TableSummary>(table: Table, redactor: Redactor): Table {
  const { name, headers, shown, marked, firstRow, shape } = table;
  return {
    ...table,
    name: redactor.excerpt(name),
    shape: shape && redactor.text(shape),
    headers: redactor.pieces(headers),
    shown: redactor.pieces(shown),
    marked: marked && redactor.pieces(marked),
    firstRow: redactor.pieces(firstRow),
  };
}
