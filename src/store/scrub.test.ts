import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { keysOf } from "../batch/identity.ts";
import { Ledger } from "../batch/ledger.ts";
import { openDatabase } from "./database.ts";
import { scrubLog } from "./scrub.ts";

const [PASSWORD, CARD] = ['Tr0ub4dor "horse"', "4242424242424242"];
const fill = (name) => ({ do: "fill", target: { role: "textbox", name }, value: `{${name}}` });
const routine = {
  id: "order",
  parameters: [
    { name: "User", kind: "text", example: "ada" },
    { name: "Password", kind: "text" },
    { name: "Note", kind: "text", example: "" },
  ],
  steps: [fill("User"), fill("Password"), fill("Note")],
};

function logOf(values, mark?) {
  const action = { type: "type", text: values.Password };
  return [
    { type: "started", task: "Order", replay: { routine, values } },
    { type: "turn", turn: { calls: [{ kind: "actions", actions: [action] }], cursor: { step: 2 } } },
    { type: "acting", step: { action }, mark },
    { type: "restarted", summary: `- fill "Password" with ${JSON.stringify(values.Password)}\n- ${values.Note}` },
    { type: "placed", place: { tabs: [{ url: `https://shop.test/?p=${encodeURIComponent(values.Password)}` }] } },
    { type: "ended", status: "completed", text: `Entered ${values.Password}` },
  ];
}

/** The stores as the second release made them. */
function openFormat2() {
  return openDB("tabhand", 2, {
    upgrade(created) {
      for (const name of ["settings", "keys", "entries", "shots", "files", "ledger"]) created.createObjectStore(name);
      for (const name of ["runs", "batches", "schedules", "routines"])
        created.createObjectStore(name, { keyPath: "id" });
      created.createObjectStore("secrets", { keyPath: ["site", "name"] });
      created
        .createObjectStore("rows", { keyPath: ["batch", "index"] })
        .createIndex("status", ["batch", "status", "index"]);
    },
  });
}

test("format 2 loses its passwords and card numbers, while its schedules and its ledger go on working", async () => {
  const values = { User: "ada", Password: PASSWORD, Note: CARD };
  const [headers, cells] = [Object.keys(values), Object.values(values)];
  const [key] = await keysOf([cells]);
  const old = await openFormat2();
  const log = logOf(values);
  await old.put("routines", routine);
  await old.put("runs", { id: "run", answer: log[5].text, place: log[4].place });
  for (const [index, entry] of log.entries()) await old.put("entries", entry, ["run", index]);
  await old.put("batches", { id: "old", routine, headers });
  await old.put("rows", { batch: "old", index: 0, status: "done", cells, values: cells, key, reason: `Said ${CARD}` });
  await old.put("ledger", { state: "done", stamp: "s", at: 0 }, ["order", key]);
  await old.put("schedules", { id: "daily", job: { kind: "routine", routineId: "order", values } });
  old.close();

  const database = await openDatabase();
  const others = [...database.objectStoreNames].filter((name) => name !== "scheduleSecrets");
  expect(JSON.stringify(await Promise.all(others.map((name) => database.getAll(name))))).not.toMatch(
    /Tr0ub4dor|42424242/,
  );
  expect(await database.get("scheduleSecrets", "daily")).toEqual({ Password: PASSWORD, Note: CARD });
  const shown = { User: "ada", Password: "[hidden]", Note: "[hidden]" };
  expect((await database.get("schedules", "daily")).job.values).toEqual(shown);
  expect(await database.get("rows", ["old", 0])).toMatchObject({ cells: Object.values(shown), status: "done" });
  expect((await database.get("entries", ["run", 2])).step.action.text).toBe("{{given_Password}}");

  const ledger = new Ledger(database);
  const id = await ledger.create({ routine, headers, file: "again.csv", total: 1 });
  await ledger.addRows(id, [{ number: 2, cells: [], values: [], key, status: "not started" }]);
  expect(await ledger.rows(id, 0, 1)).toMatchObject([{ status: "skipped" }]);
});

test.each(["type", "actions", "12"])("the password %j leaves the log's own words alone", (password) => {
  const log = scrubLog(logOf({ User: "ada", Password: password, Note: "" }));
  expect(log[1].turn.calls).toEqual([{ kind: "actions", actions: [{ type: "type", text: "{{given_Password}}" }] }]);
  expect(log[3].summary).toContain('with "{{given_Password}}"');
  expect(scrubLog(log)).toEqual(log);
});

test("a value that went into an unreadable field is scrubbed, whatever its parameter is called", () => {
  const values = { User: "ada", Password: "", Note: "hunter2correct" };
  expect(JSON.stringify(scrubLog(logOf(values, { takes: "text" })))).not.toContain("hunter2correct");
  expect(JSON.stringify(scrubLog(logOf(values, { takes: "text", value: "" })))).toContain("hunter2correct");
});
