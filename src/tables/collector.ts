import type { RowChunk } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import type { Gap, Gathering, Part, Stop, Table } from "../schema/table.ts";
import { rowKey } from "./assemble.ts";
import { countRecords, recordTest } from "./banners.ts";
import { joinParts } from "./join-parts.ts";
import { redactPart } from "./redact.ts";

export const MOST_ROWS = 100_000;
const MOST_CHARACTERS = 20_000_000;
// Rows are saved this often, which limits what Stop or a crash can lose.
const UNSAVED_MS = 1000;

/** Takes in the rows of one page, and stores them as they come. */
export class Collector {
  /** How many rows of this page it has seen. */
  seen = 0;
  #held: Part[] = [];
  #heldRows = 0;
  #footer?: Part;
  #gaps = new Set<Gap>();
  #declared?: number;
  #headers?: string[];
  #savedAt = 0;
  /** The rows that an earlier call stored and this page is about to repeat, last first. */
  #repeats: string[] = [];
  #anew?: true;

  constructor(
    private readonly run: RunContext,
    private readonly table: Table,
    private readonly earlier: Part[],
    /** True on a call's first page, if the pager shows no page before it. */
    private readonly opensList = false,
  ) {}

  /** Adds a chunk of rows. Returns the reason to stop, if there is one. */
  take(chunk: RowChunk): Stop | undefined {
    const part = redactPart(chunk, this.run.redactor);
    for (const gap of chunk.gaps) this.#gaps.add(gap);
    if (part !== chunk) this.#gaps.add("secrets");
    this.#declared = chunk.declared;
    if (chunk.headers) this.#headers = this.run.redactor.pieces(chunk.headers);
    if (!this.seen) {
      this.#repeats = repeatsOf(part, this.earlier);
      if (this.opensList && this.earlier.length && part.rows.length && !this.#repeats.length) this.#anew = true;
    }
    this.seen += countRecords(part);

    const isRecord = recordTest(part);
    const fresh = part.rows.filter((row) => !this.#isRepeat(row));
    // The rows asked for come on top of those that earlier calls stored.
    const asked = this.table.recipe.mostRows ?? Infinity;
    const mostRows = this.earlier.reduce((sum, each) => sum + countRecords(each), asked);
    const room = Math.max(Math.min(mostRows, MOST_ROWS) - this.table.rows - this.#heldRows, 0);
    let records = 0;
    const cut = fresh.findIndex((row) => isRecord(row) && ++records > room);
    const rows = cut < 0 ? fresh : fresh.slice(0, cut);
    if (rows.length) this.#held.push({ columns: part.columns, rows, footer: [] });
    this.#heldRows += Math.min(records, room);
    // A chunk without rows says nothing about what the columns hold.
    const columns = part.columns.map(({ spare: _, ...column }) => column);
    this.#footer = cut < 0 && !chunk.more ? { columns, rows: [], footer: part.footer } : undefined;
    if (performance.now() > this.#savedAt + UNSAVED_MS) this.#save();
    if (this.table.rows + this.#heldRows >= mostRows) return "enough";
    return cut >= 0 || this.table.characters > MOST_CHARACTERS ? "full" : undefined;
  }

  /**
   * Saves the page. The footer is kept only now, because earlier the text below the rows may be a loading indicator.
   * Of a page that was not read to its end, only the note under the last row is kept.
   */
  close(gathering: Gathering): void {
    if (this.#footer) {
      const isRecord = recordTest(this.#footer);
      const footer = this.#footer.footer.filter((row) => gathering.page !== undefined || !isRecord(row));
      if (footer.length) this.#held.push({ ...this.#footer, footer });
    }
    this.#save(gathering);
  }

  #isRepeat(row: string[]): boolean {
    if (this.#repeats.length && this.#repeats.pop() === rowKey(row)) return true;
    this.#repeats = [];
    return false;
  }

  #save({ gaps = [], declared = this.#declared, ...rest }: Gathering = {}): void {
    const entry: Gathering = { ...rest, gaps: [...this.#gaps, ...gaps], declared, anew: this.#anew };
    if (this.#headers && !this.table.parts.length) entry.headers = this.#headers;
    if (this.#held.length) {
      const text = JSON.stringify(joinParts(this.#held));
      entry.part = { id: crypto.randomUUID(), rows: this.#heldRows, characters: text.length };
      this.run.journal.keepFile(entry.part.id, new Blob([text]));
    }
    this.run.record({ type: "gathered", ...entry });
    [this.#held, this.#heldRows, this.#savedAt, this.#anew] = [[], 0, performance.now(), undefined];
  }
}

/**
 * Finds the stored rows that this page repeats. Each page began a new part, so a repeat can only start where a part
 * does.
 */
function repeatsOf({ rows }: Part, earlier: Part[]): string[] {
  const [coming, stored] = [rows.map(rowKey), earlier.flatMap((part) => part.rows.map(rowKey))];
  let start = 0;
  for (const part of earlier) {
    const again = coming.every((key, at) => (stored[start + at] ?? key) === key);
    if (again && part.rows.length) return stored.slice(start).reverse();
    start += part.rows.length;
  }
  return [];
}
