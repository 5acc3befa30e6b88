import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, ProviderId } from "../schema/settings.ts";
import { suggestedModels } from "./descriptors.ts";

const ID = `(${ProviderId.options.join("|")})`;
const NAMES_A_PROVIDER = new RegExp(`["'\`]${ID}["'\`]|(^|[{,])\\s*${ID}\\s*[:,}]|\\w\\??\\.${ID}\\b(?![.-]\\w)`);

test.each([
  'if (provider === "gemini") return;',
  'case "foundry":',
  'keys.includes("openai")',
  "  compatible: [],",
  "const pages = { openai: page };",
  "return sessionKeys.foundry;",
])("the search for provider ids finds %s", (line) => {
  expect(line).toMatch(NAMES_A_PROVIDER);
});

test("outside src/providers, only the stored list of ids and the default setting name a provider", () => {
  const files = ["src", "background", "content-scripts", "popup", "cli"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file.replaceAll("\\", "/")}`))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !/^src\/(providers|lexicon)\//.test(file));
  const found = files.flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && NAMES_A_PROVIDER.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(found).toEqual([
    expect.stringContaining("src/schema/settings.ts: export const ProviderId ="),
    `src/schema/settings.ts: provider: "${DEFAULT_SETTINGS.provider}",`,
  ]);
});

test("a provider is not offered another provider's models", () => {
  const settings = { prices: { "gpt-6-luna": {}, "gemini-4-neon": {}, "my-own": {} } };
  expect(suggestedModels(settings, "gemini")).toEqual(["gemini-4-neon"]);
  expect(suggestedModels(settings, "openai")).toEqual(["gpt-6-luna", "my-own"]);
});
