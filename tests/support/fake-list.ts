// A list of invoices over several pages, for the fake computer. Each row has a button that sends a reminder.

import type { TableReader } from "../../src/ports/table-reader.ts";
import type { RoutineStep } from "../../src/schema/routine.ts";
import type { FakeComputer, FakePage } from "./fake-computer.ts";

const PAGE_SIZE = 2;
const MARK = { element: 0, print: 0, top: 0, bottom: 0, left: 0 };
const LIST = { role: "table" as const, name: "Invoices", headers: ["Invoice", "Customer"] };

export const INVOICES = "https://books.test/invoices";
export const EACH: RoutineStep = {
  do: "each",
  id: "loop",
  name: "Invoice",
  key: "Invoice",
  list: { ...LIST, allPages: true },
};
export const REMIND: RoutineStep = {
  do: "click",
  target: { role: "button", name: "Apply {Invoice}" },
  writes: [{ request: "POST /reminders", status: 200 }],
};

export class FakeList {
  /** The invoices for which the server got a reminder. */
  readonly reminded: string[] = [];
  /** A reminder takes its invoice off the list. */
  shrinks = false;
  /** The status with which the server answers. */
  answer: (invoice: string) => number | Promise<number> = () => 200;
  #page = 0;

  constructor(public invoices: string[]) {}

  serve(computer: FakeComputer): void {
    const { navigate } = computer;
    computer.navigate = async (url) => {
      await navigate.call(computer, url);
      if (url === INVOICES) this.#show(computer, 0);
    };
    const isShown = (): boolean => computer.page.url === INVOICES;
    const hasNext = (): boolean => (this.#page + 1) * PAGE_SIZE < this.invoices.length;
    const cursor = () => ({ first: { ...MARK, print: this.#page }, tail: [MARK], shown: PAGE_SIZE });
    const columns = LIST.headers.map((name) => ({ key: name, name }));
    const place = { handle: 1, frameId: 0, sites: [new URL(INVOICES).origin], count: PAGE_SIZE, firstRow: [] };
    const tables = {
      find: async () => ({
        tables: isShown()
          ? [{ ...LIST, ...place, shown: LIST.headers, document: await computer.queries.document() }]
          : [],
        withheld: [],
      }),
      rows: async (_, after) => {
        const rows = after ? [] : this.#shown.map((invoice) => [invoice, `Customer of ${invoice}`]);
        const declared = this.invoices.length;
        return { columns, rows, footer: [], cursor: cursor(), more: false, expecting: false, gaps: [], declared };
      },
      mark: async () => cursor(),
      compare: async (_, { first }) => (first.print === this.#page ? "same" : "other"),
      scroll: async () => false,
      pager: async () => ({
        next: hasNext() ? { role: "link", name: "Next" } : undefined,
        page: this.#page + 1,
        hasEarlier: this.#page > 0,
        spinners: 0,
        nearby: [],
      }),
      watchRequests: async () => {},
      requests: async () => ({ open: 0, answered: 0, failed: 0, refused: 0 }),
      reveal: async () =>
        hasNext() ? { at: computer.pointOf("Next"), viewport: { tab: 1, width: 1000, ratio: 1 } } : null,
    } satisfies Partial<TableReader>;
    Object.assign(computer, { tables });
  }

  get #shown(): string[] {
    return this.invoices.slice(this.#page * PAGE_SIZE, (this.#page + 1) * PAGE_SIZE);
  }

  #show(computer: FakeComputer, page: number): void {
    this.#page = page;
    const remind = async (invoice: string): Promise<void> => {
      const reply = async () => ({ status: await this.#receive(computer, invoice) });
      await computer.request({ url: "/reminders", fields: [["invoice", invoice]] }, reply);
    };
    const controls: FakePage["controls"] = [
      ...this.#shown.map((invoice) => ({ name: `Apply ${invoice}`, onPress: () => void remind(invoice) })),
      { name: "Next", control: { kind: "link" }, onPress: () => this.#show(computer, page + 1) },
    ];
    computer.page = { url: INVOICES, controls };
  }

  async #receive(computer: FakeComputer, invoice: string): Promise<number> {
    this.reminded.push(invoice);
    const status = await this.answer(invoice);
    if (this.shrinks && status === 200) this.invoices = this.invoices.filter((each) => each !== invoice);
    this.#show(computer, this.#page);
    return status;
  }
}
