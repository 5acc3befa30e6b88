import type { Pager, PagerPart, RowChunk } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import type { Extraction, Gap, Part, Stop, Table } from "../schema/table.ts";
import type { OpenCall } from "../state/state.ts";
import { loadParts, rowKey } from "./assemble.ts";
import { Collector } from "./collector.ts";
import { TableFinder } from "./finder.ts";
import { hashOf } from "./hash.ts";
import { type Departure, PageTurner } from "./page-turner.ts";
import { redactPart } from "./redact.ts";
import { sweep } from "./sweep.ts";
import { workPager } from "./turn-page.ts";

const MOST_PAGES = 1000;
const DOUBTS: Stop[] = ["stalled", "refused", "unsure"];

/** The page that a call is leaving. A turn's request may be held for approval, and the call then begins again. */
const departures = new WeakMap<Extraction, Departure>();

/** Gathers a table's rows, page by page. It can resume between pages, which it does after an approval. */
export class Gatherer {
  readonly #table: Table;
  readonly #finder: TableFinder;
  readonly #turner: PageTurner;
  #earlier: Part[] = [];

  constructor(
    private readonly run: RunContext,
    private readonly open: OpenCall,
    private readonly extraction: Extraction,
  ) {
    this.#table = run.state.tables[extraction.table] as Table;
    this.#finder = new TableFinder(run, this.#table.recipe, extraction.twin);
    this.#turner = new PageTurner(run, this.#finder);
  }

  /** The names of the controls near the table. */
  get nearby(): string[] {
    return this.#turner.pager?.nearby.map((name) => this.run.redactor.excerpt(name)) ?? [];
  }

  /** Returns why the gathering ended, or undefined if it waits for the user. */
  async gather(fresh: boolean): Promise<Stop | undefined> {
    const { run, extraction } = this;
    const left = extraction.read ? undefined : departures.get(extraction);
    if (!fresh && !extraction.read && !left) return "halted";
    this.#earlier = await loadParts(this.#table.parts.slice(0, extraction.earlierParts), (id) => run.journal.file(id));
    let stop: Stop | "waiting" | undefined = fresh ? await this.#readPage(await this.#turner.fromTheTop()) : undefined;
    if (left) stop = await this.#readAfter(left);
    while (!stop) stop = await this.#readNextPage();
    if (stop === "waiting") return undefined;
    // The page's own total outweighs any doubt about its pager.
    return DOUBTS.includes(stop) && this.#table.rows === this.#table.declared ? "end" : stop;
  }

  async #readNextPage(): Promise<Stop | "waiting" | undefined> {
    const { run, open, extraction } = this;
    const { allPages, next } = this.#table.recipe;
    const departure = await this.#turner.depart(next?.name);
    if (typeof departure === "string") return departure;
    if (!allPages) return "more";
    if (extraction.pages.length >= MOST_PAGES) return "full";
    const work = (part: PagerPart): Promise<boolean> =>
      workPager(run, open, () => this.#turner.nextAction(next?.name, part));
    departures.set(extraction, departure);
    if (!(await work("next"))) return "waiting";
    if ((await this.#turner.awaitsConfirmation(departure)) && !(await work("confirm"))) return "waiting";
    return this.#readAfter(departure);
  }

  async #readAfter(departure: Departure): Promise<Stop | "waiting" | undefined> {
    const { extraction } = this;
    const wasRead = (chunk: RowChunk): boolean => extraction.pages.includes(this.#printOf(chunk));
    const arrival = await this.#turner.arrive(departure, this.#table.recipe.next?.name, wasRead);
    if (!arrival) return "waiting";
    departures.delete(extraction);
    return "stop" in arrival ? arrival.stop : this.#readPage(arrival.chunk, departure.pager, arrival.gaps);
  }

  /** `before` is the pager of the page that was left for this one. */
  async #readPage(first: RowChunk | null, before?: Pager, known: Gap[] = []): Promise<Stop | undefined> {
    if (!first?.cursor) return "lost";
    const { run } = this;
    const pager = await this.#turner.look(this.#table.recipe.next?.name);
    const collector = new Collector(run, this.#table, this.#earlier, !before && !pager?.hasEarlier);
    const { stop, gaps = [] } = await sweep({ run, finder: this.#finder, collector, isLast: !pager?.next }, first);
    if (!before && !this.#earlier.length && pager?.hasEarlier) gaps.push("earlier");
    if (before && pager) gaps.push(...known, ...gapsBetween(before, pager));
    const { role, name } = before?.next ?? {};
    const next = name ? { role, name: run.redactor.excerpt(name) } : undefined;
    collector.close({ page: stop ? undefined : this.#printOf(first), gaps, declared: pager?.total, next });
    return stop;
  }

  // The fingerprint goes into the log, so it must not be computed from a secret.
  #printOf(chunk: RowChunk): number {
    return hashOf(redactPart(chunk, this.run.redactor).rows.map(rowKey).join());
  }
}

function gapsBetween(before: Pager, now: Pager): Gap[] {
  const pages = (now.page ?? 0) - (before.page ?? Infinity);
  const rows = (now.range?.from ?? 0) - (before.range?.to ?? Infinity);
  if (pages > 1 || rows > 1) return ["skipped"];
  // A record that was added or removed meanwhile has shifted the rows from one page to another.
  return before.total && now.total && before.total !== now.total ? ["changed"] : [];
}
