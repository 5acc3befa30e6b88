// A banner is a row that spans its table: a group's heading, a note under a record, or a remark at the end. One page
// can't tell which, so banners are stored as rows, and become columns only when the whole table is put together.
import type { Column, Part } from "../schema/table.ts";
import { columnsOf, joinParts, linerFor } from "./join-parts.ts";

const [GROUP, NOTE] = ["Group", "Note"];
export const BANNER_NAMES: string[] = [GROUP, NOTE];

interface Banner {
  /** The same for banners that look alike. */
  look: Column;
  text: string;
  /** It was the last row of its page. */
  closing: boolean;
}

type Line = string[] | Banner;
type Use = "group" | "note" | "remark" | "row";

const isBanner = (line: Line | undefined): line is Banner => !!line && !Array.isArray(line);

/** Gives a test of whether a row of the part is a record, and not a banner. */
export function recordTest({ columns }: Part): (row: string[]) => boolean {
  const places = columns.flatMap(({ banner }, at) => (banner ? [at] : []));
  return (row) => !places.some((at) => row[at]);
}

export function countRecords(part: Part): number {
  return part.columns.some(({ banner }) => banner) ? part.rows.filter(recordTest(part)).length : part.rows.length;
}

/** Joins the parts, with each record's group and note in columns of their own. */
export function foldBanners(parts: Part[]): Part {
  const all = columnsOf(parts);
  if (!all.some(({ banner }) => banner)) return joinParts(parts);
  const plain = all.filter(({ banner }) => !banner);
  const { lines, footer } = linesOf(parts, plain);
  const uses = new Map(all.filter(({ banner }) => banner).map(({ key }) => [key, useOf(key, lines)]));
  const levels = [...uses.keys()].filter((key) => uses.get(key) === "group");
  const hasNotes = [...uses.values()].includes("note");
  const added = [...levels.map(() => GROUP), ...(hasNotes ? [NOTE] : [])];
  const columns = [...plain, ...added.map((name, at) => ({ key: `#${at}`, name }))];
  const firstData = Math.max(
    plain.findIndex(({ spare }) => !spare),
    0,
  );
  const alone = (text: string): string[] => columns.map((_, at) => (at === firstData ? text : ""));

  const rows: string[][] = [];
  const remarks: string[][] = [];
  let groups = levels.map(() => "");
  for (const line of lines) {
    if (!isBanner(line)) {
      rows.push([...line, ...groups, ...(hasNotes ? [""] : [])]);
      continue;
    }
    const [use, level, record] = [uses.get(line.look.key), levels.indexOf(line.look.key), rows.at(-1)];
    if (use === "remark" || (use === "group" && line === lines.at(-1))) remarks.push(alone(line.text));
    else if (use === "group") groups = groups.map((text, at) => (at < level ? text : at === level ? line.text : ""));
    else if (use === "note" && record) record.push([record.pop(), line.text].filter(Boolean).join("\n"));
    else rows.push(alone(line.text));
  }
  return { columns, rows, footer: [...remarks, ...footer.map((row) => [...row, ...added.map(() => "")])] };
}

function linesOf(parts: Part[], plain: Column[]): { lines: Line[]; footer: string[][] } {
  const lines: Line[] = [];
  const footer: string[][] = [];
  for (const part of parts) {
    const lineUp = linerFor(part, plain);
    const take = (row: string[], closing: boolean): void => {
      const at = part.columns.findIndex(({ banner }, place) => banner && row[place]);
      const [look, text, last] = [part.columns[at], row[at] ?? "", lines.at(-1)];
      // In a list that grows, the banner that closed it is read again with the rows that follow.
      if (look && isBanner(last) && last.closing && last.text === text) last.closing = closing;
      else if (look) lines.push({ look, text, closing });
      else (closing ? footer : lines).push(lineUp(row));
    };
    for (const row of part.rows) take(row, false);
    for (const row of part.footer) take(row, true);
  }
  return { lines, footer };
}

/** Banners of one look that both open and close the table could belong to either neighbour, so they stay rows. */
function useOf(key: string, lines: Line[]): Use {
  const own = lines.filter((line): line is Banner => isBanner(line) && line.look.key === key);
  const [first] = own;
  if (!first) return "row";
  const opens = lines.indexOf(first) < lines.findIndex((line) => !isBanner(line));
  const closes = own.at(-1) === lines.at(-1);
  if (closes && own.every(({ closing, text }) => closing && text === first.text)) return "remark";
  if (first.look.banner === "heading" || (opens && !closes)) return "group";
  return opens ? "row" : "note";
}
