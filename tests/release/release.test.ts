// From a fresh copy of the project, with nothing installed, to what users and the stores receive.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { utils, write } from "@e965/xlsx";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect } from "vitest";
import { version } from "../../package.json";
import { act, click, say, test } from "../support/index.ts";
import { McpClient } from "../support/mcp-client.ts";
import { HEADERS, members, Register } from "../support/members.ts";

const checkout = mkdtempSync(join(tmpdir(), "tabhand-test-"));
// Vitest sets NODE_ENV, which would make these development builds.
const env = { ...process.env, NODE_ENV: undefined };
const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env });
const unzip = (name) => unzipSync(readFileSync(join(checkout, "releases", `tabhand-${version}-${name}.zip`)));

beforeAll(async () => {
  const ignored = [".git", ...readFileSync(".gitignore", "utf8").split("\n")];
  for (const name of readdirSync(".")) {
    if (!ignored.includes(name)) cpSync(name, join(checkout, name), { recursive: true });
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(checkout, "git", "init");
  await run(checkout, "git", "add", ".");
  await run(checkout, "git", ...author, "commit", "--quiet", "--message=Test");
  writeFileSync(join(checkout, "untracked.txt"), "Not for the stores");
  await run(checkout, "npm", "run", "package");
});
afterAll(() => rmSync(checkout, { recursive: true, force: true }));

test.for(["chrome", "firefox"])("the zip for %s has a manifest that its store takes", (browser) => {
  const files = unzip(browser);
  const manifest = JSON.parse(strFromU8(files["manifest.json"]));
  expect(manifest.version).toBe(version);
  expect(manifest).not.toHaveProperty("key");
  const background = manifest.background.service_worker ?? manifest.background.scripts[0];
  expect(Object.keys(files)).toEqual(expect.arrayContaining([background, manifest.action.default_popup]));
});

test("the source zip builds Firefox's zip again, byte for byte", async ({ folder }) => {
  const source = unzip("source");
  expect(Object.keys(source)).not.toContain("untracked.txt");
  for (const [path, bytes] of Object.entries(source)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  await run(folder, "npm", "ci", "--no-audit", "--prefer-offline");
  const differing = Object.entries(unzip("firefox")).filter(
    ([path, bytes]) => !readFileSync(join(folder, "dist/firefox", path)).equals(bytes),
  );
  expect(differing.map(([path]) => path)).toEqual([]);
});

const SOURCES = {
  "npm pack": () => run(checkout, "npm", "pack").then(() => join(checkout, `tabhand-${version}.tgz`)),
  "a git URL": () => `git+${pathToFileURL(checkout)}`,
};

test.for(Object.keys(SOURCES))(
  "installed from %s, the command completes a task in both browsers, replays an xlsx file, connects and serves MCP",
  async (source, { folder, command, model, site }) => {
    writeFileSync(join(folder, "package.json"), "{}");
    await run(folder, "npm", "install", "--no-audit", "--prefer-offline", await SOURCES[source]());
    for (const browser of ["chrome", "firefox"]) {
      const next = site.page("Arrived");
      const url = site.page(`<a href="${next}" style="display: block; height: 100px">Next</a>`);
      model.script(act(click(20, 20)), say("Arrived."));
      const args = ["run", "Go on", "--url", url, "--browser", browser, "--yes", "--json"];
      const tabhand = command(args, {}, join(folder, "node_modules/.bin/tabhand"));
      expect(await tabhand.event("result")).toMatchObject({ status: "completed", text: "Arrived." });
      expect(await tabhand.exited).toBe(0);
      expect(site.requests.map(({ path }) => site.origin + path)).toContain(next);
    }

    const [register, rows] = [new Register(site), members(2)];
    const [routine, sheet] = [join(folder, "routine.json"), join(folder, "rows.xlsx")];
    const book = utils.book_new(utils.aoa_to_sheet([HEADERS, ...rows.map(Object.values)]));
    writeFileSync(routine, JSON.stringify(register.routine()));
    writeFileSync(sheet, write(book, { type: "buffer", bookType: "xlsx" }));
    const args = ["replay", routine, "--rows", sheet, "--browser", "chrome", "--yes", "--json"];
    const replay = command(
      [...args, "--profile", join(folder, "profile")],
      {},
      join(folder, "node_modules/.bin/tabhand"),
    );
    expect(await replay.exited).toBe(0);
    expect(register.received).toEqual(rows);

    const installed = join(folder, "node_modules/.bin/tabhand");
    const home = { env: { ...env, HOME: folder, XDG_CONFIG_HOME: "" } };
    await promisify(execFile)(installed, ["connect", "--profile", join(folder, "profile")], home);
    expect(readFileSync(join(folder, ".tabhand/host.mjs"), "utf8")).toContain("createServer");
    const agent = await McpClient.start("Agent", ["--headless", "--browser", "chrome"], folder, installed);
    const reply = await agent.call("navigate", { url: register.url }).finally(() => agent.close());
    expect(reply.text).toContain('button "Submit"');
  },
);
