import { Hono } from "hono";
import type { JSX } from "preact";
import { z } from "../src/base/zod.ts";
import { euros, page } from "./layout.tsx";

const PER_PAGE = 10;
const COLUMNS = { number: "Invoice", customer: "Customer", issued: "Issued", status: "Status", cents: "Amount" };
const STATUSES = ["Paid", "Open", "Overdue"] as const;
const CUSTOMERS = ["Corner Bakery", "Harbour Cycles", "Hill Nursery", "Old Mill Books", "River Dental", "Station Café"];

// Arithmetic in place of chance, so that a task has the same answer every time.
const INVOICES = Array.from({ length: 47 }, (_, index) => ({
  number: `INV-${2001 + index}`,
  customer: CUSTOMERS[(index * index + Math.floor(index / 3)) % CUSTOMERS.length] as string,
  issued: new Date(Date.UTC(2026, 0, 5 + index * 6)).toISOString().slice(0, 10),
  status: index % 11 === 4 ? "Overdue" : index > 30 && index % 3 ? "Open" : "Paid",
  cents: 4000 + ((index * 7919 + 1300) % 4801) * 50,
}));

const Query = z.object({
  page: z.coerce.number().int().positive().catch(1),
  sort: z.enum(Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).catch("number"),
  order: z.enum(["ascending", "descending"]).catch("ascending"),
  status: z.enum(["All", ...STATUSES]).catch("All"),
});
type Query = z.infer<typeof Query>;

export function invoices(): Hono {
  return new Hono().get("/", (context) =>
    page(context, "Invoices", <Invoices {...Query.parse(context.req.query())} />),
  );
}

function Invoices(query: Query): JSX.Element {
  const { sort, order, status } = query;
  const rows = INVOICES.filter((invoice) => status === "All" || invoice.status === status);
  rows.sort((a, b) => (Number(a[sort] > b[sort]) - Number(a[sort] < b[sort])) * (order === "ascending" ? 1 : -1));
  const pages = Array.from({ length: Math.ceil(rows.length / PER_PAGE) }, (_, index) => index + 1);
  const current = Math.min(query.page, pages.length);
  const first = (current - 1) * PER_PAGE;
  const shown = rows.slice(first, first + PER_PAGE);
  const link = (change: Record<string, string>): string =>
    `?${new URLSearchParams({ sort, order, status, ...change })}`;
  return (
    <>
      <div class="bar">
        <h1>Invoices</h1>
        <nav aria-label="Status">
          {["All", ...STATUSES].map((name) => (
            <a key={name} href={link({ status: name })} aria-current={name === status}>
              {name}
            </a>
          ))}
        </nav>
      </div>
      <div class="card">
        <table>
          <thead>
            <tr>
              {Object.entries(COLUMNS).map(([key, name]) => (
                <th key={key} class={key === "cents" ? "number" : undefined} aria-sort={key === sort ? order : "none"}>
                  <a
                    href={link({
                      sort: key,
                      order: key === sort && order === "ascending" ? "descending" : "ascending",
                    })}
                  >
                    {name}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((invoice) => (
              <tr key={invoice.number}>
                <td>{invoice.number}</td>
                <td>{invoice.customer}</td>
                <td>{invoice.issued}</td>
                <td>
                  <span class="tag" data-status={invoice.status}>
                    {invoice.status}
                  </span>
                </td>
                <td class="number">{euros(invoice.cents)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="actions">
          <span class="muted">{`${first + 1} to ${first + shown.length} of ${rows.length}`}</span>
          <nav aria-label="Pages">
            {current > 1 && <a href={link({ page: `${current - 1}` })}>Previous</a>}
            {pages.map((number) => (
              <a key={number} href={link({ page: `${number}` })} aria-current={number === current}>
                {number}
              </a>
            ))}
            {current < pages.length && <a href={link({ page: `${current + 1}` })}>Next</a>}
          </nav>
        </div>
      </div>
    </>
  );
}
