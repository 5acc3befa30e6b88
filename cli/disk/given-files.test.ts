import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findGiven } from "./given-files.ts";

const root = mkdtempSync(join(tmpdir(), "tabhand-given-"));
const [scans, more] = [join(root, "scans"), join(root, "scans-2")];
for (const path of ["scans/a.pdf", "scans/may/b.pdf", "scans/.env", "scans-2/a.pdf", "scans-2/c.pdf", "private.txt"]) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), path);
}
symlinkSync(join(root, "private.txt"), join(scans, "link.pdf"));
symlinkSync(more, join(scans, "door"));
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ["a.pdf", "a.pdf"],
  ["./a.pdf", "a.pdf"],
  ["may/b.pdf", "may/b.pdf"],
  ["may\\b.pdf", "may/b.pdf"],
  [join(scans, "a.pdf"), "a.pdf"],
])("%s is found in the folder", async (name, path) => {
  expect(await findGiven(name, [scans])).toBe(join(scans, path));
});

test.each([
  "../private.txt",
  "may/../../private.txt",
  "..\\private.txt",
  "../scans-2/c.pdf",
  join(root, "private.txt"),
  "link.pdf",
  "door/c.pdf",
  ".env",
  "may",
  "",
  "a.pdf\0",
  "absent.pdf",
])("%j reaches no file", async (name) => {
  expect(await findGiven(name, [scans])).toBeUndefined();
});

test("a file that was given alone gives no way to its neighbours", async () => {
  const given = [join(more, "c.pdf")];
  expect(await findGiven("c.pdf", given)).toBe(given[0]);
  expect(await findGiven("a.pdf", given)).toBeUndefined();
  expect(await findGiven("../a.pdf", given)).toBeUndefined();
});

test("a name that two of the given files have is refused", async () => {
  await expect(findGiven("a.pdf", [scans, more])).rejects.toThrow("Several");
  expect(await findGiven("a.pdf", [scans, join(scans, "a.pdf")])).toBe(join(scans, "a.pdf"));
});
