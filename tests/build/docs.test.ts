import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = [
  "background",
  "bench",
  "cli",
  "content-scripts",
  "locales",
  "popup",
  "practice",
  "scripts",
  "src",
  "tests",
];
const NAMED_PATH = new RegExp(`(?<=[\` ])(?:${[...SOURCE, "docs", "public"].join("|")})/[\\w./-]*(?=[\` ])`, "g");

const read = (file) => readFileSync(file, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, String(name)))
    .filter((file) => ending.test(file));
const PAGES = ["README.md", "CHANGELOG.md", ...filesIn("docs", /\.md$/)];

function anchorsOf(page) {
  const headings = read(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  return [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test.for(PAGES)("every link and every file that %s names exists", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  const missing = (read(page).match(NAMED_PATH) ?? []).filter((path) => !existsSync(path));
  expect([...broken, ...missing]).toEqual([]);
});

test("every page and picture is linked", () => {
  const linked = new Set(PAGES.flatMap(linksOf).map(({ file }) => file));
  expect(filesIn("docs", /\.\w+$/).filter((file) => !linked.has(file))).toEqual([]);
});

test("every page that the source mentions exists", () => {
  const files = SOURCE.flatMap((folder) => filesIn(folder, /\.tsx?$/));
  const mentioned = files.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(mentioned.filter((page) => !existsSync(page))).toEqual([]);
});
