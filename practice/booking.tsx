import { Hono } from "hono";
import type { JSX } from "preact";
import { z } from "../src/base/zod.ts";
import { type Draft, EMPTY_DRAFT, Field, Receipt, readForm } from "./form.tsx";
import { page } from "./layout.tsx";

const SEATS: Record<string, number> = { Attic: 4, Library: 8, "Garden room": 12, Hall: 40 };
const ROOMS = Object.keys(SEATS);
const TIMES = ["09:00", "10:00", "11:00", "13:00", "14:00", "15:00", "16:00"];

const Booking = z
  .object({
    room: z.enum(ROOMS, "Choose a room."),
    people: z.coerce.number<string>("Say how many are coming.").int().min(1, "Say how many are coming."),
    date: z.iso
      .date({ error: "Choose a date.", abort: true })
      .refine((date) => new Date(`${date}T23:59`) > new Date(), "That day is over."),
    time: z.enum(TIMES, "Choose a time."),
    email: z.email("Enter an email address."),
    coffee: z.string().optional(),
  })
  .refine(({ room, people }) => people <= (SEATS[room] ?? 0), { path: ["people"], error: "That room is too small." });

export function booking(): Hono {
  const bookings: Record<string, string | number>[] = [];
  return new Hono()
    .get("/", (context) => page(context, "Book a room", <BookingForm draft={EMPTY_DRAFT} />))
    .post("/", async (context) => {
      const { data, ...draft } = await readForm(context.req.raw, Booking);
      if (!data) return page(context, "Book a room", <BookingForm draft={draft} />);
      const day = new Date(data.date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
      const number = bookings.push({
        Room: data.room,
        People: data.people,
        When: `${day}, ${data.time}`,
        Coffee: data.coffee ? "Yes" : "No",
        Email: data.email,
      });
      return context.redirect(`/booking/${number}`, 303);
    })
    .get("/:number", (context) => {
      const rows = bookings[Number(context.req.param("number")) - 1];
      const title = "Your room is booked";
      return rows ? page(context, title, <Receipt title={title} rows={rows} />) : context.notFound();
    });
}

function BookingForm({ draft }: { draft: Draft }): JSX.Element {
  return (
    <form class="card narrow" method="post" action="/booking">
      <h1>Book a room</h1>
      <p class="muted">Seats: {ROOMS.map((room) => `${room} ${SEATS[room]}`).join(", ")}.</p>
      <div class="columns">
        <Field draft={draft} name="room" label="Room" options={ROOMS} />
        <Field draft={draft} name="people" label="People" type="number" />
        <Field draft={draft} name="date" label="Date" type="date" />
        <Field draft={draft} name="time" label="Time" options={TIMES} />
      </div>
      <Field draft={draft} name="email" label="Email" type="email" />
      <div class="actions">
        <label class="choice">
          <input type="checkbox" name="coffee" checked={!!draft.values.coffee} /> Coffee and tea
        </label>
        <button type="submit">Confirm booking</button>
      </div>
    </form>
  );
}
