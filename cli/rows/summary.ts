import { english } from "../../src/base/english.ts";
import { NO_ROWS, type Row, RowStatus } from "../../src/schema/batch.ts";
import type { Ending } from "../../src/schema/log.ts";
import type { ResultEvent } from "../events.ts";

const NUMBERS_LISTED = 20;

/** A batch has completed only if every row is done. `cut` says why it stopped short, if it did. */
export function resultOf(rows: Row[], cut?: Ending): ResultEvent {
  const counts = { ...NO_ROWS };
  for (const { status } of rows) counts[status]++;
  const parts = RowStatus.options.filter((status) => counts[status]).map((status) => `${counts[status]} ${status}`);
  const text = `${rows.length === 1 ? "1 row" : `${rows.length} rows`}: ${parts.join(", ")}.`;
  const unknown = rows.filter(({ status }) => status === "unknown").map(({ number }) => number);
  const failed = rows.find(({ status }) => status === "failed");
  const troubles = [
    english(cut?.error),
    failed && `Row ${failed.number} failed: ${english(failed.reason)}`,
    unknown.length &&
      `Check on the site whether these rows arrived: ${unknown.slice(0, NUMBERS_LISTED).join(", ")}${unknown.length > NUMBERS_LISTED ? " and more" : ""}. Name those that did not with --resend.`,
  ].filter(Boolean);
  const status = cut?.status ?? (troubles.length ? "failed" : "completed");
  return {
    type: "result",
    status,
    text,
    error: status === "failed" ? [text, ...troubles].join(" ") : undefined,
    rows: counts,
  };
}
