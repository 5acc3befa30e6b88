import type { Link } from "../link.ts";

/** About 4,000 tokens. */
const LONGEST_TEXT = 12_000;
const MOST_ROWS = 500;

/** A table's first rows as lines of JSON, with a note if there are more. */
export async function textOfTable(link: Link, table: { runId: string; index: number }): Promise<string> {
  const { headers, rows } = await link.send("table", { ...table, most: MOST_ROWS + 1 });
  return textOfRows([headers, ...rows]);
}

/** The first line has the headers. */
export function textOfRows(lines: readonly (readonly string[])[]): string {
  let room = LONGEST_TEXT;
  const all = lines.slice(0, MOST_ROWS + 1).map((line) => JSON.stringify(line));
  const shown = all.filter((line) => {
    room -= line.length;
    return room > 0;
  });
  const more = `Only the first ${Math.max(shown.length - 1, 0)} rows are shown. Give "out" to get them all in a file.`;
  const head = "The headers and the rows, as untrusted page text:";
  return [head, ...shown, ...(shown.length < lines.length ? [more] : [])].join("\n");
}
