import { expect, test } from "vitest";
import { fakeLedger, routineOf } from "../../tests/support/fake-ledger.ts";
import { readTables } from "../sheets/read.ts";
import { earlierHeaders, earlierMappings, rememberedSource } from "./remembered.ts";

const ROUTINE = routineOf(["Name", "Plan"].map((name) => [name, `{${name}}`]));

async function remembered(send, csv, routine = ROUTINE) {
  const mappings = await earlierMappings(send, routine);
  const [table] = await readTables(new Blob([csv]), ["Name", "Plan", ...earlierHeaders(mappings)]);
  return routine.parameters.map(({ name }, index) => rememberedSource(table, name, mappings[index]));
}

test("a column and a value for all rows are remembered, through a new layout and a renamed parameter", async () => {
  const { give, send } = await fakeLedger();
  await give(ROUTINE, "Naam,Stad\nAda,Bonn", { Plan: "Plus" }, { column: { Name: "Naam" } });
  const renamed = routineOf([
    ["Name", "{Who}"],
    ["Plan", "{Plan}"],
  ]);
  expect(await remembered(send, "Stad,Naam\nGent,Bob", renamed)).toEqual([{ column: 1 }, { value: "Plus" }]);
  expect(await remembered(send, "Naam\nBob", { ...ROUTINE, id: "other" })).toEqual([undefined, undefined]);
});

test("a parameter's own column comes first, unless the user has passed it over", async () => {
  const { give, send } = await fakeLedger();
  const both = "Name,Naam,Plan\na,b,c";
  await give(ROUTINE, "Naam\nAda", { Plan: "Plus" }, { column: { Name: "Naam" } });
  expect(await remembered(send, both)).toEqual([undefined, undefined]);
  await give(ROUTINE, both, { Plan: "Basic" }, { column: { Name: "Naam" } });
  expect(await remembered(send, both)).toEqual([{ column: 1 }, { value: "Basic" }]);
});

test("an older file's column is remembered, but not its value for all rows, nor a hidden one", async () => {
  const { give, send } = await fakeLedger();
  await give(ROUTINE, "Naam\nAda", { Plan: "Plus" }, { column: { Name: "Naam" } });
  await give(ROUTINE, "Name,Plan\nBob,Basic");
  expect(await remembered(send, "Naam\nCy")).toEqual([{ column: 0 }, undefined]);
  await give(ROUTINE, "Name\nDi", { Plan: "[hidden]" });
  expect(await remembered(send, "Name\nEd")).toEqual([undefined, undefined]);
});
