import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { defaultFolders, newPath, readablePath } from "./files.ts";

const root = mkdtempSync(join(tmpdir(), "tabhand-test-"));
const given = join(root, "given");
const flags = { files: [given] };
mkdirSync(join(given, ".keys"), { recursive: true });
for (const file of ["given/rows.csv", "given/.keys/key", "other.txt"]) writeFileSync(join(root, file), "");
symlinkSync(root, join(given, "link"));
afterEach(() => void vi.unstubAllEnvs());
afterAll(() => rmSync(root, { recursive: true }));

test("a client reads and makes files in the folder that it was given, and overwrites none", async () => {
  expect(await readablePath("rows.csv", flags)).toBe(join(given, "rows.csv"));
  expect(newPath(join(given, "out.csv"), flags)).toBe(join(given, "out.csv"));
  expect(() => newPath("rows.csv", flags)).toThrow("exists already");
});

test.each(["../other.txt", join(root, "other.txt"), ".keys/key", "link/other.txt"])(
  "%s is out of reach",
  async (path) => {
    await expect(readablePath(path, flags)).rejects.toThrow("--files");
    expect(() => newPath(`${path}.csv`, flags)).toThrow("--files");
  },
);

test("the working folder is given, unless it is the home folder or holds it", () => {
  const foldersWith = (home) => vi.stubEnv("HOME", home) && defaultFolders();
  expect([root, process.cwd(), join(process.cwd(), "cli")].map(foldersWith)).toEqual([[process.cwd()], [], []]);
});
