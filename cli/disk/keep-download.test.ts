import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { keepDownload } from "./keep-download.ts";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tabhand-keep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const keep = async (text, name) => {
    writeFileSync(join(folder, "export.csv"), text);
    return basename(await keepDownload(join(folder, "export.csv"), folder, name));
  };
  const contents = () => readdirSync(folder).map((name) => `${name}: ${readFileSync(join(folder, name), "utf8")}`);
  return { keep, contents };
}

test("a name that is taken gets a number, unless the file is the same", async () => {
  const { keep, contents } = newFolder();
  expect([await keep("one", "A.csv"), await keep("two", "A.csv"), await keep("two", "A.csv")]).toEqual([
    "A.csv",
    "A (2).csv",
    "A (2).csv",
  ]);
  expect(contents()).toEqual(["A (2).csv: two", "A.csv: one"]);
});

test("a file that has its name already stays", async () => {
  const { keep, contents } = newFolder();
  expect(await keep("one", "export.csv")).toBe("export.csv");
  expect(contents()).toEqual(["export.csv: one"]);
});
