import type { FoundTable, RequestTally, TableReader, TableSurvey } from "../../src/ports/table-reader.ts";
import type { Pager, PagerPart, RowChunk, RowCursor, ScrollGoal, Sought } from "../../src/protocol/tables.ts";
import { DocumentGone, type Frame, PageUnreachable } from "../page/frame.ts";
import { fromFrame, type Page } from "../page/page.ts";
import { type VisitedFrame, walkFrames } from "../page/walk-frames.ts";
import { RequestWatch } from "./request-watch.ts";
import { settle } from "./settle.ts";
import type { Tab } from "./tab.ts";
import type { TabAccess } from "./tab-access.ts";

const MOST_FRAMES = 30;
const FRAME_DEADLINE_MS = 3000;

export class TabTables implements TableReader {
  #watch?: RequestWatch;

  constructor(private readonly access: TabAccess) {}

  find(mayShow: (url: string) => boolean, like?: Sought): Promise<TableSurvey> {
    return this.access.use(async (tab) => {
      await this.#settle(tab);
      const survey: TableSurvey = { tables: [], withheld: [] };
      const looking = visitDocuments(tab.page, async ({ frame, sites }) => {
        const site = sites.at(-1);
        if (site && mayShow(site)) {
          const where = { frameId: frame.frameId, document: frame.id, sites };
          for (const table of await frame.call("findTables", { like })) survey.tables.push({ ...table, ...where });
          return true;
        }
        if (site && !survey.withheld.includes(site)) survey.withheld.push(site);
        return false;
      });
      await looking.catch(unlessGone);
      // A table is more often meant than a list, and the model is shown only the first ones.
      const rank = ({ role, minor }: FoundTable): number => (minor ? 2 : Number(role === "list"));
      survey.tables.sort((a, b) => rank(a) - rank(b));
      return survey;
    });
  }

  rows(table: FoundTable, cursor?: RowCursor): Promise<RowChunk | null> {
    return this.#in(table, (frame) => frame.call("readRows", { handle: table.handle, cursor }));
  }

  mark(table: FoundTable): Promise<RowCursor | null> {
    return this.#in(table, (frame) => frame.call("markRows", { handle: table.handle }));
  }

  compare(table: FoundTable, cursor: RowCursor): ReturnType<TableReader["compare"]> {
    return this.access.use(async (tab) => {
      await this.#settle(tab);
      return this.#in(table, (frame) => frame.call("compareRows", { handle: table.handle, cursor }));
    });
  }

  scroll(table: FoundTable, to: ScrollGoal): Promise<boolean | null> {
    return this.#in(table, async (frame, tab) => {
      tab.touched.add(frame);
      tab.beginStep();
      const moved = await frame.call("scrollTable", { handle: table.handle, to });
      if (moved) await this.#settle(tab);
      return moved;
    });
  }

  pager(table: FoundTable, name?: string): Promise<Pager | null> {
    return this.#in(table, (frame) => frame.call("findPager", { handle: table.handle, name }));
  }

  reveal(table: FoundTable, name?: string, part: PagerPart = "next"): ReturnType<TableReader["reveal"]> {
    return this.#in(table, async (frame, tab) => {
      const request = { handle: table.handle, name, reveal: part };
      // Scrolling to it may move it, and the pages around a frame follow in their own time.
      await frame.call("findPager", request);
      await this.#settle(tab);
      const { at: local, option } = (await frame.call("findPager", request))?.next ?? {};
      let at = local;
      if (local && frame.frameId !== 0) {
        await visitDocuments(tab.page, async (placed) => {
          if (placed.frame === frame) at = fromFrame(local, placed.placement);
          return placed.frame !== frame && placed.sites.every((site, depth) => site === table.sites[depth]);
        });
      }
      const { width, ratio } = await (await tab.top()).call("measure");
      return at ? { at, option, viewport: { tab: tab.number, width, ratio } } : null;
    });
  }

  watchRequests(): Promise<void> {
    return this.access.use(async (tab) => this.#watchOf(tab).restart());
  }

  requests(): Promise<RequestTally> {
    return this.access.use(async (tab) => this.#watchOf(tab).tally());
  }

  #watchOf(tab: Tab): RequestWatch {
    const { signal } = this.access.runHooks();
    if (this.#watch?.tabId !== tab.id || this.#watch.signal !== signal) this.#watch = new RequestWatch(tab.id, signal);
    return this.#watch;
  }

  #in<Reply>(table: FoundTable, ask: (frame: Frame, tab: Tab) => Promise<Reply | null>): Promise<Reply | null> {
    return this.access.use(async (tab) => {
      const frame = tab.page.entered().find(({ id }) => id === table.document);
      return frame ? ask(frame, tab).catch(unlessGone) : null;
    });
  }

  async #settle(tab: Tab): Promise<void> {
    await settle(tab, this.access.runHooks().signal);
  }
}

function unlessGone(error: unknown): null {
  if (error instanceof DocumentGone || error instanceof PageUnreachable) return null;
  throw error;
}

/** Visits the top page, and the frames of each document for which `visit` is true, one at a time. */
async function visitDocuments(page: Page, visit: (visited: VisitedFrame) => Promise<boolean>): Promise<void> {
  const limits = { mostFrames: MOST_FRAMES, enterMs: FRAME_DEADLINE_MS };
  await walkFrames<void>(page, await page.top(), limits, async (visited, descend) => {
    if (!(await visit(visited))) return;
    const hops = await visited.frame.call("childFrames", { smallest: 0, thorough: true });
    // A frame that hangs or leaves does not stop the others from being read.
    for (const hop of hops) await descend(hop).catch(() => {});
  });
}
