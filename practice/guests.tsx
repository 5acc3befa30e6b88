import { Hono } from "hono";
import type { JSX } from "preact";
import { z } from "../src/base/zod.ts";
import { EXAMPLE_FILE, EXAMPLE_ROWS, exampleRoutine } from "./example.ts";
import { type Draft, EMPTY_DRAFT, Field, readForm } from "./form.tsx";
import { page } from "./layout.tsx";

const MEALS = ["Fish", "Vegetarian", "Vegan"];

const Guest = z.object({
  company: z.string().trim().min(1, "Name the company."),
  ticket: z.string().regex(/^\d{5}$/, "A ticket has five digits."),
  arrival: z.iso.date("Choose a date."),
  meal: z.enum(MEALS, "Choose a meal."),
});
type Guest = z.infer<typeof Guest>;

export function guests(): Hono {
  const list: Guest[] = [];
  return new Hono()
    .get("/", (context) =>
      page(context, "Guest list", <GuestList list={list} draft={EMPTY_DRAFT} added={!!context.req.query("added")} />),
    )
    .post("/", async (context) => {
      const { data, ...draft } = await readForm(context.req.raw, Guest);
      if (!data) return page(context, "Guest list", <GuestList list={list} draft={draft} />);
      return context.redirect(`/guests?added=${list.push(data)}`, 303);
    })
    .get("/routine.json", (context) => context.json(exampleRoutine(context.req.url)))
    .get(`/${EXAMPLE_FILE}`, (context) =>
      context.body(EXAMPLE_ROWS, 200, { "content-type": "text/csv; charset=utf-8" }),
    );
}

function GuestList({ list, draft, added }: { list: Guest[]; draft: Draft; added?: boolean }): JSX.Element {
  return (
    <div class="guests">
      <form class="card" method="post" action="/guests">
        <h1>Add a guest</h1>
        <Field draft={draft} name="company" label="Company" />
        <Field draft={draft} name="ticket" label="Ticket" />
        <Field draft={draft} name="arrival" label="Arrival" type="date" />
        <Field draft={draft} name="meal" label="Meal" options={MEALS} />
        <div class="actions">
          <p role="status">{added && "The guest is registered."}</p>
          <button type="submit">Submit</button>
        </div>
      </form>
      <section class="card">
        <h2>Guests so far: {list.length}</h2>
        <table>
          <tbody>
            {list.toReversed().map((guest, index) => (
              <tr key={list.length - index}>
                {Object.entries(guest).map(([name, value]) => (
                  <td key={name} dir="auto">
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
