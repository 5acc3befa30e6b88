import type { Redactor } from "../gate/secrets/redactor.ts";
import type { Reading } from "../ports/computer.ts";

const CUT = "\n[The rest is too long to read]\n";
const CELL_OR_ITEM = /^( \| |\n- )$/;

/** A reading as one text without secrets, even where a link, a cell or a line break parts one. */
export function textOf({ pieces, cut }: Reading, redactor: Redactor): string {
  const words = redactor.pieces(
    pieces.map(([kind, text]) => (kind === "text" ? text : CELL_OR_ITEM.test(text) ? null : "")),
  );
  let result = "";
  for (const [index, [kind, text]] of [...pieces, ...(cut ? [["cut", ""] as const] : [])].entries()) {
    if (kind === "cut") result = redactor.excerpt(result) + CUT;
    else result += kind === "text" ? words[index] : text;
  }
  const lines = redactor
    .text(result)
    .split("\n")
    .map((line) => line.trim());
  return lines.filter(Boolean).join("\n");
}
