// Turns the pages of a list, and tells a new page from one that is loading, was refused or never came.
import { sleep } from "../base/async.ts";
import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { isMoreLabel, wordsOf } from "../lexicon/topics/pager.ts";
import type { RequestTally } from "../ports/table-reader.ts";
import type { Pager, PagerPart, RowChunk, RowCursor } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import { mayShow } from "../run/disclose.ts";
import { writesWait } from "../run/writes.ts";
import type { InputAction, Point } from "../schema/actions.ts";
import type { Gap, Stop } from "../schema/table.ts";
import type { Viewport } from "../schema/turn.ts";
import { rowKey } from "./assemble.ts";
import { countRecords } from "./banners.ts";
import { LONGEST_WAIT_MS, poll, type TableFinder } from "./finder.ts";

/** How long a page that shows no sign of work may take to bring its rows. */
const QUIET_MS = 5000;
/** How long a next control may stay away after a turn: when the page says that it has more, and when it says nothing. */
const ENABLING_MS = { promised: 10_000, possible: 2000 };
/** How long an open request is waited for, although other rows show. */
const OPEN_REQUEST_MS = 8000;
const POLL_MS = 100;

/** The page that is about to be left. It is plain data, so it can be stored. */
export interface Departure {
  cursor: RowCursor;
  pager: Pager;
  document: string;
}

/** The first rows of the next page, or the reason that there is none. */
export type Arrival = { chunk: RowChunk; gaps: Gap[] } | { stop: Stop };

/** For each page: `depart`, do the `nextAction`, and `arrive`. */
export class PageTurner {
  /** The pager as it was last seen. */
  pager?: Pager;
  #last?: { from: Departure; refused: boolean; grew: boolean };

  constructor(
    private readonly run: RunContext,
    private readonly finder: TableFinder,
  ) {}

  /** `name` is that of the next control, if it is known. */
  async look(name?: string): Promise<Pager | undefined> {
    this.pager = (await this.finder.with((table) => this.run.computer.tables.pager(table, name))) ?? undefined;
    return this.pager;
  }

  async fromTheTop(): Promise<RowChunk | null> {
    const { tables } = this.run.computer;
    await this.finder.with((table) => tables.scroll(table, "start"));
    return this.finder.with((table) => tables.rows(table));
  }

  /** Readies a turn, or says why there is none. It says "end" only if this page is plainly the last. */
  async depart(name?: string): Promise<Departure | Stop> {
    let pager = await this.look(name);
    if (pager && !pager.next) {
      // A recipe clicks only the control that it names, never another one that looks like a pager.
      if (name && (await this.look())?.next) return "more";
      const patience = await this.#patienceFor(pager);
      if (patience) await poll(this.run, patience, async () => (await this.look(name))?.next);
      pager = this.pager;
    }
    if (!pager) return "lost";
    if (!pager.next) return this.#whyNoNext(pager);
    const { tables } = this.run.computer;
    const marked = await this.finder.with(async (table) => {
      const cursor = await tables.mark(table);
      return cursor && { cursor, document: table.document };
    });
    await tables.watchRequests();
    return marked ? { ...marked, pager } : "lost";
  }

  /** Brings the control into view, and gives the input that works it. `document` is the one that it must reach. */
  async nextAction(
    name?: string,
    part?: PagerPart,
  ): Promise<{ action: InputAction; viewport: Viewport; document: string }> {
    const spot = await this.finder.with(async (table) => {
      const revealed = await this.run.computer.tables.reveal(table, name, part);
      return revealed && { ...revealed, document: table.document };
    });
    if (!spot) throw new Refusal(msg("nextCovered"));
    return { action: inputFor(spot), viewport: spot.viewport, document: spot.document };
  }

  /** Whether a page was chosen in a drop-down list, and the page waits for its button. */
  async awaitsConfirmation({ cursor, pager }: Departure): Promise<boolean> {
    if (!pager.next?.confirms) return false;
    const { tables } = this.run.computer;
    const change = await this.finder.with((table) => tables.compare(table, cursor));
    const { open, answered, failed } = await tables.requests();
    return change === "same" && open + answered + failed === 0;
  }

  /**
   * Waits for the rows that the input brings. `wasRead` knows a page that has come round again. It gives nothing if the
   * turn's request is held, and must be called again once the loop has dealt with that.
   */
  async arrive(from: Departure, name?: string, wasRead = (_: RowChunk) => false): Promise<Arrival | undefined> {
    const { tables } = this.run.computer;
    const began = performance.now();
    let workedAt = began;
    for (; ; await sleep(POLL_MS, this.run.signal)) {
      if (this.run.state.open[0]?.halted) return { stop: "halted" };
      if (writesWait(this.run.state)) return undefined;
      const isLate = performance.now() > began + LONGEST_WAIT_MS;
      // While a request is open, the rows that show may be stand-ins. Some pages are never without one, though.
      const isPatient = performance.now() < began + OPEN_REQUEST_MS && (await tables.requests()).open > 0;
      const { chunk, grew = false } = isPatient ? {} : await this.#newRows(from, wasRead);
      const requests = await tables.requests();
      const isOverdue = performance.now() > began + OPEN_REQUEST_MS;
      if (chunk && (requests.open ? isOverdue && looksReal(chunk) : !(requests.refused && isOneCell(chunk)))) {
        this.#last = { from, refused: requests.refused > 0, grew };
        return { chunk, gaps: [] };
      }
      if (requests.open || isAtWork(from.pager, await this.look(name), requests)) workedAt = performance.now();
      if (isLate || performance.now() > workedAt + QUIET_MS) return this.#withoutNewRows(from, name, requests);
    }
  }

  async #newRows(
    { cursor }: Departure,
    wasRead: (chunk: RowChunk) => boolean,
  ): Promise<{ chunk?: RowChunk; grew?: boolean }> {
    const { tables } = this.run.computer;
    const change = await this.finder.with((table) => tables.compare(table, cursor));
    if (!change || change === "same") return {};
    const grew = change === "grown";
    const chunk = await (grew ? this.finder.with((table) => tables.rows(table, cursor)) : this.fromTheTop());
    return chunk && countRecords(chunk) && (grew || !wasRead(chunk)) ? { chunk, grew } : {};
  }

  async #withoutNewRows(from: Departure, name: string | undefined, requests: RequestTally): Promise<Arrival> {
    if (requests.refused) return { stop: "refused" };
    const now = await this.look(name);
    if (requests.open || (now && now.spinners > from.pager.spinners)) return { stop: "stalled" };
    // Some pagers leave their next control enabled on the last page.
    if (placeOf(from.pager) === "last") return { stop: "end" };
    if (requests.failed) return { stop: "refused" };
    if (!now) return { stop: "lost" };
    if (await this.#showsError()) return { stop: "stalled" };
    const shown = await this.finder.with(async (table) => {
      return { cursor: await this.run.computer.tables.mark(table), isNewDocument: table.document !== from.document };
    });
    if (!shown) return { stop: "lost" };
    const { cursor, isNewDocument } = shown;
    if (cursor && hasMovedOn(from.pager, now)) {
      // Two pages can really be equal. A script may also have drawn the old rows again, under the new number.
      const wasRedrawn = isNewDocument || cursor.first.element !== from.cursor.first.element;
      const chunk = wasRedrawn && (await this.fromTheTop());
      return chunk ? { chunk, gaps: isNewDocument ? [] : ["changed"] } : { stop: "stalled" };
    }
    // A list ends with an empty page, or when its "Load more" goes away. A control that stays disabled may have broken.
    const adds = this.#last?.grew || isMoreLabel(wordsOf(from.pager.next?.name ?? ""));
    const isOver = !now.next && placeOf(now) !== "before" && (cursor ? adds && !now.disabled : requests.answered > 0);
    return { stop: isOver ? "end" : "stalled" };
  }

  /** Many pages disable their pager during a turn, and some enable it again only after their rows have come. */
  async #patienceFor(pager: Pager): Promise<number> {
    const place = placeOf(pager);
    if (place === "before") return pager.disabled || this.#last ? ENABLING_MS.promised : 0;
    if (place === "last" || !pager.disabled || !this.#last) return 0;
    const cursor = await this.finder.with((table) => this.run.computer.tables.mark(table));
    return (cursor?.shown ?? 0) < this.#last.from.cursor.shown ? 0 : ENABLING_MS.possible;
  }

  #whyNoNext(pager: Pager): Stop {
    const place = placeOf(pager);
    if (place === "last") return "end";
    if (this.#last?.refused && (place === "before" || pager.disabled)) return "refused";
    // If the control that turned every page is gone, it does not matter what the pager's other controls do.
    const isSpent = !!this.#last?.from.pager.next?.name && !pager.page;
    return place === "before" || (pager.hasUnknown && !isSpent) ? "unsure" : "end";
  }

  async #showsError(): Promise<boolean> {
    const { lines } = await this.run.computer.queries.words((url) => mayShow(this.run, url), false);
    return lines.some(({ tone }) => tone === "error");
  }
}

/** The input that works a pager's control which has been revealed. */
export function inputFor({ at, option }: { at: Point; option?: string }): InputAction {
  if (option) return { type: "type", text: option, whole: true };
  return { type: "click", at, button: "left", count: 1, modifiers: [] };
}

/** Where the page says that it stands among the list's pages. */
function placeOf({ range, page, pages }: Pager): "before" | "last" | "unknown" {
  if (range) return range.to < range.of ? "before" : "last";
  if (!page || !pages) return "unknown";
  return page < pages ? "before" : "last";
}

/** Stand-ins are all alike. */
const looksReal = ({ rows }: RowChunk): boolean => new Set(rows.map(rowKey)).size > 1;

/** Such a row says that the request failed. */
const isOneCell = ({ rows }: RowChunk): boolean => rows.flat().filter(Boolean).length === 1;

function hasMovedOn(before: Pager, now: Pager): boolean {
  const [was = 0, is = 0] = [before, now].map(({ page, range }) => page ?? range?.from);
  return is > was;
}

/** Rows may also come over a socket or after a timer, and then only the page shows that they are on their way. */
function isAtWork(before: Pager, now: Pager | undefined, { answered, failed }: RequestTally): boolean {
  if (failed) return false;
  if (now && now.spinners > before.spinners) return true;
  return !answered && (!now || !!now.disabled || hasMovedOn(before, now));
}
