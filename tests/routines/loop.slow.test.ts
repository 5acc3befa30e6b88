import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect } from "vitest";
import { refuseSecondTry } from "../support/crash.ts";
import { test, until } from "../support/index.ts";
import { processesNaming } from "../support/processes.ts";
import { replay, routineOf } from "./show.ts";

beforeEach(refuseSecondTry);

const INVOICES = ["INV-1", "INV-10", "INV-2", "INV-3", "INV-4", "INV-5"];
const PAGE_SIZE = 4;

/** A reminder leads back to the list's first page, as it does on many sites. */
function invoiceList(site, onReminder) {
  const reminded = [];
  site.route("/invoices", ({ path }, response) => {
    const { page = 1, sent } = Object.fromEntries(new URL(path, site.origin).searchParams);
    const rows = INVOICES.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(
      (id) =>
        `<tr><td>${id}<td>Customer ${id.slice(4)}<td><form method=post action="/remind?id=${id}"><button>Remind</button></form>`,
    );
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><h1>Invoices</h1>
      ${sent ? `<p role=status>Reminder sent for ${sent}.</p>` : ""}
      <table><thead><tr><th>Invoice<th>Customer<th></thead>${rows.join("")}</table>
      <nav>${page < 2 ? '<a rel=next href="?page=2">Next</a>' : '<a rel=prev href="?page=1">Previous</a>'}</nav>`);
  });
  site.route("/remind", ({ path }, response) => {
    const id = path.split("=")[1];
    reminded.push(id);
    const answer = () => response.writeHead(303, { location: `/invoices?sent=${id}` }).end();
    if (!onReminder(id, answer)) answer();
  });
  const list = { role: "table", name: "Invoices", headers: ["Invoice", "Customer"], allPages: true };
  const steps = [
    { do: "each", name: "Invoice", key: "Invoice", list },
    { do: "read", name: "Customer", from: { in: "cell", column: "Customer", record: "{Invoice}" } },
    {
      do: "click",
      target: { role: "button", name: "Remind", within: "{Invoice}" },
      expect: { texts: ["Reminder sent for *"] },
    },
    { do: "end" },
  ];
  return { reminded, routine: routineOf(`${site.origin}/invoices`, steps, [{ name: "Month", kind: "text" }]) };
}

test("a single replay goes on with its loop after three deaths of the background", async ({ tabhand, site }) => {
  const fatal = ["INV-10", "INV-2", "INV-4"];
  const answers = new Map();
  const { reminded, routine } = invoiceList(site, (id, answer) => fatal.includes(id) && answers.set(id, answer));
  const run = await replay(tabhand, { routine, tab: await tabhand.open(routine.start) }, { Month: "May" });
  for (const id of fatal) {
    await until(() => tabhand.send("runs", {}).then(() => answers.has(id)), id, 60_000);
    await tabhand.killBackground();
    answers.get(id)();
  }
  const ending = await run.until(({ ending }) => ending, 60_000);
  expect(reminded, JSON.stringify(ending)).toEqual(INVOICES);
  const passes = (await run.state()).entries.filter(({ type }) => type === "passed");
  expect(passes.map(({ status }) => status)).toEqual(["done", "unknown", "unknown", "done", "unknown", "done"]);
  const popup = await tabhand.open(`popup/tab.html#runs/${run.id}`);
  await popup.shows("6 of 6");
  await popup.shows("Customer 5");
}, 180_000);

test("killed three times inside a loop, the command sends nothing twice", async ({ command, site, folder }) => {
  const [file, rows, out] = ["routine.json", "rows.csv", "out.json"].map((name) => join(folder, name));
  let running;
  const { reminded, routine } = invoiceList(site, (id) => {
    if (!["INV-10", "INV-2", "INV-4"].includes(id)) return false;
    // Its profile is thrown away, so only the command's own ledger can know what was sent.
    const browser = processesNaming(folder).find(({ parent }) => parent === running.child.pid);
    process.kill(browser.id, "SIGKILL");
    running.child.kill("SIGKILL");
    return true;
  });
  writeFileSync(file, JSON.stringify(routine));
  writeFileSync(rows, "Month\nMay\n");
  const start = () => {
    running = command(["replay", file, "--rows", rows, "--out", out, "--yes", "--json"], {
      OPENAI_API_KEY: "",
      TMPDIR: folder,
    });
    return running.exited;
  };
  for (const count of [2, 3, 5]) {
    expect(await start(), running.stdout).toBeNull();
    expect(reminded).toEqual(INVOICES.slice(0, count));
  }
  await start();
  expect(reminded, running.stdout).toEqual(INVOICES);
  const [result] = JSON.parse(readFileSync(out, "utf8"));
  expect(result).toMatchObject({ status: "unknown", reason: expect.stringContaining('"INV-10", "INV-2", "INV-4"') });
  expect(result["Invoice status"].match(/^\w+/gm)).toEqual(["done", "unknown", "unknown", "done", "unknown", "done"]);
  expect(result.Customer.split("\n")).toEqual(["Customer 1", "", "", "Customer 3", "", "Customer 5"]);
  await until(() => !processesNaming(folder).length, "the browsers to close");
}, 180_000);
