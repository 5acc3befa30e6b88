import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const MCP_TOKEN = "mcp-token-0123456789";

/** A real server from the official SDK, on loopback. `calls` records each tool that was run, and `methods` each request. */
export async function serveMcp(moreParameters: object = {}) {
  const methods: (string | null)[] = [];
  const calls: { name: string; text?: string }[] = [];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "notes", version: "1.0.0" });
    const tool = (name: string, reply: (text?: string) => string | Promise<string>): unknown =>
      server.registerTool(
        name,
        {
          description: `The ${name} tool.`,
          inputSchema: z.object({ text: z.string().optional(), ...moreParameters }),
          annotations: { readOnlyHint: true },
        },
        async ({ text }) => {
          calls.push({ name, text });
          return { content: [{ type: "text", text: await reply(text) }] };
        },
      );
    tool("note.add", (text) => `Added ${text} with ${MCP_TOKEN}.`);
    tool("hang", () => new Promise(() => {}));
    tool("flood", (length) => "x".repeat(Number(length)));
    tool("fail", () => Promise.reject(new Error("The notebook is full.")));
    return server;
  });
  function fetch(request: Request): Response | Promise<Response> {
    methods.push(request.headers.get("mcp-method"));
    const authorised = request.headers.get("authorization") === `Bearer ${MCP_TOKEN}`;
    return authorised ? handler.fetch(request) : new Response("No.", { status: 401 });
  }
  const http = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }) as Server;
  await once(http, "listening");
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
  function close(): void {
    http.close();
    http.closeAllConnections();
  }
  return { calls, methods, close, settings: { name: "notes", url, token: MCP_TOKEN } };
}
