// A form for batches to fill, in two arrangements, and rows whose values are easily spoilt.
import type { Routine } from "../../src/schema/routine.ts";
import type { Site } from "./site.ts";

export interface Member {
  name: string;
  code: string;
  joined: string;
  plan: string;
  note: string;
}

const PLANS = ["Basic", "Plus", "Family"];
const NAMES = ["Zoë Ünal", "東京 太郎", "שלום עולם", 'O\'Neil, "Jo"', "Иван 👩‍🔬", "=1+1"];
const NOTES = ["1e5", "15/03/2023", "+31 6 1234", "", "12.50", "a;b <i>", "TRUE"];

export const HEADERS = ["Full name", "Member code", "Joined", "Plan", "Note"];

export function members(count: number, from = 1): Member[] {
  return Array.from({ length: count }, (_, index) => {
    const n = from + index;
    const joined = new Date(Date.UTC(2020, 0, n)).toISOString().slice(0, 10);
    const pick = (among: string[]): string => among[n % among.length] as string;
    return {
      name: `${pick(NAMES)} ${n}`,
      code: String(n).padStart(6, "0"),
      joined,
      plan: pick(PLANS),
      note: pick(NOTES),
    };
  });
}

export function csvOf(rows: Member[]): string {
  const line = (cells: string[]): string => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join();
  return [HEADERS, ...rows.map(Object.values)].map(line).join("\r\n");
}

/** The second arrangement has another order, other ids, other markup and more to scroll past. */
export function formHtml(rearranged: boolean): string {
  const field = (label: string, control: (id: string) => string): string => {
    const id = `f${Math.random().toString(36).slice(2)}`;
    if (rearranged) return `<tr><td>${control(id)}<th><label for="${id}">${label}</label>`;
    return `<p><label for="${id}">${label}</label> ${control(id)}</p>`;
  };
  const input =
    (name: string, type = "text") =>
    (id: string) =>
      `<input id="${id}" name="${name}" type="${type}">`;
  const options = (rearranged ? PLANS.toReversed() : PLANS).map((plan) => `<option>${plan}`).join("");
  const fields = [
    field("Full name", input("name")),
    field("Member code", input("code")),
    field("Joined", input("joined", "date")),
    field("Plan", (id) => `<select id="${id}" name="plan"><option value="">Choose…${options}</select>`),
    field("Note", input("note")),
  ];
  const button = `<button>Submit</button>`;
  const body = rearranged
    ? `<div style="height: 900px"></div>${button}<table>${fields.toReversed().join("")}</table>`
    : fields.join("") + button;
  return `<!doctype html><meta charset="utf-8"><title>Members</title><h1>New member</h1><form method="post" action="/members">${body}</form>`;
}

/** Puts what was posted back in the page's form. */
export function refill(posted: object): string {
  return `<script>for (const [name, value] of ${JSON.stringify(Object.entries(posted))})
    Object.assign(document.forms[0].elements[name], { value, checked: true })</script>`;
}

/** The site's register of members. */
export class Register {
  readonly url: string;
  /** Every form that was posted and taken, in order. */
  readonly received: Member[] = [];
  rearranged = false;
  signedIn = true;
  /** Awaited between taking a form and answering it. It may give another page to answer with. */
  onReceived: (member: Member) => Promise<string | undefined> | string | undefined = () => undefined;

  constructor(site: Site) {
    const html = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
    site.page(
      `<h1>Sign in</h1><form method="post"><label>User <input name="user"></label><label>Password <input type="password"></label><button>Sign in</button></form>`,
      "/login",
    );
    this.url = site.route("/members", async ({ method, body }, response) => {
      if (!this.signedIn) return response.writeHead(303, { location: "/login" }).end();
      if (method === "GET") return response.writeHead(200, html).end(formHtml(this.rearranged));
      const member = Object.fromEntries(new URLSearchParams(body)) as unknown as Member;
      this.received.push(member);
      const answer = await this.onReceived(member);
      return response
        .writeHead(200, html)
        .end(answer ?? "<!doctype html><h1>Thank you</h1><p>The member was added.</p>");
    });
  }

  /** For `onReceived`: gives the form back, filled in and with an error, and keeps nothing of it. */
  refuse(): string {
    return `${formHtml(false)}<p role="alert" class="error">Error: that code is invalid.</p>${refill(this.received.pop() ?? {})}`;
  }

  /** As it would be learned. Its id is new, so the ledger knows none of its rows. */
  routine(): Routine {
    const examples = Object.values(members(1)[0] as Member);
    const kinds = ["text", "text", "date", "choice", "text"] as const;
    return {
      format: "tabhand-routine",
      version: 1,
      id: crypto.randomUUID(),
      name: "Add a member",
      start: this.url,
      parameters: HEADERS.map((name, index) => ({ name, kind: kinds[index] ?? "text", example: examples[index] })),
      steps: [
        ...HEADERS.map((name) =>
          name === "Plan"
            ? { do: "choose" as const, target: { role: "combobox", name }, value: `{${name}}` }
            : { do: "fill" as const, target: { role: "textbox", name }, value: `{${name}}` },
        ),
        {
          do: "click",
          target: { role: "button", name: "Submit" },
          consequence: "submit",
          expect: { texts: ["The member was added."] },
        },
      ],
    };
  }
}
