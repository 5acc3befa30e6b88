import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUES } from "../../locales/index.ts";

const messages = CATALOGUES.en;

const OTHER_USERS = [
  "manifest.json",
  ...["background", "src/providers", "content-scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `${folder}/${file}`),
  ),
];

const files = readdirSync("popup", { recursive: true })
  .filter((file) => /(?<!\.test)\.(tsx?|css)$/.test(file))
  .map((file) => ({ file, source: readFileSync(`popup/${file}`, "utf8") }));

test("every message is used", () => {
  const source =
    files.map(({ source }) => source).join() + OTHER_USERS.map((file) => readFileSync(file, "utf8")).join();
  const computed = [...source.matchAll(/`(\w*\$\{[^`]*)`/g)]
    .map(([, template]) => template.replace(/\$\{tense\}/, "(do|did)").replace(/\$\{.*?\}/g, "\\w+"))
    .filter((pattern) => /^[\w\\+(|)]+$/.test(pattern) && pattern.includes("_") && !/^\\w\+_\\w\+$/.test(pattern))
    .map((pattern) => new RegExp(`^${pattern}$`));
  const unused = Object.keys(messages).filter(
    (key) => !source.includes(key) && !computed.some((pattern) => pattern.test(key)) && !/_title$|^notice_/.test(key),
  );
  expect(unused).toEqual([]);
});

test("no two files give a message the same key, where one would replace the other", () => {
  const keys = readdirSync("locales/en", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => readFileSync(`locales/en/${file}`, "utf8").match(/(?<=^ {2})\w+(?=:)/gm) ?? []);
  expect(keys.toSorted()).toEqual(Object.keys(messages).toSorted());
});

test.each(["nl", "pt"])("%s has every key and placeholder", (code) => {
  const shapeOf = (catalogue) =>
    Object.fromEntries(
      Object.entries(catalogue).map(([key, text]) => [key, text.trim() && (text.match(/\{\w+\}|%s/g) ?? []).sort()]),
    );
  expect(shapeOf(CATALOGUES[code])).toEqual(shapeOf(messages));
  expect(CATALOGUES[code].app_language).toBe(code);
});

test("no component has words of its own", () => {
  const words = /(?<!=)>\s*[A-Z][a-z]+[ a-z.,]*\s*<\/|\b(label|title|placeholder|alt|hint)="[^"]/;
  expect(files.filter(({ source }) => words.test(source)).map(({ file }) => file)).toEqual([]);
});

test("only the tokens name colours", () => {
  const coloured = files.filter(({ source }) => /#[\da-f]{3,8}\b|\b(rgb|hsl|oklch)a?\(/.test(source));
  expect(coloured.map(({ file }) => file.replace("\\", "/"))).toEqual(["styles/tokens.css"]);
});
