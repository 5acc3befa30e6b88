import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { expect, test } from "vitest";
import { dependencies } from "../../package.json";

test("every package that the built command imports is installed with it", () => {
  const files = readdirSync("dist/cli", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const code = files.map((name) => readFileSync(`dist/cli/${name}`, "utf8")).join("\n");
  const imports = code.matchAll(/(?:^import (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w:.-]*)/gm);
  const packages = [...imports].map(([, name]) => name).filter((name) => !isBuiltin(name));
  expect(packages).toContain("commander");
  expect(packages.filter((name) => !Object.hasOwn(dependencies, name))).toEqual([]);
});
