import { english } from "../../src/base/english.ts";
import type { Answer } from "../../src/schema/pending.ts";
import type { Question, ResultEvent, RunEvent } from "../events.ts";
import type { Output } from "../terminal.ts";
import { wordingOf } from "../wording.ts";
import { textOfRows } from "./tables.ts";

const MOST_LINES = 30;

/** Passes a replay's events on as progress, and keeps those that the client needs at its end. */
export class ReplayReport implements Output {
  readonly asking = false;
  result?: ResultEvent;
  readonly #lines: string[] = [];
  /** What the rows have read, each with the number of its row. */
  readonly #records: Record<string, string>[] = [];

  constructor(private readonly onProgress: (text: string) => void) {}

  show(event: RunEvent): void {
    const line = wordingOf(event).trim();
    this.onProgress(line);
    if (event.type === "result") this.result = event;
    if (event.type === "row") {
      const { row, status, reason, extracted = [] } = event;
      for (const record of extracted)
        if (Object.keys(record).length) this.#records.push({ row: String(row), ...record });
      if (status !== "done" && status !== "skipped")
        this.#lines.push(`Row ${row}: ${status}. ${english(reason) ?? ""}`);
    } else if (event.type === "notice" || event.type === "record") this.#lines.push(line);
  }

  /** The client is asked nothing. Approvals appear in the extension, and rows that were sent before are skipped. */
  async ask({ id }: Question): Promise<Answer> {
    return { id, approve: false };
  }

  withdraw(): void {}

  text(withRecords: boolean): string {
    const headers = [...new Set(this.#records.flatMap(Object.keys))];
    const rows = this.#records.map((record) => headers.map((header) => record[header] ?? ""));
    const more = this.#lines.length - MOST_LINES;
    return [
      this.result?.status === "cancelled" && "The user declined or pressed Stop. Do not try again unless they ask.",
      this.result && (this.result.status === "cancelled" ? this.result.text : wordingOf(this.result).trim()),
      ...this.#lines.slice(0, MOST_LINES),
      more > 0 && `And ${more} more lines.`,
      withRecords && rows.length > 0 && textOfRows([headers, ...rows]),
    ]
      .filter(Boolean)
      .join("\n");
  }
}
