import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { fakeLedger, routineOf } from "../../tests/support/fake-ledger.ts";
import { LedgerFile } from "./ledger-file.ts";

const ROUTINE = routineOf([["Name", "{Name}"]]);
let data = "";
beforeEach(() => {
  data = mkdtempSync(join(tmpdir(), "tabhand-test-"));
});
afterEach(() => rmSync(data, { recursive: true }));
const inFolder = (name) => join(data, "ledgers", readdirSync(join(data, "ledgers"))[0], name);

/** One command in a new profile. It claims the rows that have a fate, and is killed at the fate "killed". */
async function command(...fates) {
  const file = await LedgerFile.open(data, ROUTINE.id, new AbortController().signal, () => {});
  try {
    const { send, give } = await fakeLedger();
    await file.load(send);
    const { rows, statuses } = await give(ROUTINE, "Name\na\nb\nc\nd\n");
    await file.keepSchemes(send);
    for (const [index, fate] of fates.entries()) {
      if (fate !== "sends nothing") await file.claim(rows[index]);
      if (fate !== "killed") await file.settle({ ...rows[index], status: fate === "sends nothing" ? "done" : fate });
    }
    return statuses;
  } finally {
    await file.close();
  }
}

test("a later command knows what was sent, and nothing of a row that was refused or sent nothing", async () => {
  await command("done", "failed", "sends nothing", "killed");
  expect(await command("failed")).toEqual(["skipped", "not started", "not started", "unknown"]);
  expect((await command())[0]).toBe("skipped");
});

test("a line that a crash cut short is dropped, and any other damage stops the command", async () => {
  await command("done");
  appendFileSync(inFolder("ledger.jsonl"), '{"key":"~');
  await command("sends nothing", "done");
  expect(await command()).toEqual(["skipped", "skipped", "not started", "not started"]);
  appendFileSync(inFolder("ledger.jsonl"), "nonsense\n");
  await expect(command()).rejects.toThrow(/Line 6 .* is damaged/);
});

test("a command waits for one that runs, and not for one that was killed", async () => {
  await command();
  writeFileSync(inFolder(`${spawnSync(process.execPath, ["-v"]).pid}.lock`), "");
  writeFileSync(inFolder(`${process.ppid}.lock`), "");
  const holders = [];
  const file = await LedgerFile.open(data, ROUTINE.id, new AbortController().signal, (holder) => {
    holders.push(holder);
    rmSync(holder);
  });
  await file.close();
  expect(holders).toEqual([inFolder(`${process.ppid}.lock`)]);
  expect(readdirSync(inFolder(""))).toEqual(["ledger.jsonl"]);
});
