import type { Column, Part } from "../schema/table.ts";

/** Joins parts into one that has the columns of all of them. */
export function joinParts(parts: Part[]): Part {
  const columns = columnsOf(parts);
  const lined = (which: "rows" | "footer"): string[][] =>
    parts.flatMap((part) => part[which].map(linerFor(part, columns)));
  return { columns, rows: lined("rows"), footer: lined("footer") };
}

/** A column that holds data in any part is not spare. */
export function columnsOf(parts: Part[]): Column[] {
  const columns = new Map<string, Column>();
  for (const column of parts.flatMap((part) => part.columns)) {
    const known = columns.get(column.key) ?? column;
    const spare = known.spare === false ? false : (column.spare ?? known.spare);
    columns.set(column.key, spare === known.spare ? known : { ...known, spare });
  }
  return [...columns.values()];
}

/** Gives a function that lines up a row of the part under these columns. */
export function linerFor(part: Part, columns: Column[]): (row: string[]) => string[] {
  const places = columns.map(({ key }) => part.columns.findIndex((column) => column.key === key));
  return (row) => places.map((at) => row[at] ?? "");
}
