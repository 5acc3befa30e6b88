import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect } from "vitest";
import { readTables } from "../../src/sheets/read.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { test, until } from "../support/index.ts";
import { csvOf, HEADERS, members, Register } from "../support/members.ts";
import { processesNaming } from "../support/processes.ts";

beforeEach(refuseSecondTry);

test("the command's ledger and results hold through a kill, an interruption and a re-sorted file", async ({
  command,
  site,
  folder,
}) => {
  const register = new Register(site);
  const [routine, file, out, profile] = ["routine.json", "rows.csv", "out.csv", "profile"].map((name) =>
    join(folder, name),
  );
  writeFileSync(routine, JSON.stringify(register.routine()));
  const rows = members(7);
  const replay = (given, ...flags) => {
    writeFileSync(file, csvOf(given));
    return command(["replay", routine, "--rows", file, "--out", out, "--profile", profile, "--json", ...flags], {
      OPENAI_API_KEY: "",
    });
  };
  const statuses = async () =>
    (await readTables(new Blob([readFileSync(out)]), HEADERS))[0].lines.map(({ cells }) => cells[5]);

  const killed = replay(rows.with(0, { ...rows[0], code: "none" }));
  register.onReceived = ({ code }) => {
    if (code === "none") return register.refuse();
    if (code !== rows[2].code) return undefined;
    const browser = processesNaming(profile).find(({ parent }) => parent === killed.child.pid);
    process.kill(browser.id, "SIGKILL");
    return new Promise(() => {});
  };
  const approval = await killed.event("approval");
  expect(approval.rows).toBe(7);
  killed.write({ id: approval.id, approve: true });
  expect(await killed.exited).toBe(1);
  expect(await statuses()).toEqual(["failed", "done", "unknown", ...Array(4).fill("not started")]);

  const interrupted = replay(rows.toReversed(), "--yes");
  register.onReceived = () => void interrupted.child.kill("SIGINT");
  expect(await interrupted.exited).toBe(3);
  expect(await statuses()).toEqual(["done", ...Array(3).fill("not started"), "unknown", "done", "not started"]);

  register.onReceived = () => undefined;
  const last = replay(rows, "--resend", "4");
  const offer = await last.event("approval");
  expect(offer.actions).toEqual([{ type: "skip", done: 2, unknown: 0 }]);
  last.write({ id: offer.id, approve: true });
  last.write({ id: (await last.event("approval", 1)).id, approve: true });
  expect(await last.exited).toBe(0);
  expect(last.events.at(-1)).toMatchObject({ type: "result", status: "completed", rows: { done: 5, skipped: 2 } });
  expect(await statuses()).toEqual(rows.map(() => "done"));
  expect(register.received).toEqual([1, 2, 6, 0, 2, 3, 4, 5].map((index) => rows[index]));
  await until(() => !processesNaming(profile).length, "the browser to close");
});

test("without a profile, rows arrive once through a killed command, two at once and an edit", async ({
  command,
  site,
  folder,
}) => {
  const register = new Register(site);
  const [routine, file] = [join(folder, "routine.json"), join(folder, "rows.csv")];
  const [original, rows] = [register.routine(), members(4)];
  writeFileSync(routine, JSON.stringify(original));
  writeFileSync(file, csvOf(rows));
  const replay = (...flags) =>
    command(["replay", routine, "--rows", file, "--json", "--yes", ...flags], { OPENAI_API_KEY: "" });

  const killed = replay();
  register.onReceived = ({ code }) => {
    if (code !== rows[1].code) return undefined;
    const browser = processesNaming("").filter(({ parent }) => parent === killed.child.pid);
    killed.child.kill("SIGKILL");
    for (const { id } of browser) process.kill(id, "SIGKILL");
    return new Promise(() => {});
  };
  await killed.exited;
  const both = [replay(), replay()];
  expect(await Promise.all(both.map(({ exited }) => exited))).toEqual([1, 1]);
  expect(both.map(({ events }) => events.at(-1).rows.skipped).sort()).toEqual([1, 3]);
  expect(register.received).toEqual(rows);

  const steps = original.steps.filter(({ value }) => value !== "{Note}");
  writeFileSync(routine, JSON.stringify({ ...original, parameters: original.parameters.slice(0, -1), steps }));
  writeFileSync(file, csvOf(rows).replace("Note", "Other"));
  const edited = replay();
  expect(await edited.exited).toBe(1);
  expect(edited.events.at(-1).error).toMatch(/sent 4 earlier rows.*--resend unmatched/);
  expect(register.received).toEqual(rows);
});

test("the command refuses a bad file, and an output over its input, before it opens a browser", async ({
  command,
  site,
  folder,
}) => {
  const [routine, file] = [join(folder, "routine.json"), join(folder, "rows.csv")];
  const text = csvOf(members(1)).replace("2020-01-01", "01/02/2020");
  writeFileSync(routine, JSON.stringify(new Register(site).routine()));
  writeFileSync(file, text);
  const noBrowser = { TABHAND_CHROME: "none", TABHAND_FIREFOX: "none" };

  const ambiguous = command(["replay", routine, "--rows", file, "--json"], noBrowser);
  expect(await ambiguous.exited).toBe(1);
  expect(ambiguous.events).toEqual([
    { type: "result", status: "failed", error: expect.stringMatching(/row 2.*ambiguous/) },
  ]);
  const unknown = command(["replay", routine, "--rows", file, "--column", "Phone=Mobile"], noBrowser);
  expect(await unknown.exited).toBe(2);
  const flags = ["--date-order", "day-first", "--column", "Note=2", "--header-row", "1", "--json"];
  const settled = command(["replay", routine, "--rows", file, ...flags], noBrowser);
  await settled.exited;
  expect(settled.events).toContainEqual({ type: "notice", text: 'The routine does not enter these columns: "Note".' });
  const clobbering = command(["replay", routine, "--rows", file, "--out", `${folder}/./rows.csv`], noBrowser);
  expect(await clobbering.exited).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(text);
});
