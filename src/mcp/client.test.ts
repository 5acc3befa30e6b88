import { expect } from "vitest";
import { test } from "../../tests/support/index.ts";
import { callTool, listTools } from "./client.ts";

const { signal } = new AbortController();

test("tools are listed and called, and the token never comes back", async ({ mcp }) => {
  const { tools } = await listTools(mcp.settings);
  expect(tools.map(({ name }) => name)).toEqual(["note.add", "hang", "flood", "fail"]);
  const call = (name) => callTool(mcp.settings, { name, arguments: { text: "milk" } }, signal);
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
  await expect(callTool(mcp.settings, { name: "flood", arguments: { text: "3000000" } }, signal)).rejects.toMatchObject(
    {
      message: expect.stringContaining("over 2 MB"),
      sent: true,
    },
  );
  expect(mcp.calls).toHaveLength(1);
  await expect(callTool(mcp.settings, { name: "hang", arguments: {} }, signal, 50)).rejects.toMatchObject({
    message: expect.stringContaining("did not answer within"),
    sent: true,
  });
});
