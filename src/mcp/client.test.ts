import { expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { test } from "../../tests/support/index.ts";
import { serveMcp } from "../../tests/support/mcp-server.ts";
import { callTool, listTools } from "./client.ts";

const { signal } = new AbortController();
const toolNamed = (name) => ({ name, parameters: { type: "object" } });

test("tools are listed and called, and the token never comes back", async ({ mcp }) => {
  const { tools } = await listTools(mcp.settings);
  expect(tools.map(({ name }) => name)).toEqual(["note.add", "hang", "flood", "fail"]);
  const call = (name) => callTool(mcp.settings, toolNamed(name), { text: "milk" }, signal);
  expect(await call("note.add")).toEqual({ text: "Added milk with [key].", failed: false });
  expect(await call("fail")).toEqual({ text: "The notebook is full.", failed: true });
});

test("a wrong token, a page and a redirect are each named, and nothing counts as sent", async ({ mcp, site }) => {
  const failure = (changes) => listTools({ ...mcp.settings, ...changes }).catch(({ message, sent }) => [message, sent]);
  const moved = site.route("/moved", (_, response) => response.writeHead(307, { location: mcp.settings.url }).end());
  expect(await failure({ token: "wrong" })).toEqual([expect.stringContaining("refused the token"), false]);
  for (const url of [site.page("Hello"), moved]) {
    expect(await failure({ url })).toEqual([expect.stringContaining("No MCP server answers"), false]);
  }
});

test("a call is given up at its limits of time and size, and is not sent again", async ({ mcp }) => {
  await expect(callTool(mcp.settings, toolNamed("flood"), { text: "3000000" }, signal)).rejects.toMatchObject({
    message: expect.stringContaining("over 2 MB"),
    sent: true,
  });
  expect(mcp.calls).toHaveLength(1);
  await expect(callTool(mcp.settings, toolNamed("hang"), {}, signal, 50)).rejects.toMatchObject({
    message: expect.stringContaining("did not answer within"),
    sent: true,
  });
});

test.for([
  ["a worker", {}],
  ["a background page", { window: {}, document: {} }],
])("in %s, marked arguments go as headers too, in a call that is sent once", async ([, globals]) => {
  const header = (schema, name) => schema.meta({ "x-mcp-header": name });
  const place = z.object({ zone: header(z.int(), "Zone") });
  const mcp = await serveMcp({ text: header(z.string(), "Region"), place });
  onTestFinished(mcp.close);
  onTestFinished(() => void vi.unstubAllGlobals());
  const [tool] = (await listTools(mcp.settings)).tools;
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const texts = ["west", "São Paulo", " padded", "=?base64?eA==?="];
  for (const text of texts) {
    expect(await callTool(mcp.settings, tool, { text, place: { zone: 3 } }, signal)).toMatchObject({ failed: false });
  }
  expect(mcp.calls.map(({ text }) => text)).toEqual(texts);
  expect(mcp.methods.filter((method) => method === "tools/call")).toHaveLength(texts.length);
});
