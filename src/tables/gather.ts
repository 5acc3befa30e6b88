import type { Pager, RowChunk } from "../protocol/tables.ts";
import type { RunContext } from "../run/context.ts";
import type { Extraction, Gap, Part, Stop, Table } from "../schema/table.ts";
import type { OpenCall } from "../state/state.ts";
import { loadParts } from "./assemble.ts";
import { Collector } from "./collector.ts";
import { poll, TableFinder } from "./finder.ts";
import { hashOf } from "./hash.ts";
import { redactPart } from "./redact.ts";
import { sweep } from "./sweep.ts";
import { clickNext } from "./turn-page.ts";

const MOST_PAGES = 1000;
const TURN_MS = 5000;

/** Gathers a table's rows, page by page. It can resume between pages, which it does after an approval. */
export class Gatherer {
  /** The names of the controls near the table. */
  nearby: string[] = [];
  readonly #table: Table;
  readonly #finder: TableFinder;
  #earlier: Part[] = [];
  #pager?: Pager;

  constructor(
    private readonly run: RunContext,
    private readonly open: OpenCall,
    private readonly extraction: Extraction,
  ) {
    this.#table = run.state.tables[extraction.table] as Table;
    this.#finder = new TableFinder(run, this.#table.recipe, extraction.twin);
  }

  /** Returns why the gathering ended, or undefined if it waits for the user. */
  async gather(fresh: boolean): Promise<Stop | undefined> {
    const { run, extraction } = this;
    if (!fresh && !extraction.read) return "halted";
    this.#earlier = await loadParts(this.#table.parts.slice(0, extraction.earlierParts), (id) => run.journal.file(id));
    let stop = fresh ? await this.#readPage(await this.#fromTheTop()) : undefined;
    while (!stop) {
      const { allPages, next } = this.#table.recipe;
      const pager = await this.#readPager(next?.name);
      if (!pager) return "lost";
      // A recipe clicks only the control that it names, never another one that looks like a pager.
      if (!pager.next) return next && (await this.#readPager())?.next ? "more" : "end";
      if (!allPages) return "more";
      if (extraction.pages.length >= MOST_PAGES) return "full";
      const before = await this.#finder.with((table) => run.computer.tables.mark(table));
      if (!before) return "lost";
      if (!(await clickNext(run, this.open, this.#finder, next?.name))) return undefined;
      const turned = await poll(run, TURN_MS, () => this.#afterTurn(before));
      stop = await (turned ? this.#readPage(turned) : this.#withoutNewRows(pager));
    }
    return stop;
  }

  async #afterTurn(before: NonNullable<RowChunk["cursor"]>): Promise<RowChunk | undefined> {
    const { tables } = this.run.computer;
    const turn = await this.#finder.with((table) => tables.compare(table, before));
    if (!turn || turn === "same") return undefined;
    const chunk = await (turn === "grown"
      ? this.#finder.with((table) => tables.rows(table, before))
      : this.#fromTheTop());
    const isNew = chunk?.rows.length && (turn === "grown" || !this.extraction.pages.includes(this.#printOf(chunk)));
    return isNew ? chunk : undefined;
  }

  /** Handles a page with no new rows. Two pages can really be equal, but only their page numbers can prove that. */
  async #withoutNewRows(before: Pager): Promise<Stop | undefined> {
    const now = await this.#readPager(this.#table.recipe.next?.name);
    if (!now) return "lost";
    const [was = 0, is = was] = [before, now].map(({ page, range }) => page ?? range?.from);
    if (is > was) return this.#readPage(await this.#fromTheTop(), before);
    return now.next && is === was ? "stalled" : "end";
  }

  async #readPage(first: RowChunk | null, before = this.#pager): Promise<Stop | undefined> {
    if (!first?.cursor) return "lost";
    const { run, extraction } = this;
    const pager = await this.#readPager(this.#table.recipe.next?.name);
    const isFirst = !extraction.pages.length;
    const collector = new Collector(run, this.#table, this.#earlier, isFirst && !pager?.hasEarlier);
    const { stop, gaps = [] } = await sweep({ run, finder: this.#finder, collector, isLast: !pager?.next }, first);
    if (isFirst && !this.#earlier.length && pager?.hasEarlier) gaps.push("earlier");
    if (!isFirst && before && pager) gaps.push(...jumpBetween(before, pager));
    const { role, name } = (!isFirst && before?.next) || {};
    const next = name ? { role, name: this.#clean(name) } : undefined;
    collector.close({ page: stop ? undefined : this.#printOf(first), gaps, declared: pager?.range?.of, next });
    return stop;
  }

  async #fromTheTop(): Promise<RowChunk | null> {
    const { tables } = this.run.computer;
    await this.#finder.with((table) => tables.scroll(table, "start"));
    return this.#finder.with((table) => tables.rows(table));
  }

  async #readPager(name?: string): Promise<Pager | undefined> {
    this.#pager = (await this.#finder.with((table) => this.run.computer.tables.pager(table, name))) ?? undefined;
    this.nearby = this.#pager?.nearby.map((each) => this.#clean(each)) ?? [];
    return this.#pager;
  }

  // The fingerprint goes into the log, so it must not be computed from a secret.
  #printOf(chunk: RowChunk): number {
    return hashOf(JSON.stringify(redactPart(chunk, this.run.redactor).rows));
  }

  #clean(text: string): string {
    return this.run.redactor.excerpt(text);
  }
}

function jumpBetween(before: Pager, now: Pager): Gap[] {
  const pages = (now.page ?? 0) - (before.page ?? Infinity);
  const rows = (now.range?.from ?? 0) - (before.range?.to ?? Infinity);
  return pages > 1 || rows > 1 ? ["skipped"] : [];
}
