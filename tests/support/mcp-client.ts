import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const PATIENCE_MS = 120_000;

export interface ToolReply {
  text: string;
  isError: boolean;
  images: string[];
}

/** The official client, with `tabhand mcp` as its server. */
export class McpClient {
  /** The messages of all the progress that it was sent. */
  readonly progress: string[] = [];
  /** All that its calls were answered. */
  heard = "";

  private constructor(
    readonly client: Client,
    readonly pid: number,
  ) {}

  static async start(
    name: string,
    args: string[],
    cwd: string,
    file = resolve("dist/cli/tabhand.js"),
  ): Promise<McpClient> {
    const client = new Client({ name, version: "1" });
    const env = { ...process.env, XDG_DATA_HOME: resolve(cwd, ".data") } as Record<string, string>;
    const transport = new StdioClientTransport({ command: process.execPath, args: [file, "mcp", ...args], env, cwd });
    await client.connect(transport);
    return new McpClient(client, transport.pid as number);
  }

  async call(name: string, args: Record<string, unknown> = {}, signal?: AbortSignal): Promise<ToolReply> {
    const onprogress = ({ message = "" }): unknown => this.progress.push(message);
    const reply = await this.client.callTool({ name, arguments: args }, { signal, onprogress, timeout: PATIENCE_MS });
    const text = reply.content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    const images = reply.content.flatMap((part) => (part.type === "image" ? part.mimeType : []));
    this.heard += `${text}\n`;
    return { text, isError: !!reply.isError, images };
  }

  /** The reference that the control of this name was last given. */
  ref(name: string): string {
    const found = [...this.heard.matchAll(new RegExp(`"${name}" \\[(e\\d+)\\]`, "g"))].at(-1)?.[1];
    if (!found) throw new Error(`No control is named ${name} in:\n${this.heard}`);
    return found;
  }

  /** Fills in the fields of these names, and presses the button. */
  submit(fields: Record<string, string>, button: string, signal?: AbortSignal): Promise<ToolReply> {
    const fills = Object.entries(fields).map(([name, value]) => ({ type: "fill", ref: this.ref(name), value }));
    return this.call("act", { actions: [...fills, { type: "click", ref: this.ref(button) }] }, signal);
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
