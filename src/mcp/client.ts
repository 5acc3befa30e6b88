import { type CallToolResult, Client, StreamableHTTPClientTransport, type Tool } from "@modelcontextprotocol/client";
import packageJson from "../../package.json" with { type: "json" };
import { abortable, withDeadline } from "../base/async.ts";
import { english, MessageError } from "../base/english.ts";
import { joined, type Message, msg, reasonOf } from "../base/message.ts";
import type { Listing, NewServer, RemoteTool } from "../schema/server.ts";
import { paramHeaders } from "./param-headers.ts";
import { redactorFor } from "./tokens.ts";

const CONNECT_MS = 15_000;
const CALL_MS = 60_000;
const GOODBYE_MS = 2000;
const MOST_BYTES = 2_000_000;
const MOST_TOOLS = 40;
const LONGEST_DESCRIPTION = 1000;
const LONGEST_PARAMETERS = 8000;
const LONGEST_DETAIL = 300;

/**
 * A failure of an MCP server. Its message holds no token, and `sent` says that the request may have reached the server.
 */
export class ServerError extends MessageError {
  constructor(
    message: Message,
    readonly sent: boolean,
  ) {
    super(message);
  }
}

export async function listTools(server: NewServer): Promise<Listing> {
  const never = new AbortController().signal;
  const { tools: all } = await withClient(server, never, CONNECT_MS, (client) => client.listTools());
  const tools = all
    .filter(({ name, inputSchema }) => name.length <= 128 && JSON.stringify(inputSchema).length <= LONGEST_PARAMETERS)
    .slice(0, MOST_TOOLS)
    .map(({ name, description = "", inputSchema: { $schema: _, ...parameters } }) => ({
      name,
      description: redactorFor(server).text(description).slice(0, LONGEST_DESCRIPTION).toWellFormed(),
      parameters,
    }));
  return { tools, leftOut: all.length - tools.length };
}

/** Calls a tool once and never retries, since the call may have had an effect. */
export async function callTool(
  server: NewServer,
  { name, parameters }: Pick<RemoteTool, "name" | "parameters">,
  args: Record<string, unknown>,
  signal: AbortSignal,
  ms: number = CALL_MS,
): Promise<{ text: string; failed: boolean }> {
  // Without the tool's definition, the SDK answers a refusal of its headers by sending the call again.
  const toolDefinition = { name, inputSchema: parameters as Tool["inputSchema"] };
  const options = { signal, timeout: 2 * ms, toolDefinition, headers: paramHeaders(parameters, args) };
  const result = await withClient(server, signal, ms, (client) => client.callTool({ name, arguments: args }, options));
  return { text: redactorFor(server).text(textOf(result)), failed: !!result.isError };
}

/** A connection lasts for one request, as the background may stop between any two. */
async function withClient<Result>(
  server: NewServer,
  stop: AbortSignal,
  ms: number,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const overflow = new AbortController();
  const signal = AbortSignal.any([stop, overflow.signal]);
  const transport = new StreamableHTTPClientTransport(new URL(server.url), {
    requestInit: { headers: server.token ? { authorization: `Bearer ${server.token}` } : {} },
    fetch: limitedFetch(overflow),
  });
  const client = new Client(
    { name: "tabhand", version: packageJson.version },
    { versionNegotiation: { mode: "auto" } },
  );
  const within = <Value>(work: Promise<Value>, ms: number): Promise<Value> =>
    withDeadline(abortable(work, signal), ms, () => new MessageError(msg("serverSlow", { count: ms / 1000 })));
  let sent = false;
  try {
    await within(client.connect(transport), CONNECT_MS);
    sent = true;
    return await within(use(client), ms);
  } catch (error) {
    stop.throwIfAborted();
    throw new ServerError(explain(error, server, sent), sent);
  } finally {
    const close = (): Promise<void> => client.close().catch(() => {});
    void withDeadline(transport.terminateSession(), GOODBYE_MS, () => new Error()).then(close, close);
  }
}

/** Sends no cookies, follows no redirect, and gives up once the replies pass the limit. */
function limitedFetch(overflow: AbortController): (url: string | URL, init?: RequestInit) => Promise<Response> {
  let bytes = 0;
  return async (url, init) => {
    const response = await fetch(url, { ...init, credentials: "omit", redirect: "error" });
    if (!response.body || response.status === 204) return response;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        if (bytes > MOST_BYTES) overflow.abort(new MessageError(msg("serverLarge", { count: MOST_BYTES / 1_000_000 })));
        overflow.signal.throwIfAborted();
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

function explain(error: unknown, server: NewServer, sent: boolean): Message {
  const { host } = new URL(server.url);
  const { status } = Object(Object(error).data);
  if (status === 403) return msg("serverForbids", { host });
  if (status === 401) return msg("serverToken", { host });
  const detail = redactorFor(server)
    .text(english(reasonOf(error)))
    .slice(0, LONGEST_DETAIL);
  if (sent) return joined(msg("serverFailed", { host }), detail);
  return msg("serverAbsent", { host, detail });
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return `${part.name}: ${part.uri}`;
    return part.type === "resource" && "text" in part.resource ? part.resource.text : `[${part.type}, left out]`;
  });
  return parts.join("\n") || (JSON.stringify(structuredContent) ?? "");
}
