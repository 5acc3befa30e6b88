import { listTools } from "../../src/mcp/client.ts";
import type { NewServer } from "../../src/schema/server.ts";
import type { Services } from "./services.ts";

/** A server is kept only once it has listed its tools. Other commands don't wait for it. */
export async function addServer(server: NewServer, services: Services): Promise<undefined> {
  const listing = await listTools(server);
  return services.changeProfile(({ mcp }) => mcp.set(server.name, { ...server, ...listing }));
}

export async function testServer({ name }: { name: string }, services: Services): Promise<undefined> {
  const server = services.profile.mcp.named(name);
  const listing = await listTools(server);
  return services.changeProfile(async ({ mcp }) => {
    if (mcp.named(name) === server) await mcp.set(name, { ...server, ...listing });
  });
}
