import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { expect, onTestFinished, test } from "vitest";
import { McpClient } from "../support/mcp-client.ts";

test("the list of tools is under 2,500 tokens, and marks as read-only only those that are", async () => {
  const agent = await McpClient.start("Agent", ["--headless"], tmpdir());
  onTestFinished(() => agent.close());
  const { tools } = await agent.client.listTools();
  const namesOf = (fits) => tools.filter(({ annotations }) => fits(annotations)).map(({ name }) => name);
  expect(countTokens(JSON.stringify(tools))).toBeLessThan(2500);
  expect(namesOf(({ readOnlyHint }) => readOnlyHint).join(" ")).toBe(
    "outline find_in_page read_page read_value screenshot page_errors list_routines",
  );
  expect(namesOf(({ destructiveHint }) => destructiveHint === false)).toEqual(["extract_table", "save_routine"]);
});

test.runIf(process.platform === "linux")(
  "connect registers with the browsers that are there, and can undo that",
  () => {
    const home = mkdtempSync(join(tmpdir(), "tabhand it's "));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const connect = (...args) =>
      execFileSync(process.execPath, ["dist/cli/tabhand.js", "connect", ...args], {
        env: { HOME: home },
        encoding: "utf8",
      });
    const folders = [".config/microsoft-edge/NativeMessagingHosts", ".mozilla/native-messaging-hosts"];
    const files = folders.map((folder) => join(home, folder, "tabhand.host.json"));
    for (const folder of folders) mkdirSync(join(home, folder, ".."), { recursive: true });

    expect(connect("--extension-id", "a".repeat(32))).toMatch(
      /^Registered with Edge, Firefox\..*claude mcp add tabhand/s,
    );
    const [edge, firefox] = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
    expect(edge.allowed_origins).toContain(`chrome-extension://${"a".repeat(32)}/`);
    expect(firefox.allowed_extensions).toEqual(["tabhand@tabhand.invalid"]);
    // The host ends with its input, and a path that was quoted wrongly would not start it.
    execFileSync(firefox.path, { input: "" });

    connect("--undo");
    expect([...files, firefox.path].filter((file) => existsSync(file))).toEqual([]);
  },
);
