// The real loop reads a scripted list, on a clock that the test moves.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeRun, toolCall } from "../../tests/support/fake-run.ts";
import { learn } from "../routines/learn/learn.ts";
import { loadParts, sheetOf } from "./assemble.ts";
import { hashOf } from "./hash.ts";

const SHOP = "https://shop.test/orders";
const NEXT = { role: "button", name: "Next" };
const HEADERS = ["Order", "Customer"];

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

const ordersOn = (page) => [1, 2].map((row) => `${page}0${row}`);

/** Three pages. `turn` stands for the page's script: it gets the page as it shows, and changes it. */
function listOf(turn, pager = {}) {
  const shown = { number: 1, orders: ordersOn(1), drawn: 0, pager: { next: NEXT, ...pager }, requests: {} };
  shown.draw = (orders = ordersOn(shown.number), next = shown.number < 3 ? NEXT : undefined) => {
    Object.assign(shown, { orders, drawn: shown.drawn + 1, requests: { answered: 1 } });
    Object.assign(shown.pager, { next: next ?? undefined, disabled: !next, spinners: 0 });
  };
  const onPress = () => turn(shown, ++shown.number);
  const fake = new FakeRun({ url: SHOP, controls: [{ name: "Next", onPress }] });
  const mark = () => ({ element: shown.drawn, print: hashOf(shown.orders.join()), top: 0, bottom: 0, left: 0 });
  const cursor = () => ({ first: mark(), tail: [mark()], shown: shown.orders.length });
  const summary = {
    role: "table",
    name: "Orders",
    headers: HEADERS,
    shown: HEADERS,
    count: 2,
    firstRow: [],
    sites: [SHOP],
  };
  fake.computer.tables = {
    find: async () => ({ tables: [{ ...summary, document: await fake.computer.queries.document() }], withheld: [] }),
    rows: async (_, after) => ({
      columns: HEADERS.map((name) => ({ key: name, name })),
      rows: after ? [] : shown.orders.map((order) => [order, `Customer ${order}`]),
      footer: [],
      gaps: [],
      cursor: cursor(),
    }),
    mark: async () => (shown.orders.length ? cursor() : null),
    compare: async (_, { first }) => (first.print === mark().print ? "same" : "other"),
    scroll: async () => false,
    pager: async () => ({ spinners: 0, nearby: [], ...shown.pager }),
    reveal: async () => ({ at: fake.computer.pointOf("Next"), viewport: { tab: 1, width: 1000, ratio: 1 } }),
    watchRequests: async () => void Object.assign(shown, { requests: {} }),
    requests: async () => ({ open: 0, answered: 0, failed: 0, refused: 0, ...shown.requests }),
  };
  return fake;
}

const call = (args) => [
  toolCall("extract_table", { table: null, all_pages: true, next: null, max_rows: null, append: false, ...args }),
];

async function extracted(fake, ...calls) {
  fake.start(...(calls.length ? calls : [call()]), "Done.");
  const { state, journal } = fake.run;
  while (!state.ending) {
    if (state.pending) fake.run.answer({ id: state.pending.id, approve: true });
    await vi.advanceTimersByTimeAsync(100);
    await new Promise(setImmediate);
  }
  const [{ parts, recipe, stop, gaps }] = state.tables;
  const { headers, rows } = sheetOf(await loadParts(parts, (id) => journal.file(id)), recipe.columns);
  return {
    pages: [...new Set(rows.map(([order]) => order[0]))].join(""),
    count: rows.length,
    stop,
    gaps,
    headers,
    rows,
  };
}

const begin = (shown, pager = { next: undefined, disabled: true }) => {
  Object.assign(shown.pager, pager);
  shown.requests = { open: 1 };
};

test.for([
  ["Next is disabled during a slow request", (shown) => [begin(shown), setTimeout(shown.draw, 12_000)]],
  [
    "stand-ins show during the request",
    (shown) => [begin(shown), Object.assign(shown, { orders: ["Wait"] }), setTimeout(shown.draw, 6000)],
  ],
  [
    "the number changes long before rows that come with no request",
    (shown, page) => [Object.assign(shown.pager, { page, pages: 3 }), setTimeout(shown.draw, 9000)],
  ],
  ["a request of the page's own never ends", (shown) => [shown.draw(), Object.assign(shown.requests, { open: 1 })]],
  ["only a spinner shows that it works", (shown) => [shown.pager.spinners++, setTimeout(shown.draw, 9000)]],
  [
    "Next is enabled a while after the rows",
    (shown, page) => [
      shown.draw(undefined, null),
      setTimeout(() => page < 3 && Object.assign(shown.pager, { next: NEXT }), 1500),
    ],
  ],
  ["an empty page follows the last", (shown, page) => (page < 4 ? shown.draw(undefined, NEXT) : shown.draw([]))],
  [
    "Next stays enabled on the page that is said to be the last",
    (shown, page) => page < 4 && [shown.draw(undefined, NEXT), Object.assign(shown.pager, { page, pages: 3 })],
  ],
])("every row comes once where %s", async ([, turn]) => {
  const fake = listOf(turn, { page: 1, spinners: 0 });
  expect(await extracted(fake)).toMatchObject({ pages: "123", count: 6, stop: "end", gaps: [] });
});

const onThirdPage = (trouble) => (shown, page) => (page < 3 ? shown.draw() : [begin(shown), trouble(shown)]);

test.for([
  ["is refused", (shown) => Object.assign(shown, { requests: { failed: 1, refused: 1 } }), "refused"],
  ["is never answered", () => {}, "stalled"],
  ["is answered, and Next stays disabled", (shown) => Object.assign(shown, { requests: { answered: 1 } }), "stalled"],
  [
    "changes only the page's number",
    (shown) => Object.assign(shown, { requests: { answered: 1 }, pager: { page: 3, pages: 3 } }),
    "stalled",
  ],
])("a table is not whole if the request for its third page %s", async ([, trouble, stop]) => {
  expect(await extracted(listOf(onThirdPage(trouble)))).toMatchObject({ pages: "12", count: 4, stop });
});

test("an empty page with an error is not the end", async () => {
  const fake = listOf(
    onThirdPage((shown) => [shown.draw([]), Object.assign(fake.computer.page, { error: "It failed." })]),
  );
  expect(await extracted(fake)).toMatchObject({ pages: "12", stop: "stalled" });
});

test.for([
  [{ page: 1, pages: 3 }, "unsure"],
  [{ range: { from: 1, to: 2, of: 6 } }, "unsure"],
  [{ hasUnknown: true }, "unsure"],
  [{ hasUnknown: true, total: 2 }, "end"],
  [{}, "end"],
])("without a next control, a pager that says %j ends as %s", async ([pager, stop]) => {
  expect(await extracted(listOf(() => {}, { next: undefined, ...pager }))).toMatchObject({ count: 2, stop });
});

test("a total that changes between two pages is told of", async () => {
  const fake = listOf((shown) => [shown.draw(), Object.assign(shown.pager, { total: 5 })], { total: 6 });
  expect(await extracted(fake)).toMatchObject({ gaps: ["changed"] });
});

test("rows that come twice, and so outnumber the page's total, are told of", async () => {
  const fake = listOf((shown, page) => shown.draw([`${page - 1}02`, ...ordersOn(page)]), { total: 6 });
  expect(await extracted(fake)).toMatchObject({ count: 8, gaps: ["changed"] });
});

test("a turn whose request is held goes on once the user has approved it", async () => {
  const turn = async (shown) => (await fake.computer.request({ fields: [["step", "x"]] })) && shown.draw();
  const fake = listOf(turn);
  expect(await extracted(fake)).toMatchObject({ pages: "123", count: 6, stop: "end" });
  expect([fake.entries("answered").length, fake.computer.done.length]).toEqual([2, 2]);
});

test("the model chooses columns, changes them without reading again, and the routine keeps the last choice", async () => {
  const fake = listOf((shown) => shown.draw());
  const columns = [
    { from: "customer", name: "Who" },
    { from: "Order", name: null },
  ];
  const { headers, rows } = await extracted(
    fake,
    call({ columns: [{ from: "Price", name: null }] }),
    call({ columns: [{ from: "Order", name: null }] }),
    call({ columns, append: true, max_rows: 0 }),
  );
  const told = fake.entries("acted").flatMap(({ within, note }) => (within ? [] : note));
  expect(told[0]).toMatch(/^Nothing was done.*\["Order","Customer"\]$/s);
  expect(told[1]).toContain('"columns":["Order"],"columnsLeftOut":["Customer"]');
  expect([headers, rows[0], rows.length]).toEqual([["Who", "Order"], ["Customer 101", "101"], 6]);
  expect(fake.computer.done).toEqual(["click Next", "click Next"]);
  expect(learn(fake.run.journal.entries).steps).toMatchObject([
    { do: "extract", table: { columns: [{ from: "customer", name: "Who" }, { from: "Order" }] } },
  ]);
});
