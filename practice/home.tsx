import { CalendarDays, Store, Table } from "lucide-preact";
import type { JSX } from "preact";

const AREAS = [
  {
    path: "/shop",
    name: "Shop",
    Icon: Store,
    about: "Twelve things, a cart and a checkout. Tabhand asks you before it places an order.",
    tasks: [
      "Which is the cheapest thing in the shop's Outdoors range?",
      "Buy two enamel mugs for Practice Office, 1 Example Street, with express delivery.",
    ],
  },
  {
    path: "/invoices",
    name: "Invoices",
    Icon: Table,
    about: "A table of 47 rows on five pages, which can be sorted and filtered.",
    tasks: ["Which invoice is the largest, and has it been paid?", "List the overdue invoices, and add them up."],
  },
  {
    path: "/booking",
    name: "Book a room",
    Icon: CalendarDays,
    about: "A form with lists, a date and a tick box. It complains when something is missing.",
    tasks: [
      "Book the Library for 6 people next Friday at 14:00, with coffee. Use team@example.com.",
      "Which is the smallest room that seats ten?",
    ],
  },
];

export function Home(): JSX.Element {
  return (
    <>
      <section class="hero">
        <h1>A safe place to try Tabhand</h1>
        <ol>
          <li>
            Press <kbd>Alt</kbd> <kbd>Shift</kbd> <kbd>K</kbd>, or click Tabhand in the toolbar (Chrome keeps it under
            the puzzle piece).
          </li>
          <li>Enter your OpenAI key, if it asks for one. OpenAI bills you for each task.</li>
          <li>Copy a task from below, or write your own, and watch it get done in this tab.</li>
        </ol>
      </section>
      <section class="card">
        <h2>No key? Watch a routine enter a spreadsheet</h2>
        <p>
          A routine needs no model. <code>npm start</code> has opened an example in the next tab: press Start there,
          approve the first row, and the rest go into the <a href="/guests">guest list</a>. To change the example, here
          are its{" "}
          <a href="/guests/guests.csv" download>
            spreadsheet
          </a>{" "}
          and its{" "}
          <a href="/guests/routine.json" download>
            routine
          </a>
          .
        </p>
        <p>
          Or make your own: open <a href="/booking">the booking form</a>, press <b>Record a routine</b> in Tabhand, and
          book a room.
        </p>
      </section>
      <div class="areas">
        {AREAS.map(({ path, name, Icon, about, tasks }) => (
          <section key={path} class="card">
            <h2>
              <Icon size={22} /> <a href={path}>{name}</a>
            </h2>
            <p class="muted">{about}</p>
            {tasks.map((task) => (
              <div key={task} class="task">
                <q>{task}</q>
                <button type="button" class="quiet" data-task={task}>
                  Copy
                </button>
              </div>
            ))}
          </section>
        ))}
      </div>
      <script type="module" src="/copy.js" />
    </>
  );
}
