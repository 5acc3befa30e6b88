import { saysLoading } from "../../src/lexicon/topics/table-words.ts";
import type { Row } from "./page-table.ts";

/** Whether the row says only that it is loading. Without an ellipsis, that could be data anywhere but at the end. */
export function isPlaceholder(row: Row, isLast: boolean, text = row.element.textContent): boolean {
  if (!isLast && !text.includes("…") && !text.includes("...")) return false;
  const texts = row.cells().flatMap(([, each]) => each || []);
  return texts.length > 0 && texts.every(saysLoading);
}
