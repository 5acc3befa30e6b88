import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import type { Routine } from "../../schema/routine.ts";
import { openDatabase } from "../database.ts";
import { exportArchive } from "./export.ts";
import { importArchive } from "./import.ts";
import { readArchive } from "./read.ts";

const routine = (id: string, name: string): Routine => ({
  format: "tabhand-routine",
  version: 2,
  id,
  name,
  parameters: [{ name: "City", kind: "text", example: "Porto" }],
  steps: [{ id: "s1", do: "fill", target: { role: "textbox", name: "City" }, value: "{City}" }],
});

test("an export holds the routines, and an import adds those that are missing and replaces none", async () => {
  const database = await openDatabase();
  for (const id of ["a", "b"]) await database.put("routines", routine(id, "Exported"));
  const archive = await readArchive(await new Response(exportArchive(database)).blob());
  expect((await readArchive(await new Response(exportArchive(database, "one-run")).blob())).routines).toEqual([]);

  await database.delete("routines", "a");
  await database.put("routines", routine("b", "Edited since"));
  await importArchive(database, archive, []);
  expect(await database.getAll("routines")).toEqual([routine("a", "Exported"), routine("b", "Edited since")]);
});
