// `tabhand mcp` in a browser that it starts itself.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { browserName, test } from "../support/index.ts";
import { McpClient } from "../support/mcp-client.ts";
import { Register } from "../support/members.ts";

async function startAgent(folder, ...args) {
  const agent = await McpClient.start("Agent", ["--headless", "--browser", browserName, ...args], folder);
  onTestFinished(() => agent.close());
  return agent;
}

test("with no window and no --yes, a client reads, and its write is refused with the reason", async ({
  site,
  folder,
}) => {
  const register = new Register(site);
  const agent = await startAgent(folder);
  await agent.call("navigate", { url: register.url });
  expect(await agent.submit({ "Full name": "Ada" }, "Submit")).toMatchObject({
    isError: true,
    text: expect.stringMatching(/no window in which to ask.*--yes/),
  });
  expect(register.received).toEqual([]);

  const url = site.page(`<script>console.error("Broken", { at: 1 }); fetch("/missing"); undefinedName()</script>
    <table><tr><th>Item<th>Price<tr><td>Lamp<td>24<tr><td>Desk<td>90</table>`);
  await agent.call("navigate", { url });
  const { text } = await agent.call("page_errors");
  for (const line of [/console: "Broken \{\\"at/, /console: .*undefinedName/, /request: "404 GET .*missing"/])
    expect(text).toMatch(line);
  expect((await agent.call("extract_table")).text).toContain('["Item","Price"]\n["Lamp","24"]\n["Desk","90"]');
  expect(await agent.call("screenshot")).toMatchObject({ isError: false, images: ["image/jpeg"] });
  expect(await agent.call("act", { actions: [{ type: "shout" }] })).toMatchObject({ isError: true });
});

test("a job that was done once is saved, and runs on a file whose rows are never sent twice", async ({
  site,
  folder,
}) => {
  const register = new Register(site);
  const agent = await startAgent(folder, "--yes");
  await agent.call("navigate", { url: register.url });
  await agent.submit({ "Full name": "Ada", "Member code": "001" }, "Submit");
  await agent.call("navigate", { url: register.url });
  const saved = await agent.call("save_routine", { name: "Add", start: register.url, task: 'Add the member "Ada"' });
  expect(saved.text).toMatch(/1\. .*Full name.*\n2\. .*Member code.*\n3\. click "Submit"\nIf/);
  expect((await agent.call("list_routines")).text).toContain('"name":"Add"');

  const once = { routine: "Add", values: { "Full name": "Bob" } };
  expect(await agent.call("run_routine", once)).toMatchObject({
    isError: true,
    text: expect.stringContaining("Member code"),
  });
  await agent.call("run_routine", { ...once, values: { ...once.values, "Member code": "002" } });
  writeFileSync(join(folder, "rows.csv"), "Full name,Code\nCy,003\nDi,004\n");
  const batch = { routine: "Add", rows: "rows.csv", columns: { "Member code": "Code" } };
  expect(await agent.call("run_routine", { ...batch, out: "out.csv" })).toMatchObject({
    isError: false,
    text: "2 rows: 2 done.",
  });
  expect((await agent.call("run_routine", batch)).text).toBe("2 rows: 2 skipped.");
  expect(register.received.map(({ name, code }) => name + code)).toEqual(["Ada001", "Bob002", "Cy003", "Di004"]);
  expect(agent.progress).toContainEqual(expect.stringContaining("Row 2: done"));
  expect(readFileSync(join(folder, "out.csv"), "utf8")).toContain("Di,004,done");

  const url = site.page(
    `<label>Photo <input type="file" onchange="this.files[0].text().then((text) => document.body.append(text))"></label>`,
  );
  await agent.call("navigate", { url });
  expect((await agent.call("attach_file", { ref: agent.ref("Photo"), path: "rows.csv" })).text).toContain("Cy,003");
});
