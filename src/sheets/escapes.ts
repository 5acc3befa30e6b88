import { FORMULA } from "./write.ts";

/** Undoes `="00123"`, with which programs keep a spreadsheet from taking text for a number. */
export function withoutTextFormula(cell: string): string {
  return cell[0] === "=" && /^="(?:[^"]|"")*"$/.test(cell) ? cell.slice(2, -1).replaceAll('""', '"') : cell;
}

/** Undoes the apostrophe of `'+31 20` and `'00123`, which our own results and many other exports have. */
function withoutApostrophe(cell: string): string {
  return cell[0] === "'" && (FORMULA.test(cell.slice(1)) || /^'0\d{2,}$/.test(cell)) ? cell.slice(1) : cell;
}

/** What a cell means, without the escapes and the padding that a file puts around it. */
export function plainText(cell: string): string {
  const text = withoutTextFormula(withoutApostrophe(cell.trim()));
  return text.includes("\0") ? text.replaceAll("\0", "").trim() : text;
}
